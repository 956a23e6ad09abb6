// Dice on warriors, tactics, and who wins.

import type { Die, Move } from '../../engine/game.ts';
import { remove, total, without } from '../../engine/lists.ts';
import { FACES, type Face } from './cards.ts';
import type { ClashSide, ValhallaTable } from './events.ts';
import { changeOwner } from './fenrir.ts';
import { say } from './messages/index.ts';
import { cardOf, DICE, type Host, hostOf, jarlBonus, next, playerAt, SEATS, type State, seatOf } from './state.ts';
import { allDice, bestArming, covers, packed, strengthOf, weaponsOf } from './strength.ts';
import { faceName, playerName } from './words/names.ts';
import { strengthSum } from './words/sums.ts';

const WEAPON_DICE: Die[] = SEATS.map((seat) => ({
  name: say('weapon-dice', { name: playerName(seat) }),
  seat,
  faces: FACES.map(faceName),
}));
/** More than the counts in `packed` could hold of one face. */
const MOST_DICE = 15;

export const hostFor = (player: number, role: Host['role']): Host => ({
  player,
  role,
  dice: [],
  picked: [],
  armed: [],
  played: [],
  rerolls: 0,
  turns: 0,
  confused: false,
});

export function addMoves(moves: Move[], verb: string, subjects: string[]): Move[] {
  for (let index = 0; index < subjects.length; index++)
    if (subjects.indexOf(subjects[index] as string) === index) moves.push(`${verb}:${subjects[index]}`);
  return moves;
}

function roll(host: Host, count: number, table: ValhallaTable): void {
  const faces: Face[] = [];
  for (let die = 0; die < count; die++) faces.push(FACES[table.roll(6, WEAPON_DICE[host.player]) - 1] as Face);
  host.dice.push(...faces);
  if (count > 0) table.tell?.({ kind: 'roll', seat: seatOf(host.player), dice: faces });
}

export function firstRoll(state: State, player: number, table: ValhallaTable): void {
  const [host, owner] = [hostOf(state, player), playerAt(state, player)];
  host.rerolls = jarlBonus(state, owner, 'reroll');
  host.turns = jarlBonus(state, owner, 'turn');
  roll(host, Math.min(MOST_DICE, DICE + jarlBonus(state, owner, 'die')), table);
  next(state, { kind: 'dice', player });
}

export const unarmed = (state: State, host: Host): string[] =>
  without(playerAt(state, host.player).warriors, host.armed);

export function diceMoves(state: State, player: number): Move[] {
  const [host, owner] = [hostOf(state, player), playerAt(state, player)];
  const idle = unarmed(state, host);
  const dice = packed(host.dice);
  const armable = idle.filter((id) => covers(dice, packed(cardOf(state, id).weapons)));
  const moves = addMoves(['done'], 'arm', armable);
  if ((armable.length > 0 || host.armed.length > 0) && bestArming(state, host) !== host.armed) moves.push('arm-best');
  addMoves(moves, 'disarm', host.armed);
  if (host.dice.length > 1) addMoves(moves, 'give-up', host.dice);
  if (host.rerolls > 0 && host.dice.length > 0) moves.push('free-reroll');
  if (host.turns > 0)
    for (const from of new Set(host.dice)) {
      const wanted = weaponsOf(state, idle).filter((to) => to !== from);
      addMoves(moves, `turn:${from}`, wanted);
    }
  if (host.role === 'ragnarok') return moves;
  if (owner.monster) moves.push('unleash');
  const tactics = host.confused ? [] : owner.hand.filter((id) => cardOf(state, id).kind === 'tactic');
  return addMoves(moves, 'tactic', tactics);
}

function bringIn(state: State, host: Host, id: string, table: ValhallaTable): void {
  const card = cardOf(state, id);
  const { reroll = 0, turn = 0, die = 0 } = card.effects;
  host.played.push(id);
  host.rerolls += reroll;
  host.turns += turn;
  table.tell?.({ kind: card.kind === 'tactic' ? 'tactic' : 'unleash', seat: seatOf(host.player), card: id });
  if (die > 0) roll(host, Math.min(die, MOST_DICE - allDice(state, host).length), table);
}

function arm(state: State, host: Host, id: string): void {
  host.armed.push(id);
  for (const weapon of cardOf(state, id).weapons) remove(host.dice, weapon);
}

/** One move with the dice on the table. The step stays on the agenda until `done`. */
export function playDice(state: State, player: number, verb: string, subject: string, table: ValhallaTable): void {
  const [host, owner] = [hostOf(state, player), playerAt(state, player)];
  if (verb === 'done') {
    table.tell?.({
      kind: 'armed',
      seat: seatOf(player),
      cards: host.armed,
      spare: host.dice,
      ...(host.role !== 'ragnarok' && { strength: strengthOf(state, host), sums: [strengthSum(state, host)] }),
    });
    return;
  }
  next(state, { kind: 'dice', player });
  if (verb === 'arm') arm(state, host, subject);
  else if (verb === 'disarm') {
    remove(host.armed, subject);
    host.dice.push(...cardOf(state, subject).weapons);
  } else if (verb === 'arm-best') {
    const group = bestArming(state, host);
    host.dice = allDice(state, host);
    host.armed = [];
    for (const id of group) arm(state, host, id);
  } else if (verb === 'turn') {
    const [from, to] = subject.split(':') as [Face, Face];
    host.dice[host.dice.indexOf(from)] = to;
    host.turns--;
    table.tell?.({ kind: 'turn-die', seat: seatOf(player), from, to });
  } else if (verb === 'tactic') {
    remove(owner.hand, subject);
    state.discards.push(subject);
    bringIn(state, host, subject, table);
  } else if (verb === 'unleash') {
    bringIn(state, host, owner.monster ?? '', table);
    owner.monster = null;
  } else {
    if (verb === 'give-up') remove(host.dice, subject);
    else host.rerolls--;
    next(state, { kind: 'pick', player });
  }
}

export function pickMoves({ picked, dice }: Host): Move[] {
  const rolls = [...(picked.length > 0 ? ['roll'] : []), ...(dice.length > 0 ? ['roll-all'] : [])];
  return addMoves(rolls, 'pick', dice);
}

export function playPick(state: State, player: number, verb: string, subject: string, table: ValhallaTable): void {
  const host = hostOf(state, player);
  if (verb === 'pick') {
    remove(host.dice, subject);
    host.picked.push(subject as Face);
    next(state, { kind: 'pick', player });
  } else roll(host, host.picked.splice(0).length + (verb === 'roll-all' ? host.dice.splice(0).length : 0), table);
}

export function toValhalla(state: State, host: Host, table: ValhallaTable): void {
  const player = playerAt(state, host.player);
  for (const id of host.armed) {
    remove(player.warriors, id);
    player.valhalla.push(id);
  }
  if (host.armed.length > 0)
    table.tell?.({
      kind: 'valhalla',
      seat: seatOf(host.player),
      cards: host.armed,
      glory: total(host.armed, (id) => cardOf(state, id).glory),
    });
}

const sideOf = ({ player, armed, played }: Host, strength: number): ClashSide => ({
  seat: seatOf(player),
  armed,
  played,
  strength,
});

/** The attacker wins a tie, but fails without an armed warrior. */
export function clash(state: State, table: ValhallaTable): void {
  const [attack, defence] = (state.battle?.hosts ?? []) as [Host, Host];
  const [ours, theirs] = [strengthOf(state, attack), strengthOf(state, defence)];
  const wins = attack.armed.length > 0 && ours >= theirs;
  table.tell?.({
    kind: 'clash',
    attack: sideOf(attack, ours),
    defence: sideOf(defence, theirs),
    winner: seatOf((wins ? attack : defence).player),
    damage: Number(wins),
    sums: [attack, defence].map((host) => strengthSum(state, host, playerName(seatOf(host.player)))),
  });
  if (!wins) {
    next(state, { kind: 'ascend', player: defence.player });
    return;
  }
  toValhalla(state, attack, table);
  playerAt(state, defence.player).shields--;
  playerAt(state, attack.player).captured++;
  endBattle(state, table);
}

export function endBattle(state: State, table: ValhallaTable): void {
  changeOwner(state, table);
  state.battle = null;
}

/** A winning defender holds back any of the armed warriors, and the rest go to Valhalla. */
export function playAscent(state: State, player: number, verb: string, subject: string, table: ValhallaTable): void {
  const host = hostOf(state, player);
  if (verb === 'ascend') {
    toValhalla(state, host, table);
    endBattle(state, table);
    return;
  }
  remove(host.armed, subject);
  table.tell?.({ kind: 'held-back', seat: seatOf(player), card: subject });
  next(state, { kind: 'ascend', player });
}
