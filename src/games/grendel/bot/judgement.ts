// What each move is worth to a player with these weights. It looks only at what that player can know.
import type { Move } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { cardAt, kitOf } from '../card-lookup.ts';
import { type Card, HAND_LIMIT, isSpecial, mayUse, other, PRINTED_HITS, SEATS, type Side } from '../cards.ts';
import { moveTablesOf } from '../moves.ts';
import { distanceIn, fullHits, reaches, rollOf, type State } from '../state.ts';
import { destinations, drawRating, isOwnLand, stepsFromHome, strideOf } from '../track.ts';
import { measuresOf } from './measures.ts';
import type { Weights } from './weights.ts';

/** More than any weighed move is worth. */
const AT_ONCE = 1000;
/** The spaces that a die gives without a card. */
const LONGEST_ROLL = strideOf(6);
/** What each step out of its own lands is worth to one who must come out. */
const COMING_OUT = 3;

function useOf(weights: Weights, state: State, { kind, amount, range }: Card): number {
  switch (kind) {
    case 'attack':
      return amount * (range === 0 ? 1 : weights.keepRanged);
    case 'ally':
      return amount * weights.keepAlly;
    case 'defence':
      return Math.min(amount, measuresOf(state).heaviestBlow) * weights.keepDefence;
    case 'rout':
      return weights.keepRout;
    case 'draw':
    case 'heal':
      return weights.keepSpecial;
    case 'bonus':
    case 'hindrance':
      return Math.abs(amount) * weights.keepTravel;
    case 'vision':
      return 0;
  }
}

/** A card of the foe's that stays in the hand is one that the foe cannot draw. */
export const worthKeeping = (weights: Weights, state: State, card: Card, side: Side): number =>
  useOf(weights, state, card) * (mayUse(card, SEATS[side]) ? 1 : weights.keepFoeCard);

function inHand(table: Float64Array[], state: State, side: Side): number {
  const amounts = table[side] as Float64Array;
  let sum = 0;
  for (const card of state.hands[side]) sum += amounts[card] as number;
  return sum;
}

/** The hits that a side's hand could deal, and those that it could stop. */
export const armsOf = (state: State, side: Side): number => inHand(measuresOf(state).deals, state, side);
export const guardOf = (state: State, side: Side): number => inHand(measuresOf(state).stops, state, side);

/** The weights were tuned on the printed game, so hits and hands are weighed as if they were its. */
const asPrintedHits = (state: State, side: Side): number => state.hits[side] * (PRINTED_HITS / fullHits(state, side));
const asPrintedHand = (state: State, side: Side, hits: number): number => hits / (measuresOf(state).might[side] || 1);

/** From 0, to go home for cards, to 1, to seek the fight. */
function boldness(weights: Weights, state: State, side: Side): number {
  const foe = other(side);
  const edge =
    weights.bold +
    weights.boldByArms * (asPrintedHand(state, side, armsOf(state, side)) - 7) +
    weights.boldByGuard * (asPrintedHand(state, side, guardOf(state, side)) - 4) +
    weights.boldByCards * (Math.min(HAND_LIMIT, state.hands[side].length) - 5) +
    weights.boldByFoeCards * (state.hands[foe].length - 5) +
    (weights.boldByHits * (asPrintedHits(state, side) - 12)) / 4 +
    (weights.boldByFoeHits * (asPrintedHits(state, foe) - 12)) / 4 +
    weights.boldByDraw * (drawRating(state, side, state.space[side]) - 1) +
    weights.boldByFoeDraw * (drawRating(state, foe, state.space[foe]) - 1) +
    (weights.boldByDistance * (distanceIn(state) - 3)) / 3;
  return 1 / (1 + Math.exp(-2 * edge));
}

/**
 * Two who each wait for the other would wait for ever. So one whose hand is full and good enough leaves his own lands and
 * offers battle on the open ground between, unless the foe has come to him.
 */
export function mustComeOut(weights: Weights, state: State, side: Side): boolean {
  if (isOwnLand(state, side, state.space[other(side)])) return false;
  if (state.deck.length + state.discards.length === 0) return true;
  const isReady = asPrintedHand(state, side, armsOf(state, side) + guardOf(state, side)) >= weights.ready;
  return state.hands[side].length >= HAND_LIMIT && isReady;
}

/** The heaviest blow that the hand has for this distance. */
export function blowAt(state: State, side: Side, distance: number): number {
  if (distance > kitOf(state).longestRange) return 0;
  const deals = measuresOf(state).deals[side] as Float64Array;
  let blow = 0;
  for (const card of state.hands[side])
    if (reaches(state.options, cardAt(state, card).range, distance)) blow = Math.max(blow, deals[card] as number);
  return blow;
}

/** What it costs to end a move so near to the foe. */
function dangerAt(weights: Weights, distance: number): number {
  if (distance > LONGEST_ROLL) return 0;
  return distance === 0 ? weights.dangerClose : weights.dangerNear + weights.dangerByStep * (distance - 2);
}

/** A healthy foe in his own lands draws more cards, and outlasts any attacker. */
const dangerOfHisHome = (weights: Weights, state: State, foe: Side, distance: number): number =>
  distance <= kitOf(state).longestRange && isOwnLand(state, foe, state.space[foe])
    ? (weights.foeAtHome * state.hits[foe]) / fullHits(state, foe)
    : 0;

/** A hit costs more when few are left. It is not tuned, or a bot would learn to lose hits to end the game sooner. */
const slothCost = (hits: number): number => (hits <= 1 ? AT_ONCE : 1.5 + 4 / hits);

/** What each space is worth to go to. */
function spaceWorths(weights: Weights, state: State, side: Side): (space: number) => number {
  const foe = other(side);
  const comesOut = mustComeOut(weights, state, side);
  const bold = comesOut ? 1 : boldness(weights, state, side);
  const foeCards = state.hands[foe].length / HAND_LIMIT;
  return (space) => {
    const distance = Math.abs(space - state.space[foe]);
    const blow = blowAt(state, side, distance);
    const cardsAfter = state.hands[side].length - Number(blow > 0);
    const isSlothful = state.options.sloth && cardsAfter > HAND_LIMIT && isOwnLand(state, side, space);
    const seeking = -weights.closeIn * Math.abs(distance - (measuresOf(state).closestRange[side] ?? 0));
    const resting =
      weights.restDraw * drawRating(state, side, space) - weights.homeward * stepsFromHome(state, side, space);
    const ground = comesOut
      ? -COMING_OUT * Math.max(0, measuresOf(state).homeLands[side] - stepsFromHome(state, side, space))
      : weights.ownDraw * drawRating(state, side, space) - dangerAt(weights, distance) * foeCards;
    return (
      bold * seeking +
      (1 - bold) * resting +
      ground +
      blow * (distance === 0 ? weights.closeBlow : weights.rangedBlow) +
      (blow >= state.hits[foe] ? weights.killingBlow : 0) -
      weights.foeDraw * drawRating(state, foe, space) -
      dangerOfHisHome(weights, state, foe, distance) * foeCards -
      (isSlothful ? slothCost(state.hits[side]) : 0)
    );
  };
}

/** A card that would be discarded anyway costs nothing to play. */
const spareness = (weights: Weights, state: State, side: Side): number =>
  state.hands[side].length > HAND_LIMIT ? weights.spare : 0;

function bonusWorth(weights: Weights, state: State, side: Side, { amount }: Card): number {
  const worthOf = spaceWorths(weights, state, side);
  const rollWorth = (roll: number): number =>
    Math.max(...destinations(state, state.space[side], strideOf(roll)).map(worthOf));
  const gain = rollWorth(rollOf(state) + amount) - rollWorth(rollOf(state));
  return gain - weights.spendTravel + spareness(weights, state, side);
}

function hindranceWorth(weights: Weights, state: State, side: Side, { amount }: Card): number {
  const [stride, hindered] = [strideOf(rollOf(state)), strideOf(rollOf(state) + amount)];
  const distance = distanceIn(state);
  const lets = (spaces: number): number => Number(distance > 0 && distance === spaces);
  const holdsHim = distance <= kitOf(state).longestRange ? boldness(weights, state, side) * (stride - hindered) : 0;
  return weights.keepOff * (lets(stride) - lets(hindered)) + weights.holdFast * holdsHim + amount / 10 - 0.5;
}

function attackWorth(weights: Weights, state: State, side: Side, { kind, amount, range }: Card): number {
  const foe = other(side);
  const foeCards = state.hands[foe].length;
  if (kind === 'rout') return weights.rout * Math.min(amount, foeCards) - weights.routBeyond * (foeCards - amount);
  const reserve = kind === 'ally' ? weights.allyReserve * amount : 0;
  const kills = amount >= state.hits[foe] ? measuresOf(state).heaviestBlow : 0;
  const weight = range === 0 ? amount * weights.heavyFirst : amount;
  return weights.strike + weight + kills - reserve + spareness(weights, state, side);
}

function defenceWorth(weights: Weights, state: State, side: Side, { kind, amount }: Card): number {
  const threat = cardAt(state, state.attack).amount;
  const stopped = Math.min(amount, threat);
  const saves = threat >= state.hits[side] && threat - stopped < state.hits[side];
  return stopped - amount * (kind === 'ally' ? weights.spendAlly : weights.spendDefence) + (saves ? AT_ONCE : 0);
}

/** In a small deck, drawing cards can bring themselves back for ever. A bot stops once the deck has come round twice. */
export const goesInCircles = (state: State, card: Card): boolean => card.kind === 'draw' && state.reshuffles >= 2;

/** Where only special cards are left, drawing gains nothing that stays in the hand. */
function hasMoreThanSpecials(state: State): boolean {
  const stays = (card: number): boolean => !isSpecial(cardAt(state, card));
  return state.deck.some(stays) || state.discards.some(stays);
}

function playWorth(weights: Weights, state: State, side: Side, card: Card): number {
  switch (card.kind) {
    case 'draw':
      // Less even than a move that leads to death by sloth.
      if (goesInCircles(state, card)) return -Infinity;
      return hasMoreThanSpecials(state) ? AT_ONCE : -AT_ONCE;
    case 'vision':
      return AT_ONCE;
    case 'heal':
      return state.hits[side] + Math.min(card.amount, fullHits(state, side) / 2) <= fullHits(state, side)
        ? AT_ONCE
        : -AT_ONCE;
    case 'bonus':
      return bonusWorth(weights, state, side, card);
    case 'hindrance':
      return hindranceWorth(weights, state, side, card);
    case 'attack':
    case 'rout':
    case 'ally':
    case 'defence':
      return (side === state.mover ? attackWorth : defenceWorth)(weights, state, side, card);
  }
}

export function choose(weights: Weights, state: State, side: Side, moves: readonly Move[]): Move {
  const spaceWorth = state.phase === 'move' ? spaceWorths(weights, state, side) : undefined;
  const tables = moveTablesOf(state);
  return best(moves, (move) => {
    const subject = tables.subject.get(move);
    if (subject === undefined) return 0;
    if (spaceWorth && move === tables.go[subject]) return spaceWorth(subject);
    if (move === tables.discard[subject]) return -worthKeeping(weights, state, cardAt(state, subject), side);
    return playWorth(weights, state, side, cardAt(state, subject));
  });
}
