// The Grendel bots of the first release, kept as opponents for later ones.
import { best, total } from '../../dist/engine/lists.js';
import { attacks, CARDS, HAND_LIMIT, mayUse, other, PRINTED_HITS, SEATS } from '../../dist/games/grendel/cards.js';
import { cardAt } from '../../dist/games/grendel/kit.js';
import { moveTablesOf } from '../../dist/games/grendel/moves.js';
import { distanceIn, reaches, rollOf } from '../../dist/games/grendel/state.js';
import { destinations, drawRating, strideOf } from '../../dist/games/grendel/track.js';

const FIXED_WORTH = { rout: 2.5, draw: 3, heal: 2, bonus: 0.5, hindrance: 0.5, vision: 0.1 };

function useOf(card, side) {
  const { kind, amount } = card;
  if (!mayUse(card, SEATS[side])) return 0;
  return FIXED_WORTH[kind] ?? { attack: amount, ally: amount + 0.3, defence: Math.min(amount, 4) * 0.9 }[kind];
}

const tableOf = (worth) => [0, 1].map((side) => CARDS.map((card) => worth(card, side)));
const BLOW = tableOf((card, side) => (attacks(card) ? useOf(card, side) : 0));

const CASUAL = { worth: tableOf(useOf), home: 0.25, eagerness: 0.13 };
const CAREFUL = {
  worth: tableOf((card, side) => useOf(card, side) || 0.2 * useOf(card, other(side))),
  home: 0.7,
  eagerness: 0.03,
};
const CHARGING = { ...CAREFUL, home: 0, eagerness: 0.1 };

function spaceWorth(state, side, space, { home, eagerness }) {
  const distance = Math.abs(space - state.space[other(side)]);
  let blow = 0;
  for (const card of state.hands[side])
    if (reaches(state.options, cardAt(state, card).range, distance)) blow = Math.max(blow, BLOW[side][card]);
  return blow + home * drawRating(state, side, space) - eagerness * distance;
}

function playWorth(state, side, subject, weights) {
  const { kind, amount } = cardAt(state, subject);
  const roll = rollOf(state);
  const rollWorth = (rolled) =>
    Math.max(
      ...destinations(state, state.space[side], strideOf(rolled)).map((to) => spaceWorth(state, side, to, weights)),
    );
  const closes = (rolled) => distanceIn(state) > 0 && distanceIn(state) === strideOf(rolled);
  if (kind === 'draw' || kind === 'vision') return 100;
  if (kind === 'heal') return state.hits[side] + amount <= PRINTED_HITS ? 100 : -100;
  if (kind === 'hindrance') return closes(roll) && !closes(roll + amount) ? 4 + amount : -1;
  if (kind === 'bonus')
    return rollWorth(roll + amount) - rollWorth(roll) - (state.hands[side].length > HAND_LIMIT ? -0.01 : 0.25);
  if (side === state.mover) return BLOW[side][subject];
  const threat = cardAt(state, state.attack).amount;
  const stopped = Math.min(amount, threat);
  const saves = threat >= state.hits[side] && threat - stopped < state.hits[side];
  return stopped - 0.4 * amount + (saves ? 50 : 0);
}

const playerWith = (weights) => (state, side, moves) =>
  best(moves, (move) => {
    const subject = moveTablesOf(state).subject.get(move);
    if (subject === undefined) return 0;
    if (move === moveTablesOf(state).go[subject]) return spaceWorth(state, side, subject, weights);
    return move === moveTablesOf(state).discard[subject]
      ? -weights.worth[side][subject]
      : playWorth(state, side, subject, weights);
  });

export const firstCasual = playerWith(CASUAL);

const [careful, charging] = [CAREFUL, CHARGING].map(playerWith);

/** The plan of the first `strong`, without its search: gather cards, then charge. */
export function firstPlan(state, side, moves) {
  const hand = state.hands[side];
  const isArmed = hand.length >= HAND_LIMIT && total(hand, (card) => BLOW[side][card]) >= 6;
  return (state.phase === 'move' && isArmed ? charging : careful)(state, side, moves);
}
