// The turn and the end, as steps on an agenda.

import { sure } from '../../engine/errors.ts';
import type { Move } from '../../engine/game.ts';
import { best, range, remove } from '../../engine/lists.ts';
import { clash, endBattle, firstRoll, hostFor, playAscent, playDice, playPick, toValhalla } from './battle.ts';
import { FENRIR } from './cards.ts';
import type { ValhallaTable } from './events.ts';
import { feed, maySend, sacrifice, send, turnUpMonster } from './fenrir.ts';
import { say } from './messages/index.ts';
import { PAIR_WEAPONS } from './moves.ts';
import {
  BOARD_SIZE,
  cardOf,
  hostOf,
  jarlBonus,
  next,
  playerAt,
  playerOf,
  playersAfter,
  type State,
  type Step,
  seatOf,
} from './state.ts';
import { gloryOf } from './strength.ts';
import { playerName } from './words/names.ts';
import { glorySum } from './words/sums.ts';

const STEPS_OF_A_TURN = ['action', 'draw', 'upkeep', 'turn-ends'] as const;

function drawCards(state: State, player: number, wanted: number, table: ValhallaTable): string[] {
  const cards: string[] = [];
  for (; cards.length < wanted && state.deckSize > 0; state.deckSize--) cards.push(table.draw(state.deck));
  if (cards.length > 0) table.tell?.({ kind: 'drawn', seat: seatOf(player), cards }, [seatOf(player)]);
  return cards;
}

/** What decides for the winner. */ function howWon(state: State, index: number): 'glory' | 'warriors' | 'seat' {
  const winner = playerAt(state, index);
  const tied = state.players.filter(
    (other) => other !== winner && !other.out && gloryOf(state, other) === gloryOf(state, winner),
  );
  if (tied.length === 0) return 'glory';
  const isLevel = tied.some(({ valhalla }) => valhalla.length === winner.valhalla.length);
  return isLevel ? 'seat' : 'warriors';
}

function score(state: State, table: ValhallaTable): void {
  const seats = [...state.players.keys()].filter((index) => !playerAt(state, index).out);
  for (const index of seats)
    table.tell?.({
      kind: 'score',
      seat: seatOf(index),
      glory: gloryOf(state, playerAt(state, index)),
      sums: [glorySum(state, playerAt(state, index))],
    });
  // Ours: a tie goes to more warriors in Valhalla, and then to the seat that is worse placed: at a small table the later, at a large one the earlier.
  const winner = best(
    state.players.length > 4 ? seats : seats.reverse(),
    (index) => gloryOf(state, playerAt(state, index)) + playerAt(state, index).valhalla.length / 1000,
  );
  const [seat, end] = [seatOf(winner), state.deckSize === 0 ? 'deck' : 'shields'] as const;
  const loser = end === 'shields' ? playerName(seatOf(state.players.findIndex(({ shields }) => shields === 0))) : '';
  const reason = say('won', { name: playerName(seat), by: howWon(state, winner), end, loser });
  state.outcome = { winners: [seat], reason };
}

/** Does a step that needs no decision, and says whether it was one. */
function settles(state: State, step: Step, table: ValhallaTable): boolean {
  const { player } = step;
  const owner = playerAt(state, player);
  switch (step.kind) {
    case 'offer-jarls':
      state.drawn = range(1, Math.min(3, state.jarls.length)).map(() => table.draw(state.jarls));
      next(state, { kind: 'jarl', player });
      return true;
    case 'deal':
      state.discards.push(...state.offer.splice(0));
      owner.hand = drawCards(state, player, 7, table);
      next(state, { kind: 'discard', player, left: 2 });
      return true;
    case 'turn':
      state.active = player;
      table.tell?.({ kind: 'turn', seat: seatOf(player), heading: true });
      next(state, ...STEPS_OF_A_TURN.map((kind) => ({ kind, player })));
      return true;
    case 'draw':
      state.drawn = drawCards(state, player, 2 + jarlBonus(state, owner, 'sight'), table);
      if (state.drawn.length > 0) next(state, { kind: 'keep', player });
      return true;
    case 'turn-ends': {
      const following = playersAfter(state, player);
      if (state.deckSize > 0 && state.players.every(({ shields, out }) => shields > 0 || out))
        next(state, { kind: 'turn', player: sure(following[0]) });
      else {
        table.tell?.({ kind: 'ragnarok', heading: true });
        const lastRolls = following.map((other): Step => ({ kind: 'ragnarok', player: other }));
        next(state, ...lastRolls, { kind: 'score', player });
      }
      return true;
    }
    case 'ragnarok':
      if (owner.warriors.length === 0) return true;
      state.battle = { hosts: [hostFor(player, 'ragnarok')], bitten: -1 };
      next(state, { kind: 'roll', player }, { kind: 'feast', player });
      return true;
    case 'feast':
      toValhalla(state, hostOf(state, player), table);
      state.battle = null;
      return true;
    case 'roll':
      firstRoll(state, player, table);
      return true;
    case 'clash':
      clash(state, table);
      return true;
    case 'ascend':
      if (hostOf(state, player).armed.length > 0) return false;
      endBattle(state, table);
      return true;
    case 'score':
      score(state, table);
      return true;
    case 'upkeep':
      return state.fenrir.owner !== player || owner.hand.length === 0;
    case 'fenrir':
      return !maySend(state, player);
    case 'guard':
      return owner.warriors.length === 0 || state.battle?.hosts[0]?.armed.length === 0;
    case 'discard':
      return step.left === 0;
    case 'second':
      // Asked even with nothing to play: skipping the question would give the hand away.
      return owner.hand.length === 0;
    default:
      return false;
  }
}

export function run(state: State, table: ValhallaTable): void {
  while (!state.outcome) {
    const step = state.agenda.pop() as Step;
    if (settles(state, step, table)) continue;
    state.agenda.push(step);
    return;
  }
}

function enlist(state: State, step: Step, card: string, table: ValhallaTable): void {
  const { player } = step;
  const { hand, warriors } = playerAt(state, player);
  const weapons = PAIR_WEAPONS - cardOf(state, card).weapons.length;
  remove(hand, card);
  table.tell?.({ kind: 'play', seat: seatOf(player), card });
  if (step.kind === 'action' && weapons > 0) next(state, { kind: 'second', player, weapons });
  if (warriors.length < BOARD_SIZE) warriors.push(card);
  else next(state, { kind: 'replace', player, card });
}

function act(state: State, player: number, verb: string, subject: string, table: ValhallaTable): void {
  if (verb === 'draw') {
    table.tell?.({ kind: 'extra-draw', seat: seatOf(player) });
    next(state, { kind: 'draw', player });
  } else if (verb === 'attack') {
    const defender = playerOf(subject);
    table.tell?.({ kind: 'attack', seat: seatOf(player), to: subject });
    state.battle = { hosts: [hostFor(player, 'attack'), hostFor(defender, 'defence')], bitten: -1 };
    next(
      state,
      { kind: 'fenrir', player },
      { kind: 'fenrir', player: defender },
      { kind: 'roll', player },
      { kind: 'guard', player: defender },
      { kind: 'clash', player },
    );
  } else if (subject === FENRIR) next(state, { kind: 'sacrifice', player, captures: true });
  else {
    const { cost } = cardOf(state, subject);
    playerAt(state, player).monster = subject;
    table.tell?.({ kind: 'capture', seat: seatOf(player), card: subject, cost });
    turnUpMonster(state, table);
    next(state, { kind: 'discard', player, left: cost });
  }
}

function answer(state: State, step: Step, verb: string, subject: string, table: ValhallaTable): void {
  const { player } = step;
  const owner = playerAt(state, player);
  switch (step.kind) {
    case 'jarl':
      owner.jarl = subject;
      remove(state.drawn, subject);
      state.jarls.push(...state.drawn.splice(0));
      table.tell?.({ kind: 'jarl', seat: seatOf(player), card: subject });
      break;
    case 'draft':
      remove(state.offer, subject);
      owner.warriors.push(subject);
      table.tell?.({ kind: 'draft', seat: seatOf(player), card: subject });
      break;
    case 'keep':
      remove(state.drawn, subject);
      owner.hand.push(subject);
      while (state.drawn.length > 0) state.buried.push(state.drawn.pop() as string);
      break;
    case 'discard':
      remove(owner.hand, subject);
      state.buried.push(subject);
      next(state, { ...step, left: step.left - 1 });
      break;
    case 'upkeep':
      remove(owner.hand, subject);
      table.tell?.({ kind: 'upkeep', seat: seatOf(player), pile: state.fenrir.pile.length + 1 });
      feed(state, subject, table);
      break;
    case 'action':
    case 'second':
      if (verb === 'play') enlist(state, step, subject, table);
      else if (verb !== 'pass') act(state, player, verb, subject, table);
      break;
    case 'replace':
      owner.warriors[owner.warriors.indexOf(subject)] = step.card;
      state.discards.push(subject);
      table.tell?.({ kind: 'replace', seat: seatOf(player), card: subject, by: step.card });
      break;
    case 'sacrifice':
      sacrifice(state, player, subject, step.captures, table);
      break;
    case 'fenrir':
      if (verb !== 'pass') send(state, player, table);
      break;
    case 'guard':
      if (verb === 'defend') next(state, { kind: 'roll', player });
      else table.tell?.({ kind: 'yield', seat: seatOf(player) });
      break;
    case 'dice':
      playDice(state, player, verb, subject, table);
      break;
    case 'ascend':
      playAscent(state, player, verb, subject, table);
      break;
    default:
      playPick(state, player, verb, subject, table);
  }
}

export function apply(state: State, move: Move, table: ValhallaTable): void {
  const colon = move.indexOf(':');
  const verb = colon < 0 ? move : move.slice(0, colon);
  answer(state, state.agenda.pop() as Step, verb, move.slice(verb.length + 1), table);
  run(state, table);
}
