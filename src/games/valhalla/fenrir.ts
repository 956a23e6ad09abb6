// The Fenrir module: his pile, and who owns him.
import type { Table } from '../../engine/game.ts';
import { remove } from '../../engine/lists.ts';
import { FENRIR } from './cards.ts';
import {
  cardOf,
  FULL_PILE,
  foeOf,
  hostOf,
  nameOf,
  next,
  type Player,
  playerAt,
  playerEvent,
  type State,
  seatOf,
} from './state.ts';

export const monsterName = (state: State, id: string): string => (id === FENRIR ? 'Fenrir' : cardOf(state, id).name);

export function turnUpMonster(state: State, table: Table): void {
  if (state.options.fenrirFirst && remove(state.monsters, FENRIR)) state.monster = FENRIR;
  else state.monster = state.monsters.length > 0 ? table.draw(state.monsters) : null;
  if (state.monster) table.tell?.({ kind: 'monster', text: `${monsterName(state, state.monster)} is turned up.` });
}

export function feed(state: State, card: string, table: Table): void {
  const { fenrir } = state;
  if (fenrir.pile.push(card) < FULL_PILE) return;
  fenrir.gone = true;
  fenrir.owner = -1;
  table.tell?.({ kind: 'fenrir-leaves', text: `With ${FULL_PILE} cards on his pile, Fenrir leaves the game.` });
}

export function sacrifice(state: State, player: number, card: string, captures: boolean, table: Table): void {
  remove(playerAt(state, player).warriors, card);
  table.tell?.({
    kind: captures ? 'fenrir-captured' : 'devoured',
    seat: seatOf(player),
    damage: 1,
    text: `${captures ? `${nameOf(player)} captures Fenrir. He` : 'Fenrir'} devours ${nameOf(player)}’s ${cardOf(state, card).name}.`,
  });
  feed(state, card, table);
  if (!captures) return;
  state.fenrir.owner = player;
  const { offering } = cardOf(state, card).effects;
  if (offering) {
    playerAt(state, player).offering = offering;
    table.tell?.(playerEvent(player, 'offering', `The offering earns ${nameOf(player)} ${offering} glory.`));
  }
  turnUpMonster(state, table);
}

const otherIn = (state: State, player: number): number => foeOf(state, player)?.player ?? -1;

/** He can be sent only to a board of at least two warriors. */
export const hasPrey = ({ warriors }: Player): boolean => warriors.length >= 2;

export const maySend = (state: State, player: number): boolean =>
  state.fenrir.owner === player && state.battle?.bitten === -1 && hasPrey(playerAt(state, otherIn(state, player)));

export function send(state: State, sender: number, table: Table): void {
  const victim = otherIn(state, sender);
  const confused = state.options.confuses === 'sender' ? sender : victim;
  if (state.battle) state.battle.bitten = victim;
  hostOf(state, confused).confused = true;
  table.tell?.({
    kind: 'fenrir-sent',
    seat: seatOf(sender),
    to: seatOf(victim),
    text: `${nameOf(sender)} sends Fenrir at ${nameOf(victim)}. ${nameOf(confused)} can play no tactics in this battle.`,
  });
  next(state, { kind: 'sacrifice', player: victim, captures: false });
}

/** After the battle, whatever its outcome. */
export function changeOwner(state: State, table: Table): void {
  const bitten = state.battle?.bitten ?? -1;
  if (bitten < 0 || state.fenrir.gone) return;
  state.fenrir.owner = bitten;
  table.tell?.(playerEvent(bitten, 'fenrir-stays', `Fenrir stays with ${nameOf(bitten)}.`));
}
