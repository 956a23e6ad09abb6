// A turn: draw, roll, travel, attack, discard down to seven.

import type { Move, Outcome } from '../../engine/game.ts';
import { remove } from '../../engine/lists.ts';
import { cardAt, kitOf } from './card-lookup.ts';
import { BEOWULF, type Card, GRENDEL, HAND_LIMIT, other, SEATS, type Side } from './cards.ts';
import type { Actor, GrendelTable } from './events.ts';
import { say } from './messages/index.ts';
import { moveTablesOf } from './moves.ts';
import { isDeadPosition } from './stalls.ts';
import { freshCounts, fullHits, type Options, rollOf, type State } from './state.ts';
import { drawRating, FIRST_SPACE, isOwnLand, lastSpace, strideOf } from './track.ts';
import { nameIn } from './words/in-play.ts';
import { fighterName } from './words/names.ts';
import { damageSum, travelSum } from './words/sums.ts';

const TRAVEL_DICE = SEATS.map((seat) => ({ name: say('travel-die', { name: fighterName(seat) }), seat }));

const actor = (state: State, side: Side): Actor =>
  side === GRENDEL && state.monster === 'mother' ? { seat: 'grendel', isMother: true } : { seat: SEATS[side] };

const idsOf = (state: State, cards: number[]): string[] => cards.map((card) => cardAt(state, card).id);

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

export function setUp(options: Options, table: GrendelTable): State {
  const state = fresh(options, 'grendel');
  beginTurn(state, table);
  return state;
}

function draw(state: State, cards: number, table: GrendelTable): void {
  const hand = state.hands[state.mover];
  const held = hand.length;
  // A small deck can be all in the hands.
  for (let drawn = 0; drawn < cards && state.deck.length + state.discards.length > 0; drawn++) {
    if (state.deck.length === 0) {
      [state.deck, state.discards] = [state.discards, state.deck];
      state.reshuffles++;
      table.tell?.({ kind: 'reshuffle' });
    }
    hand.push(table.draw(state.deck));
  }
  table.tell?.({ kind: 'drawn', ...actor(state, state.mover), cards: idsOf(state, hand.slice(held)) }, [
    SEATS[state.mover],
  ]);
}

export function beginTurn(state: State, table: GrendelTable): void {
  const space = state.space[state.mover];
  const draws = drawRating(state, state.mover, space);
  table.tell?.({ kind: 'turn', ...actor(state, state.mover), space, draws, heading: true });
  state.reshuffles = 0;
  draw(state, draws, table);
  state.phase = 'travel';
  state.die = table.roll(6, TRAVEL_DICE[state.mover]);
  state.bonus = 0;
  state.hindrance = 0;
  table.tell?.({ kind: 'roll', ...actor(state, state.mover), die: state.die, stride: strideOf(state.die) });
}

function endTurn(state: State, table: GrendelTable): void {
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

function punishSloth(state: State, table: GrendelTable): void {
  loseHits(state, state.mover, 1);
  table.tell?.({ kind: 'sloth', ...actor(state, state.mover), damage: 1, hits: state.hits[state.mover] });
  if (state.hits[state.mover] <= 0) fall(state, state.mover, table);
}

// The foe is asked even with nothing to play: skipping the question would give the hand away.
const foeHoldsCards = (state: State): boolean => state.hands[other(state.mover)].length > 0;

function offerHindrance(state: State): void {
  state.phase = foeHoldsCards(state) ? 'hinder' : 'move';
}

function attack(state: State, index: number, table: GrendelTable): void {
  const card = cardAt(state, index);
  const { mover } = state;
  if (card.kind === 'rout') {
    state.owed = Math.min(card.amount, state.hands[other(mover)].length);
    table.tell?.({
      kind: 'rout',
      ...actor(state, mover),
      card: card.id,
      foe: actor(state, other(mover)),
      discards: state.owed,
    });
  } else {
    state.attack = index;
    table.tell?.({ kind: 'attack', ...actor(state, mover), card: card.id, amount: card.amount });
  }
  if (foeHoldsCards(state)) state.phase = card.kind === 'rout' ? 'discard' : 'defend';
  else if (card.kind === 'rout') endTurn(state, table);
  else wound(state, undefined, table);
}

function wound(state: State, defence: Card | undefined, table: GrendelTable): void {
  const victim = other(state.mover);
  const weapon = cardAt(state, state.attack);
  const damage = Math.max(0, weapon.amount - (defence?.amount ?? 0));
  state.attack = -1;
  loseHits(state, victim, damage);
  table.tell?.({
    kind: 'wound',
    ...actor(state, victim),
    weapon: weapon.id,
    defence: defence?.id,
    damage,
    hits: Math.max(0, state.hits[victim]),
    sums: [damageSum(weapon, defence)],
  });
  if (state.hits[victim] > 0) endTurn(state, table);
  else fall(state, victim, table);
}

function fall(state: State, victim: Side, table: GrendelTable): void {
  if (victim === GRENDEL && state.options.mother && state.monster === 'grendel') {
    table.tell?.({ kind: 'mother', heading: true });
    Object.assign(state, fresh(state.options, 'mother'));
    beginTurn(state, table);
  } else state.phase = 'over';
}

function tellTravelCard(state: State, side: Side, { id, amount }: Card, table: GrendelTable): void {
  table.tell?.({
    kind: 'travel-card',
    ...actor(state, side),
    card: id,
    change: amount,
    stride: strideOf(rollOf(state)),
    sums: [travelSum(state)],
  });
}

function play(state: State, side: Side, index: number, table: GrendelTable): void {
  const card = cardAt(state, index);
  switch (card.kind) {
    case 'bonus':
      state.bonus = card.amount;
      tellTravelCard(state, side, card, table);
      offerHindrance(state);
      return;
    case 'hindrance':
      state.hindrance = card.amount;
      tellTravelCard(state, side, card, table);
      state.phase = 'move';
      return;
    case 'attack':
    case 'rout':
    case 'ally':
    case 'defence':
      if (side === state.mover) attack(state, index, table);
      else {
        table.tell?.({ kind: 'defend', ...actor(state, side), card: card.id, amount: card.amount });
        wound(state, card, table);
      }
      return;
    case 'draw':
      table.tell?.({ kind: 'draw-card', ...actor(state, side), card: card.id, draws: card.amount });
      draw(state, card.amount, table);
      break;
    case 'heal': {
      const regained = Math.min(card.amount, fullHits(state, side) - state.hits[side]);
      state.hits[side] += regained;
      table.tell?.({ kind: 'heal', ...actor(state, side), card: card.id, regained, hits: state.hits[side] });
      break;
    }
    case 'vision':
      state.exposed[other(side)] = state.hands[other(side)].slice();
      table.tell?.({ kind: 'vision', ...actor(state, side), card: card.id });
      table.tell?.(
        {
          kind: 'hand-seen',
          ...actor(state, other(side)),
          cards: idsOf(state, state.hands[other(side)]),
          reveals: true,
        },
        [SEATS[side]],
      );
      break;
  }
  if (state.phase === 'ending') endTurn(state, table);
}

function pass(state: State, table: GrendelTable): void {
  if (state.phase === 'travel') offerHindrance(state);
  else if (state.phase === 'hinder') state.phase = 'move';
  else if (state.phase === 'defend') wound(state, undefined, table);
  else endTurn(state, table);
}

export function apply(state: State, side: Side, move: Move, table: GrendelTable): void {
  if (move === 'pass') {
    pass(state, table);
    return;
  }
  const tables = moveTablesOf(state);
  const subject = tables.subject.get(move) as number;
  if (state.phase === 'move' && move === tables.go[subject]) {
    const from = state.space[side];
    table.tell?.({ kind: 'move', ...actor(state, side), from, to: subject, ...(from === subject && { slight: true }) });
    state.space[side] = subject;
    state.phase = 'attack';
    return;
  }
  remove(state.hands[side], subject);
  if (state.exposed[side].length > 0) remove(state.exposed[side], subject);
  state.discards.push(subject);
  if (move !== tables.discard[subject]) play(state, side, subject, table);
  else {
    table.tell?.({ kind: 'discard', ...actor(state, side), card: cardAt(state, subject).id, slight: true });
    if (state.phase === 'ending' || --state.owed === 0) endTurn(state, table);
  }
}

export function outcome(state: State): Outcome | undefined {
  if (state.phase !== 'over') return undefined;
  if (state.hits[GRENDEL] > 0 && state.hits[BEOWULF] > 0) return { winners: [], reason: say('dead-position') };
  const winner = state.hits[GRENDEL] > 0 ? GRENDEL : BEOWULF;
  const loser = nameIn(state, SEATS[other(winner)]);
  const reason =
    winner === state.mover
      ? say('slain', { winner: nameIn(state, SEATS[winner]), loser })
      : say('died-of-sloth', { loser });
  return { winners: [SEATS[winner]], reason };
}
