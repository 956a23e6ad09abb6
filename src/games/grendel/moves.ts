// The legal moves. Every move string, and which cards suit which moment, is worked out once.
import type { Move } from '../../engine/game.ts';
import { range } from '../../engine/lists.ts';
import { attacks, CARDS, type Card, defends, isSpecial, mayUse, SEATS, type Side } from './cards.ts';
import { distanceIn, type Options, reaches, rollOf, type State } from './state.ts';
import { destinations, ENDLESS_PIT, strideOf } from './track.ts';

const PLAY: readonly Move[] = CARDS.map(({ id }) => `play:${id}`);
export const DISCARD: readonly Move[] = CARDS.map(({ id }) => `discard:${id}`);
export const GO: readonly Move[] = range(0, ENDLESS_PIT).map((space) => `go:${space}`);

/** The card or the space that a move names. */
export const SUBJECT = new Map(
  [PLAY, DISCARD, GO].flatMap((moves) => moves.map((move, index) => [move, index] as const)),
);

const PASS: readonly Move[] = ['pass'];
const JOURNEYS = range(0, ENDLESS_PIT).map((space) =>
  range(0, 4).map((stride) => destinations(space, stride).map((to) => GO[to] as Move)),
);

/** For each side and card, 1 if the card suits a moment. */
type Suits = readonly [Uint8Array, Uint8Array];

function suits(test: (card: Card) => boolean): Suits {
  const [grendel, beowulf] = SEATS.map((seat) =>
    Uint8Array.from(CARDS, (card) => Number(mayUse(card, seat) && test(card))),
  );
  return [grendel, beowulf] as Suits;
}

const SPECIALS = suits(isSpecial);
const TRAVEL = suits((card) => card.kind === 'bonus' || isSpecial(card));
const HINDER = suits((card) => card.kind === 'hindrance');
const DEFEND = suits(defends);
const byDistance = (rule: Options['range']): Suits[] =>
  range(0, ENDLESS_PIT).map((distance) =>
    suits((card) => isSpecial(card) || (attacks(card) && reaches({ range: rule }, card.range, distance))),
  );
const ATTACK_EXACT = byDistance('exact');
const ATTACK_UP_TO = byDistance('up-to');

const PASS_OR_PLAY = PLAY.map((play) => ['pass', play]);

/** The moves that are always there, and a play for each card in the hand that suits. The commonest lists are ready made. */
function withPlays(always: readonly Move[], hand: number[], suited: Uint8Array): readonly Move[] {
  let plays = 0;
  let sum = 0;
  for (let held = 0; held < hand.length; held++) {
    const card = hand[held] as number;
    const suits = suited[card] as number;
    plays += suits;
    sum += suits * card;
  }
  if (plays === 0) return always;
  if (plays === 1 && always === PASS) return PASS_OR_PLAY[sum] as Move[];
  const moves = new Array<Move>(always.length + plays);
  let next = 0;
  for (; next < always.length; next++) moves[next] = always[next] as Move;
  for (const card of hand) if (suited[card] === 1) moves[next++] = PLAY[card] as Move;
  return moves;
}

function discardsOf(hand: number[]): Move[] {
  const moves = new Array<Move>(hand.length);
  for (let held = 0; held < hand.length; held++) moves[held] = DISCARD[hand[held] as number] as Move;
  return moves;
}

export function movesOf(state: State, side: Side): readonly Move[] {
  const hand = state.hands[side];
  switch (state.phase) {
    case 'travel':
      return withPlays(PASS, hand, TRAVEL[side]);
    case 'hinder':
      return withPlays(PASS, hand, HINDER[side]);
    case 'move':
      return withPlays(JOURNEYS[state.space[side]]?.[strideOf(rollOf(state))] as Move[], hand, SPECIALS[side]);
    case 'attack':
      return withPlays(
        PASS,
        hand,
        ((state.options.range === 'exact' ? ATTACK_EXACT : ATTACK_UP_TO)[distanceIn(state)] as Suits)[side],
      );
    case 'ending':
      return withPlays(discardsOf(hand), hand, SPECIALS[side]);
    case 'defend':
      return withPlays(PASS, hand, DEFEND[side]);
    case 'discard':
      return discardsOf(hand);
    case 'over':
      return [];
  }
}
