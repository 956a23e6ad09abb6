import { count } from '../../../../engine/words.ts';
import { figureTargets } from '../../../../games/andor/base/battle/targets.ts';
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
  const says = `${trolls > 1 ? 'Each' : 'It'} has ${numbersOf(context, figureTargets([figure])[0])}`;
  return [
    figureContent(context, { ...figure, foe: 'ken-dorr' }, picture),
    {
      key: 'guard',
      name: `His guard of ${count(trolls, 'Troll')}`,
      says,
      picture: BEASTS.troll,
      shape: 'beast',
      look: 'troll marked',
    },
  ];
}

export const theme: LegendTheme = {
  letters: () => ({
    D: 'Gilda must be cured by now. A horde arrives.',
    H: 'The alpha wolf must be tamed by now. The search for the Troll begins.',
    N: 'The legend ends.',
  }),
  hours: ({ marks: { varkur } }: State) => (varkur ? { [varkur.hour]: 'at which Varkur leaps' } : {}),
  figure: figureContents,
};
