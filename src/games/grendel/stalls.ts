// Games that get nowhere. In a dead position nobody can ever lose a hit, and the game is drawn. In a standoff somebody
// could, but nobody does: the game goes on, and a draw is proposed.

import type { Phrase } from '../../engine/language/message.ts';
import { range } from '../../engine/lists.ts';
import { kitOf, perList } from './card-lookup.ts';
import { attacks, type Card, HAND_LIMIT, isSpecial, mayUse, other, SEATS, type Side, wounds } from './cards.ts';
import { say } from './messages/index.ts';
import type { Counts, State } from './state.ts';
import { FIRST_SPACE, isOwnLand, lastSpace } from './track.ts';

/** Of the printed games between two `casual` bots, fewer than one in a thousand comes to either count. */
const STANDOFF = { turnsWithoutWound: 60, turnsWithoutProgress: 150 };

export function standoff({ turnsWithoutWound, turnsWithoutProgress }: Counts): Phrase | undefined {
  if (turnsWithoutWound >= STANDOFF.turnsWithoutWound)
    return say('standoff-without-wound', { turns: turnsWithoutWound });
  if (turnsWithoutProgress >= STANDOFF.turnsWithoutProgress)
    return say('standoff-without-progress', { turns: turnsWithoutProgress });
  return undefined;
}

const SIDES: Side[] = [0, 1];

/** Whether the side may attack with the card, and the track is long enough for its range. */
const strikesWith = (state: State, side: Side, card: Card): boolean =>
  attacks(card) && mayUse(card, SEATS[side]) && (state.options.range === 'up-to' || card.range < lastSpace(state));

const woundsWith = (state: State, side: Side, card: Card): boolean => wounds(card) && strikesWith(state, side, card);

const drawsSomewhere = perList(({ track }) => SIDES.map((side) => track.some(({ draws }) => draws[side] > 0)));
const hasOwnLands = (state: State, side: Side): boolean =>
  range(FIRST_SPACE, lastSpace(state)).some((space) => isOwnLand(state, side, space));

/** Whether the side holds, or can draw from this pile, a card that passes the test. */
function canGet(state: State, side: Side, pile: number[], test: (card: Card) => boolean): boolean {
  const { cards } = kitOf(state);
  const passes = (index: number): boolean => test(cards[index] as Card);
  return state.hands[side].some(passes) || (drawsSomewhere(state)[side] === true && pile.some(passes));
}

/**
 * Tries every way in which a card can leave a hand. It may wrongly say yes, and the game then ends as a standoff. It
 * never wrongly says no.
 */
function canSomebodyBeWounded(state: State): boolean {
  const { cards } = kitOf(state);
  const pile = [...state.deck, ...state.discards];
  const held = state.hands.map((hand) => [...hand]) as State['hands'];
  const has = (side: Side, test: (card: Card) => boolean): boolean => canGet(state, side, pile, test);
  const overflows = (side: Side): boolean =>
    held[side].length + (drawsSomewhere(state)[side] ? pile.length : 0) > HAND_LIMIT;
  const canLeave = (side: Side, card: Card): boolean => {
    const foe = other(side);
    const foeHas = (test: (blow: Card) => boolean): boolean =>
      has(foe, (blow) => strikesWith(state, foe, blow) && test(blow));
    if (overflows(side) || foeHas(({ kind }) => kind === 'rout')) return true;
    if (!mayUse(card, SEATS[side])) return false;
    if (isSpecial(card) || card.kind === 'bonus' || card.kind === 'hindrance') return true;
    return strikesWith(state, side, card) || (card.kind !== 'attack' && foeHas(() => true));
  };
  for (let before = -1; pile.length > before; ) {
    before = pile.length;
    for (const side of SIDES) {
      if (state.options.sloth && hasOwnLands(state, side) && overflows(side)) return true;
      const leaving = held[side].filter((index) => canLeave(side, cards[index] as Card));
      held[side] = held[side].filter((index) => !leaving.includes(index));
      pile.push(...leaving);
    }
  }
  return SIDES.some((side) => has(side, (card) => woundsWith(state, side, card)));
}

export function isDeadPosition(state: State): boolean {
  // The printed deck is too large to be caught in the hands. With any other, a weapon is mostly within reach.
  if (!state.options.cards) return false;
  if (SIDES.some((side) => canGet(state, side, state.deck, (card) => woundsWith(state, side, card)))) return false;
  return !canSomebodyBeWounded(state);
}
