// How to play Grendel well. `casual` runs at the foe and hits as hard as it can. The search's playouts
// also care where they will draw, and which cards are worth holding.
import { sure } from '../../engine/errors.ts';
import type { BotKnowledge, Move } from '../../engine/game.ts';
import { best, total } from '../../engine/lists.ts';
import {
  attacks,
  BEOWULF,
  CARDS,
  type Card,
  cardAt,
  cardById,
  GRENDEL,
  type Kind,
  mayUse,
  other,
  SEATS,
  type Side,
} from './cards.ts';
import { DISCARD, GO, SUBJECT } from './moves.ts';
import { FULL_HITS, HAND_LIMIT, reaches, rollOf, type State } from './state.ts';
import { drawRating, ENDLESS_PIT, GREAT_HALL, strideOf } from './track.ts';
import { imagine, sideOf, type View } from './view.ts';

const WORTH: Record<Kind, (card: Card) => number> = {
  attack: ({ amount }) => amount,
  ally: ({ amount }) => amount + 0.3,
  defence: ({ amount }) => Math.min(amount, 4) * 0.9,
  rout: () => 2.5,
  draw: () => 3,
  heal: () => 2,
  bonus: () => 0.5,
  hindrance: () => 0.5,
  vision: () => 0.1,
};

const tableOf = (worth: (card: Card, side: Side) => number): [Float64Array, Float64Array] => [
  Float64Array.from(CARDS, (card) => worth(card, GRENDEL)),
  Float64Array.from(CARDS, (card) => worth(card, BEOWULF)),
];
const usable = (card: Card, side: Side): number => (mayUse(card, SEATS[side]) ? WORTH[card.kind](card) : 0);
const BLOW = tableOf((card, side) => (attacks(card) ? usable(card, side) : 0));

interface Weights {
  /** What each card is worth holding, for each side. */
  worth: [Float64Array, Float64Array];
  /** What one more card a turn is worth, in hits. */
  home: number;
  /** What one space nearer to the foe is worth. */
  eagerness: number;
}

const CASUAL: Weights = { worth: tableOf(usable), home: 0.25, eagerness: 0.13 };
// A card of the foe's that stays in our hand is one that the foe cannot draw.
const CAREFUL: Weights = {
  worth: tableOf((card, side) => usable(card, side) || 0.2 * usable(card, other(side))),
  home: 0.7,
  eagerness: 0.03,
};

const CHARGING: Weights = { ...CAREFUL, home: 0, eagerness: 0.1 };

/** Whether there is little more to gain by gathering cards. */
const isArmed = ({ hands }: State, side: Side): boolean =>
  hands[side].length >= HAND_LIMIT && total(hands[side], (card) => BLOW[side][card] as number) >= 6;

function spaceWorth(state: State, side: Side, space: number, weights: Weights): number {
  const distance = Math.abs(space - state.space[other(side)]);
  let blow = 0;
  if (distance <= 2) {
    for (const card of state.hands[side]) {
      if (reaches(state.options, cardAt(card).range, distance)) blow = Math.max(blow, BLOW[side][card] as number);
    }
  }
  return blow + weights.home * drawRating(side, space) - weights.eagerness * distance;
}

function rollWorth(state: State, side: Side, roll: number, weights: Weights): number {
  const here = state.space[side];
  const stride = strideOf(roll);
  return Math.max(
    spaceWorth(state, side, here, weights),
    spaceWorth(state, side, Math.max(GREAT_HALL, here - stride), weights),
    spaceWorth(state, side, Math.min(ENDLESS_PIT, here + stride), weights),
  );
}

/** Whether the mover can come to blows with this roll, going by the board alone. */
function closes(state: State, roll: number): boolean {
  const distance = Math.abs(state.space[0] - state.space[1]);
  return distance > 0 && distance === strideOf(roll);
}

function moveWorth(state: State, side: Side, move: Move, weights: Weights): number {
  const subject = SUBJECT.get(move);
  if (subject === undefined) return 0;
  if (move === GO[subject]) return spaceWorth(state, side, subject, weights);
  if (move === DISCARD[subject]) return -(weights.worth[side][subject] as number);
  const { kind, amount } = cardAt(subject);
  const roll = rollOf(state);
  switch (kind) {
    case 'draw':
    case 'vision':
      return 100;
    case 'heal':
      return state.hits[side] + amount <= FULL_HITS ? 100 : -100;
    case 'bonus':
      return (
        rollWorth(state, side, roll + amount, weights) -
        rollWorth(state, side, roll, weights) -
        (state.hands[side].length > HAND_LIMIT ? -0.01 : 0.25)
      );
    case 'hindrance':
      return closes(state, roll) && !closes(state, roll + amount) ? 4 + amount : -1;
    case 'attack':
    case 'rout':
    case 'ally':
    case 'defence': {
      if (side === state.mover) return BLOW[side][subject] as number;
      const threat = cardAt(state.attack).amount;
      const stopped = Math.min(amount, threat);
      const saves = threat >= state.hits[side] && threat - stopped < state.hits[side];
      return stopped - 0.4 * amount + (saves ? 50 : 0);
    }
  }
}

const choose = (state: State, side: Side, moves: readonly Move[], weights: Weights): Move =>
  best(moves, (move) => moveWorth(state, side, move, weights));

/** Two careful players could wait at home for ever, so a bot that is armed must close in and strike. */
function shortlist(state: State, seat: string, moves: readonly Move[]): readonly Move[] {
  const side = sideOf(seat);
  if (!isArmed(state, side)) return moves;
  if (state.phase === 'attack')
    return moves.length > 1 && state.hands[side].length >= HAND_LIMIT
      ? moves.filter((move) => move !== 'pass' || choose(state, side, moves, CAREFUL) === move)
      : moves;
  if (state.phase !== 'move') return moves;
  const worthOf = (move: Move): number => moveWorth(state, side, move, CHARGING);
  const boldest = best(
    moves.filter((move) => move.startsWith('go:')),
    worthOf,
  );
  return moves.filter((move) => move === boldest || worthOf(move) > 0);
}

function playout(state: State, seat: string, moves: readonly Move[]): Move {
  const side = sideOf(seat);
  const charges = state.phase === 'move' && isArmed(state, side);
  return choose(state, side, moves, charges ? CHARGING : CAREFUL);
}

function standing(state: State, side: Side): number {
  let cards = 0;
  for (const card of state.hands[side]) cards += CAREFUL.worth[side][card] as number;
  return state.hits[side] + 0.5 * cards + 1.2 * drawRating(side, state.space[side]);
}

function evaluate(state: State, seat: string): number {
  const lead = standing(state, BEOWULF) - standing(state, GRENDEL);
  const thisFight = 1 / (1 + Math.exp(-lead / (2.5 + (state.hits[0] + state.hits[1]) / 8)));
  const beowulfWins = state.options.mother && state.monster === 'grendel' ? thisFight / 2 : thisFight;
  return seat === 'beowulf' ? beowulfWins : 1 - beowulfWins;
}

function purpose(view: View, move: Move): string | undefined {
  const subject = SUBJECT.get(move);
  if (subject === undefined) return view.hand.length > 0 ? 'Your cards are worth more later.' : undefined;
  if (move === DISCARD[subject]) return 'It is the card that you will miss least.';
  if (move !== GO[subject]) return undefined;
  const side = sideOf(view.mover);
  const distance = Math.abs(subject - view.space[SEATS[other(side)]]);
  const weapon = view.hand
    .map(cardById)
    .find((card) => attacks(card) && mayUse(card, view.seat) && reaches(view.options, card.range, distance));
  return `${weapon ? `${weapon.name} reaches the foe from there, and you` : 'There you'} draw ${drawRating(side, subject)} a turn.`;
}

export const bot: BotKnowledge<State, View> = {
  casual: (view, moves, random) => choose(imagine(view, random), sideOf(sure(view.seat)), moves, CASUAL),
  strong: {
    kind: 'search',
    iterations: () => 400,
    horizon: 40,
    playout,
    shortlist,
  },
  evaluate,
  purpose,
};
