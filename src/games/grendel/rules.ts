// A turn: draw, roll, travel, attack, discard down to seven.
import type { Move, Outcome, Table } from '../../engine/game.ts';
import { remove } from '../../engine/lists.ts';
import { capital, count } from '../../engine/words.ts';
import { cardAt, kitOf } from './card-lookup.ts';
import { BEOWULF, type Card, GRENDEL, HAND_LIMIT, other, SEATS, type Side } from './cards.ts';
import * as events from './events.ts';
import { moveTablesOf } from './moves.ts';
import { isDeadPosition } from './stalls.ts';
import { freshCounts, fullHits, nameOf, type Options, type State } from './state.ts';
import { drawRating, FIRST_SPACE, isOwnLand, lastSpace } from './track.ts';

const TRAVEL_DICE = SEATS.map((seat) => ({ name: `${capital(seat)}’s travel roll`, seat }));

function fresh(options: Options, monster: State['monster']): State {
  const hits: State['hits'] = [fullHits({ options }, GRENDEL), fullHits({ options }, BEOWULF)];
  return {
    options,
    monster,
    phase: 'travel',
    mover: GRENDEL,
    hits,
    space: [lastSpace({ options }), FIRST_SPACE],
    hands: [[], []],
    exposed: [[], []],
    deck: kitOf({ options }).deck.slice(),
    discards: [],
    die: 0,
    bonus: 0,
    hindrance: 0,
    attack: -1,
    owed: 0,
    ...freshCounts(hits),
  };
}

export function setUp(options: Options, table: Table): State {
  const state = fresh(options, 'grendel');
  beginTurn(state, table);
  return state;
}

function draw(state: State, cards: number, table: Table): void {
  const hand = state.hands[state.mover];
  const held = hand.length;
  // A small deck can be all in the hands.
  for (let drawn = 0; drawn < cards && state.deck.length + state.discards.length > 0; drawn++) {
    if (state.deck.length === 0) {
      [state.deck, state.discards] = [state.discards, state.deck];
      state.reshuffles++;
      table.tell?.(events.reshuffle());
    }
    hand.push(table.draw(state.deck));
  }
  table.tell?.(events.drawn(state, hand.slice(held)), [SEATS[state.mover]]);
}

export function beginTurn(state: State, table: Table): void {
  const rating = drawRating(state, state.mover, state.space[state.mover]);
  table.tell?.(events.turn(state, rating));
  state.reshuffles = 0;
  draw(state, rating, table);
  state.phase = 'travel';
  state.die = table.roll(6, TRAVEL_DICE[state.mover]);
  state.bonus = 0;
  state.hindrance = 0;
  table.tell?.(events.roll(state));
}

function endTurn(state: State, table: Table): void {
  if (state.hands[state.mover].length <= HAND_LIMIT) {
    state.mover = other(state.mover);
    state.turnsWithoutWound++;
    state.turnsWithoutProgress++;
    if (isDeadPosition(state)) state.phase = 'over';
    else beginTurn(state, table);
  } else if (state.phase !== 'ending') {
    state.phase = 'ending';
    if (state.options.sloth && isOwnLand(state, state.mover, state.space[state.mover])) punishSloth(state, table);
  }
}

function loseHits(state: State, side: Side, hits: number): void {
  state.hits[side] -= hits;
  if (hits > 0) state.turnsWithoutWound = 0;
  if (state.hits[side] >= state.fewestHits[side]) return;
  state.fewestHits[side] = state.hits[side];
  state.turnsWithoutProgress = 0;
}

function punishSloth(state: State, table: Table): void {
  loseHits(state, state.mover, 1);
  table.tell?.(events.sloth(state));
  if (state.hits[state.mover] <= 0) fall(state, state.mover, table);
}

// The foe is asked even with nothing to play: skipping the question would give the hand away.
const foeHoldsCards = (state: State): boolean => state.hands[other(state.mover)].length > 0;

function offerHindrance(state: State): void {
  state.phase = foeHoldsCards(state) ? 'hinder' : 'move';
}

function attack(state: State, index: number, table: Table): void {
  const card = cardAt(state, index);
  if (card.kind === 'rout') state.owed = Math.min(card.amount, state.hands[other(state.mover)].length);
  else state.attack = index;
  table.tell?.(events.attack(state, card));
  if (foeHoldsCards(state)) state.phase = card.kind === 'rout' ? 'discard' : 'defend';
  else if (card.kind === 'rout') endTurn(state, table);
  else wound(state, undefined, table);
}

function wound(state: State, defence: Card | undefined, table: Table): void {
  const victim = other(state.mover);
  const weapon = cardAt(state, state.attack);
  const damage = Math.max(0, weapon.amount - (defence?.amount ?? 0));
  state.attack = -1;
  loseHits(state, victim, damage);
  table.tell?.(events.wound(state, weapon, defence, damage));
  if (state.hits[victim] > 0) endTurn(state, table);
  else fall(state, victim, table);
}

function fall(state: State, victim: Side, table: Table): void {
  if (victim === GRENDEL && state.options.mother && state.monster === 'grendel') {
    table.tell?.(events.mother());
    Object.assign(state, fresh(state.options, 'mother'));
    beginTurn(state, table);
  } else state.phase = 'over';
}

function play(state: State, side: Side, index: number, table: Table): void {
  const card = cardAt(state, index);
  switch (card.kind) {
    case 'bonus':
      state.bonus = card.amount;
      table.tell?.(events.travelCard(state, side, card));
      offerHindrance(state);
      return;
    case 'hindrance':
      state.hindrance = card.amount;
      table.tell?.(events.travelCard(state, side, card));
      state.phase = 'move';
      return;
    case 'attack':
    case 'rout':
    case 'ally':
    case 'defence':
      if (side === state.mover) attack(state, index, table);
      else {
        table.tell?.(events.play(state, side, card, ` to stop ${card.amount}`));
        wound(state, card, table);
      }
      return;
    case 'draw':
      table.tell?.(events.play(state, side, card, ` and draws ${count(card.amount, 'card')}`));
      draw(state, card.amount, table);
      break;
    case 'heal': {
      const regained = Math.min(card.amount, fullHits(state, side) - state.hits[side]);
      state.hits[side] += regained;
      table.tell?.(events.play(state, side, card, ` and regains ${count(regained, 'hit')}`));
      break;
    }
    case 'vision':
      state.exposed[other(side)] = state.hands[other(side)].slice();
      table.tell?.(events.play(state, side, card, ' and sees the foe’s hand'));
      table.tell?.(events.vision(state, other(side)), [SEATS[side]]);
      break;
  }
  if (state.phase === 'ending') endTurn(state, table);
}

function pass(state: State, table: Table): void {
  if (state.phase === 'travel') offerHindrance(state);
  else if (state.phase === 'hinder') state.phase = 'move';
  else if (state.phase === 'defend') wound(state, undefined, table);
  else endTurn(state, table);
}

export function apply(state: State, side: Side, move: Move, table: Table): void {
  if (move === 'pass') {
    pass(state, table);
    return;
  }
  const tables = moveTablesOf(state);
  const subject = tables.subject.get(move) as number;
  if (state.phase === 'move' && move === tables.go[subject]) {
    table.tell?.(events.journey(state, subject));
    state.space[side] = subject;
    state.phase = 'attack';
    return;
  }
  remove(state.hands[side], subject);
  if (state.exposed[side].length > 0) remove(state.exposed[side], subject);
  state.discards.push(subject);
  if (move !== tables.discard[subject]) play(state, side, subject, table);
  else {
    table.tell?.(events.discard(state, side, cardAt(state, subject)));
    if (state.phase === 'ending' || --state.owed === 0) endTurn(state, table);
  }
}

export function outcome(state: State): Outcome | undefined {
  if (state.phase !== 'over') return undefined;
  if (state.hits[GRENDEL] > 0 && state.hits[BEOWULF] > 0)
    return { winners: [], reason: 'Drawn: neither fighter can ever get a card that would wound the other.' };
  const winner = state.hits[GRENDEL] > 0 ? GRENDEL : BEOWULF;
  const loser = nameOf(state, other(winner));
  const reason =
    winner === state.mover ? `${nameOf(state, winner)} has slain ${loser}.` : `${loser} has died of sloth.`;
  return { winners: [SEATS[winner]], reason };
}
