// The legal moves. Every move string, and which cards suit which moment, is worked out once.
import type { Move } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { type Kit, perList } from './card-lookup.ts';
import { attacks, type Card, defends, isSpecial, mayUse, SEATS, type Side } from './cards.ts';
import { distanceIn, type Options, reaches, rollOf, type State } from './state.ts';
import { destinationsOn, strideOf } from './track.ts';

const PASS: readonly Move[] = ['pass'];

/** For each side and card, 1 if the card suits a moment. */
type Suits = readonly [Uint8Array, Uint8Array];

interface MoveTables {
  play: readonly Move[];
  discard: readonly Move[];
  go: readonly Move[];
  /** The card or the space that a move names. */
  subject: Map<Move, number>;
  passOrPlay: Move[][];
  /** By space and stride. */
  journeys: Move[][][];
  specials: Suits;
  travel: Suits;
  hinder: Suits;
  defend: Suits;
  /** By distance. */
  attackExact: Suits[];
  attackUpTo: Suits[];
  hasCopies: boolean;
}

function tablesFor({ cards, track, hasCopies }: Kit): MoveTables {
  const spaces = range(0, track.length);
  const play = cards.map(({ id }) => `play:${id}`);
  const discard = cards.map(({ id }) => `discard:${id}`);
  const go = spaces.map((space) => `go:${space}`);
  const suits = (test: (card: Card) => boolean): Suits => {
    const [grendel, beowulf] = SEATS.map((seat) =>
      Uint8Array.from(cards, (card) => Number(mayUse(card, seat) && test(card))),
    );
    return [grendel, beowulf] as Suits;
  };
  const byDistance = (rule: Options['range']): Suits[] =>
    spaces.map((distance) =>
      suits((card) => isSpecial(card) || (attacks(card) && reaches({ range: rule }, card.range, distance))),
    );
  return {
    play,
    discard,
    go,
    subject: new Map([play, discard, go].flatMap((moves) => moves.map((move, index) => [move, index] as const))),
    passOrPlay: play.map((move) => ['pass', move]),
    journeys: spaces.map((space) =>
      range(0, 4).map((stride) => destinationsOn(track.length, space, stride).map((to) => go[to] as Move)),
    ),
    specials: suits(isSpecial),
    travel: suits((card) => card.kind === 'bonus' || isSpecial(card)),
    hinder: suits((card) => card.kind === 'hindrance'),
    defend: suits(defends),
    attackExact: byDistance('exact'),
    attackUpTo: byDistance('up-to'),
    hasCopies,
  };
}

export const moveTablesOf = perList(tablesFor);

/** The moves that are always there, and a play for each card in the hand that suits. The commonest lists are ready made. */
function withPlays(tables: MoveTables, always: readonly Move[], hand: number[], suited: Uint8Array): readonly Move[] {
  let plays = 0;
  let sum = 0;
  for (let held = 0; held < hand.length; held++) {
    const card = hand[held] as number;
    const suits = suited[card] as number;
    plays += suits;
    sum += suits * card;
  }
  if (plays === 0) return always;
  if (plays === 1 && always === PASS) return tables.passOrPlay[sum] as Move[];
  const moves = new Array<Move>(always.length + plays);
  let next = 0;
  for (; next < always.length; next++) moves[next] = always[next] as Move;
  for (const card of hand) if (suited[card] === 1) moves[next++] = tables.play[card] as Move;
  return moves;
}

function discardsOf({ discard }: MoveTables, hand: number[]): Move[] {
  const moves = new Array<Move>(hand.length);
  for (let held = 0; held < hand.length; held++) moves[held] = discard[hand[held] as number] as Move;
  return moves;
}

export function movesOf(state: State, side: Side): readonly Move[] {
  const tables = moveTablesOf(state);
  const hand = tables.hasCopies ? [...new Set(state.hands[side])] : state.hands[side];
  switch (state.phase) {
    case 'travel':
      return withPlays(tables, PASS, hand, tables.travel[side]);
    case 'hinder':
      return withPlays(tables, PASS, hand, tables.hinder[side]);
    case 'move': {
      const journeys = tables.journeys[state.space[side]]?.[strideOf(rollOf(state))] as Move[];
      return withPlays(tables, journeys, hand, tables.specials[side]);
    }
    case 'attack': {
      const byDistance = state.options.range === 'exact' ? tables.attackExact : tables.attackUpTo;
      return withPlays(tables, PASS, hand, (byDistance[distanceIn(state)] as Suits)[side]);
    }
    case 'ending':
      return withPlays(tables, discardsOf(tables, hand), hand, tables.specials[side]);
    case 'defend':
      return withPlays(tables, PASS, hand, tables.defend[side]);
    case 'discard':
      return discardsOf(tables, hand);
    case 'over':
      return [];
  }
}
