// The turn and the end, as steps on an agenda.
import { sure } from '../../engine/errors.ts';
import type { Move, Table } from '../../engine/game.ts';
import { best, range, remove } from '../../engine/lists.ts';
import { sumOf } from '../../engine/sum.ts';
import { count } from '../../engine/words.ts';
import { clash, endBattle, firstRoll, hostFor, playAscent, playDice, playPick, toValhalla } from './battle.ts';
import { FENRIR } from './cards.ts';
import { feed, maySend, sacrifice, send, turnUpMonster } from './fenrir.ts';
import { PAIR_WEAPONS } from './moves.ts';
import {
  BOARD_SIZE,
  cardNames,
  cardOf,
  hostOf,
  jarlBonus,
  nameOf,
  next,
  playerAt,
  playerOf,
  playersAfter,
  type State,
  type Step,
  seatOf,
} from './state.ts';
import { gloryOf, gloryTerms } from './strength.ts';

const STEPS_OF_A_TURN = ['action', 'draw', 'upkeep', 'turn-ends'] as const;

function tell(table: Table, player: number, kind: string, phrase: string, card?: string): void {
  table.tell?.({ kind, seat: seatOf(player), text: `${nameOf(player)} ${phrase}.`, ...(card && { card }) });
}

function drawCards(state: State, player: number, wanted: number, table: Table): string[] {
  const cards: string[] = [];
  for (; cards.length < wanted && state.deckSize > 0; state.deckSize--) cards.push(table.draw(state.deck));
  if (cards.length > 0) table.tell?.({ kind: 'drawn', text: `Drawn: ${cardNames(state, cards)}.` }, [seatOf(player)]);
  return cards;
}

/** With no numbers in it, since the lab counts the games that end in the same words. */
function howWon(state: State, index: number): string {
  const winner = playerAt(state, index);
  const tied = state.players.filter(
    (other) => other !== winner && !other.out && gloryOf(state, other) === gloryOf(state, winner),
  );
  if (tied.length === 0) return 'has the most glory';
  const bySeat = tied.some(({ valhalla }) => valhalla.length === winner.valhalla.length);
  return `wins a tie in glory by ${bySeat ? 'the worse seat' : 'more warriors in Valhalla'}`;
}

function score(state: State, table: Table): void {
  const seats = [...state.players.keys()].filter((index) => !playerAt(state, index).out);
  for (const index of seats)
    table.tell?.({
      kind: 'score',
      seat: seatOf(index),
      text: `${nameOf(index)} has ${gloryOf(state, playerAt(state, index))} glory.`,
      sums: [sumOf('Glory', gloryTerms(state, playerAt(state, index)))],
    });
  // Ours: a tie goes to more warriors in Valhalla, and then to the seat that is worse placed: at a small table the later, at a large one the earlier.
  const winner = best(
    state.players.length > 4 ? seats : seats.reverse(),
    (index) => gloryOf(state, playerAt(state, index)) + playerAt(state, index).valhalla.length / 1000,
  );
  const ending = state.deckSize === 0 ? 'with the deck run out' : 'with a player’s last shield taken';
  state.outcome = { winners: [seatOf(winner)], reason: `${nameOf(winner)} ${howWon(state, winner)}, ${ending}.` };
}

/** Does a step that needs no decision, and says whether it was one. */
function settles(state: State, step: Step, table: Table): boolean {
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
      table.tell?.({ kind: 'turn', heading: true, text: `${nameOf(player)}’s turn` });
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
        const text = 'Ragnarok! Everybody rolls once more, and armed warriors go to Valhalla.';
        table.tell?.({ kind: 'ragnarok', heading: true, text });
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

export function run(state: State, table: Table): void {
  while (!state.outcome) {
    const step = state.agenda.pop() as Step;
    if (settles(state, step, table)) continue;
    state.agenda.push(step);
    return;
  }
}

function enlist(state: State, step: Step, card: string, table: Table): void {
  const { player } = step;
  const { hand, warriors } = playerAt(state, player);
  const weapons = PAIR_WEAPONS - cardOf(state, card).weapons.length;
  remove(hand, card);
  if (table.tell) tell(table, player, 'play', `plays ${cardOf(state, card).name}`, card);
  if (step.kind === 'action' && weapons > 0) next(state, { kind: 'second', player, weapons });
  if (warriors.length < BOARD_SIZE) warriors.push(card);
  else next(state, { kind: 'replace', player, card });
}

function act(state: State, player: number, verb: string, subject: string, table: Table): void {
  if (verb === 'draw') {
    if (table.tell) tell(table, player, 'draw', 'takes an extra draw');
    next(state, { kind: 'draw', player });
  } else if (verb === 'attack') {
    const defender = playerOf(subject);
    if (table.tell) tell(table, player, 'attack', `attacks ${nameOf(defender)}`);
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
    const { name, cost } = cardOf(state, subject);
    playerAt(state, player).monster = subject;
    tell(table, player, 'capture', `captures ${name}${cost > 0 ? `, for ${count(cost, 'card')}` : ''}`, subject);
    turnUpMonster(state, table);
    next(state, { kind: 'discard', player, left: cost });
  }
}

function answer(state: State, step: Step, verb: string, subject: string, table: Table): void {
  const { player } = step;
  const owner = playerAt(state, player);
  switch (step.kind) {
    case 'jarl':
      owner.jarl = subject;
      remove(state.drawn, subject);
      state.jarls.push(...state.drawn.splice(0));
      tell(table, player, 'jarl', `follows ${cardOf(state, subject).name}`, subject);
      break;
    case 'draft':
      remove(state.offer, subject);
      owner.warriors.push(subject);
      tell(table, player, 'play', `drafts ${cardOf(state, subject).name}`, subject);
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
      tell(table, player, 'upkeep', `feeds Fenrir a card: ${state.fenrir.pile.length + 1} on his pile`);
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
      if (table.tell) tell(table, player, 'replace', `sends ${cardOf(state, subject).name} home`);
      break;
    case 'sacrifice':
      sacrifice(state, player, subject, step.captures, table);
      break;
    case 'fenrir':
      if (verb !== 'pass') send(state, player, table);
      break;
    case 'guard':
      if (verb === 'defend') next(state, { kind: 'roll', player });
      else tell(table, player, 'yield', 'yields');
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

export function apply(state: State, move: Move, table: Table): void {
  const colon = move.indexOf(':');
  const verb = colon < 0 ? move : move.slice(0, colon);
  answer(state, state.agenda.pop() as Step, verb, move.slice(verb.length + 1), table);
  run(state, table);
}
