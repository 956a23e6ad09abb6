// What can happen in a game. Cards are given by their ids, and spaces by their numbers.
import type { GameEvent, Table } from '../../engine/game.ts';
import type { GrendelSeat } from './cards.ts';

/** Who is on the board. Grendel's seat plays his mother once he has fallen. */
export type Fighter = GrendelSeat | 'mother';

export interface Actor {
  seat: GrendelSeat;
  /** The seat is Grendel's, and his mother has taken his place. */
  isMother?: true;
}

/** `hits` are those that the fighter has afterwards, and `stride` is the number of spaces that a roll is worth. */
type Deed =
  | { kind: 'turn'; space: number; draws: number }
  | { kind: 'drawn'; cards: string[] }
  | { kind: 'roll'; die: number; stride: number }
  | { kind: 'travel-card'; card: string; change: number; stride: number }
  | { kind: 'move'; from: number; to: number }
  | { kind: 'attack'; card: string; amount: number }
  | { kind: 'defend'; card: string; amount: number }
  | { kind: 'wound'; weapon: string; defence?: string | undefined; damage: number; hits: number }
  | { kind: 'sloth'; damage: number; hits: number }
  | { kind: 'rout'; card: string; foe: Actor; discards: number }
  | { kind: 'discard'; card: string }
  | { kind: 'draw-card'; card: string; draws: number }
  | { kind: 'heal'; card: string; regained: number; hits: number }
  | { kind: 'vision'; card: string }
  | { kind: 'hand-seen'; cards: string[] };

export type GrendelEvent = GameEvent & ((Actor & Deed) | { kind: 'reshuffle' } | { kind: 'mother' });

export type GrendelTable = Table<GrendelEvent>;
