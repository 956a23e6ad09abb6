import { sure } from '../../../../engine/errors.ts';
import { figureTargets } from '../../../../games/andor/base/battle/targets.ts';
import { say } from '../../../../games/andor/tavern-turmoil/messages/index.ts';
import type { Context, Figure, State } from '../../../../games/andor/tavern-turmoil/state.ts';
import { type Content, figureContent, numbersOf } from '../base/map/contents.ts';
import { BEASTS } from '../base/pictures.ts';
import type { LegendTheme } from '../base/theme.ts';
import { FIGURES } from './pictures.ts';

/** Ken Dorr's guard is fought through his figure, but has numbers of its own. */
function figureContents(context: Context, figure: Figure): Content[] {
  const picture = FIGURES[figure.id];
  if (figure.foe !== 'ken-dorr-escort') return [figureContent(context, figure, picture)];
  const trolls = context.state.marks.kenDorr?.escort ?? 0;
  const says = say('guard-numbers', { trolls, numbers: sure(numbersOf(context, figureTargets([figure])[0])) });
  return [
    figureContent(context, { ...figure, foe: 'ken-dorr' }, picture),
    {
      key: 'guard',
      name: say('guard', { trolls }),
      says,
      picture: BEASTS.troll,
      shape: 'beast',
      look: 'troll marked',
    },
  ];
}

export const theme: LegendTheme = {
  letters: () => ({
    D: say('letter-d'),
    H: say('letter-h'),
    N: say('letter-n'),
  }),
  hours: ({ marks: { varkur } }: State) => (varkur ? { [varkur.hour]: say('varkurs-hour') } : {}),
  figure: figureContents,
};
