// The board between two events of a move. Pieces then move in the order of the scenes, and nothing is given away.

import { CASTLE } from '../../../../../games/andor/base/board/graph.ts';
import type { BaseEvent } from '../../../../../games/andor/base/events.ts';
import type { CreatureKind, Hero, HeroId } from '../../../../../games/andor/base/pieces.ts';
import { heroOf } from '../../../../../games/andor/base/state.ts';
import type { View } from '../legend.ts';

const withHero = (board: View, id: HeroId, change: Partial<Hero>): View => ({
  ...board,
  heroes: { ...board.heroes, [id]: { ...heroOf(board, id), ...change } },
});

/** A battle's foe must be on the board, so a battle is left out once the pieces have changed. */
const withPieces = (board: View, pieces: Partial<Pick<View, 'creatures' | 'figures'>>): View => ({
  ...board,
  ...pieces,
  battle: null,
});

/** Without `to`, the creature leaves the board. */
function withCreatureMoved(board: View, kind: CreatureKind, from: number, to?: number): View {
  const creatures = board.creatures.flatMap((creature) => {
    if (creature.kind !== kind || creature.space !== from) return creature;
    return to === undefined ? [] : { ...creature, space: to };
  });
  return withPieces(board, { creatures });
}

const withoutFigure = (board: View, id: string | null): View =>
  withPieces(board, { figures: board.figures.filter((figure) => figure.id !== id) });

const withWells = (board: View, spaces: number[], full: boolean): View => ({
  ...board,
  wells: board.wells.map((well) => (spaces.includes(well.space) ? { ...well, full } : well)),
});

/** Only what the table draws is changed. `end` is the position after the whole move. */
export function boardAfter(board: View, event: BaseEvent, end: View): View {
  switch (event.kind) {
    case 'good-changed':
      return withHero(board, event.hero, { [event.good]: event.now });
    case 'hero-beaten':
    case 'overtime-paid':
      return withHero(board, event.hero, { willpower: event.willpower });
    case 'stepped':
      return withHero(board, event.hero, { space: event.to });
    case 'item-received':
      return withHero(board, event.hero, { items: heroOf(end, event.hero).items, gold: heroOf(end, event.hero).gold });
    case 'item-placed':
      return { ...board, tokens: [...board.tokens, { ...event.item, space: event.space }] };
    case 'well-emptied':
      return withWells(board, [event.space], false);
    case 'wells-refilled':
      return withWells(board, event.spaces, true);
    case 'fog-lifted':
      return { ...board, fog: end.fog };
    case 'creature-appeared':
      return withPieces(board, { creatures: [...board.creatures, { kind: event.creature, space: event.space }] });
    case 'creature-removed':
      return withCreatureMoved(board, event.creature, event.space);
    case 'creature-moved':
      return withCreatureMoved(board, event.creature, event.from, event.to);
    case 'creatures-marched':
      return event.ways.reduce((now, [from, to]) => withCreatureMoved(now, event.creature, from, to), board);
    case 'castle-entered':
      return { ...withCreatureMoved(board, event.creature, CASTLE), shields: event.shields };
    case 'shields-changed':
    case 'farmer-saved':
      return { ...board, shields: event.shields };
    case 'figure-appeared':
    case 'figure-moved': {
      const figure = [...board.figures, ...end.figures].find(({ id }) => id === event.figure);
      const space = event.kind === 'figure-moved' ? event.to : event.space;
      const others = withoutFigure(board, event.figure);
      return figure ? withPieces(others, { figures: [...others.figures, { ...figure, space }] }) : board;
    }
    case 'figure-removed':
      return withoutFigure(board, event.figure);
    case 'clash':
      return { ...board, battle: end.battle?.space === board.battle?.space ? end.battle : null };
    case 'battle-won': {
      const { creature, figure, space } = event.foe;
      if (creature) return withCreatureMoved(board, creature, space);
      return withoutFigure(board, end.figures.some(({ id }) => id === figure) ? null : figure);
    }
    case 'foe-survived':
      return { ...board, battle: null };
    case 'sunrise': {
      const morning = { ...board, day: event.day, markers: board.markers.map(() => 0), battle: null };
      return board.order.reduce<View>((now, id) => withHero(now, id, { asleep: false }), morning);
    }
    case 'narrator-moved':
      return { ...board, narrator: event.to };
    default:
      return board;
  }
}
