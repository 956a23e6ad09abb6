// The Fenrir module: his pile, and who owns him.

import { remove } from '../../engine/lists.ts';
import { FENRIR } from './cards.ts';
import type { ValhallaTable } from './events.ts';
import { cardOf, FULL_PILE, foeOf, hostOf, next, type Player, playerAt, type State, seatOf } from './state.ts';

export function turnUpMonster(state: State, table: ValhallaTable): void {
  if (state.options.fenrirFirst && remove(state.monsters, FENRIR)) state.monster = FENRIR;
  else state.monster = state.monsters.length > 0 ? table.draw(state.monsters) : null;
  if (state.monster) table.tell?.({ kind: 'monster-turned-up', card: state.monster });
}

export function feed(state: State, card: string, table: ValhallaTable): void {
  const { fenrir } = state;
  if (fenrir.pile.push(card) < FULL_PILE) return;
  fenrir.gone = true;
  fenrir.owner = -1;
  table.tell?.({ kind: 'fenrir-leaves' });
}

export function sacrifice(state: State, player: number, card: string, captures: boolean, table: ValhallaTable): void {
  remove(playerAt(state, player).warriors, card);
  table.tell?.({
    kind: captures ? 'fenrir-captured' : 'devoured',
    seat: seatOf(player),
    card,
    pile: state.fenrir.pile.length + 1,
    damage: 1,
  });
  feed(state, card, table);
  if (!captures) return;
  state.fenrir.owner = player;
  const { offering } = cardOf(state, card).effects;
  if (offering) {
    playerAt(state, player).offering = offering;
    table.tell?.({ kind: 'offering', seat: seatOf(player), glory: offering });
  }
  turnUpMonster(state, table);
}

const otherIn = (state: State, player: number): number => foeOf(state, player)?.player ?? -1;

/** He can be sent only to a board of at least two warriors. */
export const hasPrey = ({ warriors }: Player): boolean => warriors.length >= 2;

export const maySend = (state: State, player: number): boolean =>
  state.fenrir.owner === player && state.battle?.bitten === -1 && hasPrey(playerAt(state, otherIn(state, player)));

export function send(state: State, sender: number, table: ValhallaTable): void {
  const victim = otherIn(state, sender);
  const confused = state.options.confuses === 'sender' ? sender : victim;
  if (state.battle) state.battle.bitten = victim;
  hostOf(state, confused).confused = true;
  table.tell?.({
    kind: 'fenrir-sent',
    seat: seatOf(sender),
    to: seatOf(victim),
    confused: seatOf(confused),
  });
  next(state, { kind: 'sacrifice', player: victim, captures: false });
}

/** After the battle, whatever its outcome. */
export function changeOwner(state: State, table: ValhallaTable): void {
  const bitten = state.battle?.bitten ?? -1;
  if (bitten < 0 || state.fenrir.gone) return;
  state.fenrir.owner = bitten;
  table.tell?.({ kind: 'fenrir-stays', seat: seatOf(bitten) });
}
