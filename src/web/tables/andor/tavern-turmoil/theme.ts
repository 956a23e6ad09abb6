import { sure } from '../../../../engine/errors.ts';
import type { Phrase } from '../../../../engine/language/message.ts';
import { figureTargets } from '../../../../games/andor/base/battle/targets.ts';
import { TAVERN } from '../../../../games/andor/base/board/graph.ts';
import { figureOf } from '../../../../games/andor/base/state.ts';
import { ENEMIES } from '../../../../games/andor/tavern-turmoil/legend.ts';
import { say } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { Context, Figure, State } from '../../../../games/andor/tavern-turmoil/state.ts';
import painted from '../base/figures/figures.pictures.ts';
import { type Content, figureContent, numbersOf } from '../base/map/contents.ts';
import { BEASTS } from '../base/pictures.ts';
import type { LegendTheme } from '../base/theme.ts';
import { FIGURES, PAINTED } from './pictures.ts';
import { staging } from './staging.tsx';

/** Ken Dorr's guard is fought through his figure, but has numbers of its own. */
function figureContents(context: Context, figure: Figure): Content[] {
  const [picture, painting] = [FIGURES[figure.id], PAINTED[figure.id]];
  if (figure.foe !== 'ken-dorr-escort') return [figureContent(context, figure, picture, painting)];
  const trolls = context.state.marks.kenDorr?.escort ?? 0;
  const says = (): Phrase =>
    say('guard-numbers', { trolls, numbers: sure(numbersOf(context, figureTargets([figure])[0])) });
  return [
    figureContent(context, { ...figure, foe: 'ken-dorr' }, picture, painting),
    {
      key: 'guard',
      name: say('guard', { trolls }),
      says,
      picture: BEASTS.troll,
      figure: painted.troll,
      shape: 'beast',
      look: 'troll marked',
    },
  ];
}

/** The story brings them one after another, and a lost legend does not give away those that never came. */
function goals(state: State): { text: Phrase; isMet: boolean }[] {
  const { cured, wolves, repaired, told, enemy, vanquished } = state;
  const defeat = enemy ? say('summary-defeat-enemy', { enemy: ENEMIES[enemy].card.title }) : '';
  return [
    { hasCome: true, text: say('goal-cure-gilda'), isMet: cured },
    { hasCome: cured && !wolves, text: say('goal-tame-wolf'), isMet: false },
    { hasCome: wolves, text: say('goal-bring-wolf'), isMet: wolves?.home === true },
    { hasCome: wolves?.home, text: say('goal-repair-tavern'), isMet: repaired },
    { hasCome: wolves && !told && state.narrator >= 'H', text: say('goal-question-troll'), isMet: false },
    { hasCome: told, text: say('goal-lead-troll'), isMet: figureOf(state, 'drunken-troll')?.space === TAVERN },
    { hasCome: told, text: defeat, isMet: vanquished },
  ].filter(({ hasCome }) => hasCome);
}

export const theme: LegendTheme = {
  letters: () => ({
    D: say('letter-d'),
    H: say('letter-h'),
    N: say('letter-n'),
  }),
  hours: ({ marks: { varkur } }: State) => (varkur ? { [varkur.hour]: say('varkurs-hour') } : {}),
  figure: figureContents,
  staging,
  goals,
};
