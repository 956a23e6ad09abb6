// What the table shows of a written legend, worked out from its file.
import { type BaseFigureId, LETTERS, type Letter } from '../../../../games/andor/base/pieces.ts';
import { legendOf } from '../../../../games/andor/written-legends/cache.ts';
import type { LOOKS } from '../../../../games/andor/written-legends/file/format.ts';
import { timedFoes } from '../../../../games/andor/written-legends/rules/foes.ts';
import { goalsInPlay } from '../../../../games/andor/written-legends/rules/goals.ts';
import type { Context, State } from '../../../../games/andor/written-legends/state.ts';
import { pieceName } from '../../../../games/andor/written-legends/words/names.ts';
import { goalTitle, readerOf } from '../../../../games/andor/written-legends/words/rules.ts';
import { figureContent } from '../base/map/contents.ts';
import { BASE_FIGURES } from '../base/pictures.ts';
import type { LegendTheme } from '../base/theme.ts';

const PICTURES: Record<(typeof LOOKS)[number], string> = {
  brute: icon('ogre'),
  knight: icon('black-knight-helm'),
  mage: icon('warlock-hood'),
  giant: icon('giant'),
  dragon: icon('spiked-dragon-head'),
  beast: icon('wolf-head'),
  robber: icon('robber'),
  ghost: icon('spectre'),
  noble: icon('crown'),
  wanderer: icon('cowled'),
};

function noteOn(state: State, letter: Letter): string {
  const { book } = legendOf(state);
  const due = goalsInPlay(book, state).filter(({ id, before }) => before === letter && !state.met.includes(id));
  return [
    ...due.map((goal) => `Due by now: ${goalTitle(readerOf(book, state), goal)}.`),
    ...(book.cards.has(letter) ? ['A card is read.'] : []),
    ...(letter === 'N' ? ['The legend ends.'] : []),
  ].join(' ');
}

export const theme: LegendTheme = {
  letters: (state: State) => Object.fromEntries(LETTERS.map((letter) => [letter, noteOn(state, letter)])),
  hours(state: State) {
    const { book } = legendOf(state);
    return Object.fromEntries(
      timedFoes(book, state).map(({ id, hour }) => [hour, `at which ${pieceName(book, id)} moves`]),
    );
  },
  figure(context: Context, figure) {
    const { foes, figures } = legendOf(context.state).book;
    const own = foes.get(figure.id) ?? figures.get(figure.id);
    const picture = own
      ? PICTURES[own.look ?? (figure.foe ? 'brute' : 'wanderer')]
      : BASE_FIGURES[figure.id as BaseFigureId];
    return [figureContent(context, figure, picture)];
  },
};
