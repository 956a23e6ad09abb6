// What the table shows of a written legend, worked out from its file.

import type { Phrase } from '../../../../engine/language/message.ts';
import { sentences } from '../../../../engine/phrases.ts';
import { type BaseFigureId, LETTERS, type Letter } from '../../../../games/andor/base/pieces.ts';
import { legendOf } from '../../../../games/andor/written-legends/cache.ts';
import type { LOOKS } from '../../../../games/andor/written-legends/file/format.ts';
import { say } from '../../../../games/andor/written-legends/messages/index.ts';
import { timedFoes } from '../../../../games/andor/written-legends/rules/foes.ts';
import { goalsInPlay } from '../../../../games/andor/written-legends/rules/goals.ts';
import type { Context, State } from '../../../../games/andor/written-legends/state.ts';
import { hasRead } from '../../../../games/andor/written-legends/state.ts';
import { goalTitle } from '../../../../games/andor/written-legends/words/goals.ts';
import { pieceName, readerOf } from '../../../../games/andor/written-legends/words/names.ts';
import painted from '../base/figures/figures.pictures.ts';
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

function noteOn(state: State, letter: Letter): Phrase {
  const { book } = legendOf(state);
  const due = goalsInPlay(book, state).filter(({ id, before }) => before === letter && !state.met.includes(id));
  return sentences(
    ...due.map((goal) => say('letter-goal-due', { goal: goalTitle(readerOf(book, state), goal) })),
    book.cards.has(letter) && say('letter-has-card'),
    letter === 'N' && say('letter-last'),
  );
}

export const theme: LegendTheme = {
  letters: (state: State) => Object.fromEntries(LETTERS.map((letter) => [letter, noteOn(state, letter)])),
  hours(state: State) {
    const { book } = legendOf(state);
    return Object.fromEntries(
      timedFoes(book, state).map(({ id, hour }) => [hour, say('hour-of-foe', { foe: pieceName(book, id) })]),
    );
  },
  staging: ({ kind }) => (kind === 'level-applied' ? { picture: icon('castle'), isBrief: true } : undefined),
  goals(state: State) {
    const { book } = legendOf(state);
    return book.goals
      .filter(({ from }) => hasRead(state, from))
      .map((goal) => ({ text: goalTitle(readerOf(book, state), goal), isMet: state.met.includes(goal.id) }));
  },
  figure(context: Context, figure) {
    const { foes, figures } = legendOf(context.state).book;
    const own = foes.get(figure.id) ?? figures.get(figure.id);
    if (!own) {
      const id = figure.id as BaseFigureId;
      return [figureContent(context, figure, BASE_FIGURES[id], painted[id])];
    }
    const look = own.look ?? (figure.foe ? 'brute' : 'wanderer');
    return [figureContent(context, figure, PICTURES[look], painted[look === 'knight' ? 'west-herald' : look])];
  },
};
