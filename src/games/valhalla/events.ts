// What can happen in a game. Cards are given by their ids.
import type { GameEvent, Seat, Table } from '../../engine/game.ts';
import type { Face } from './cards.ts';

/** One side of a battle, as it fought. */
export interface ClashSide {
  seat: Seat;
  armed: string[];
  /** Its tactics and its monster. */
  played: string[];
  strength: number;
}

type OfTheTable =
  /** A list of too few cards is shuffled in several `times`. */
  | { kind: 'deck'; cards: number; listed: number; times: number }
  | { kind: 'monster-turned-up'; card: string }
  | { kind: 'ragnarok' }
  /** Its sums are the strengths of the two sides. `damage` is the number of shields that change hands. */
  | { kind: 'clash'; attack: ClashSide; defence: ClashSide; winner: Seat; damage: number }
  | { kind: 'called-off' }
  /** With a `seat`, he goes with a player who has left. Otherwise his pile is full. */
  | { kind: 'fenrir-leaves'; seat?: Seat };

type OfATurn =
  | { kind: 'turn' | 'extra-draw' }
  | { kind: 'drawn'; cards: string[] }
  | { kind: 'jarl' | 'draft' | 'play'; card: string }
  | { kind: 'replace'; card: string; by: string }
  | { kind: 'capture'; card: string; cost: number }
  | { kind: 'score'; glory: number };

type OfABattle =
  | { kind: 'attack'; to: Seat }
  | { kind: 'yield' }
  | { kind: 'roll'; dice: Face[] }
  | { kind: 'turn-die'; from: Face; to: Face }
  | { kind: 'tactic' | 'unleash' | 'held-back'; card: string }
  /** The dice on the warriors show their weapons, and `spare` are the others. At Ragnarok there is no strength. */
  | { kind: 'armed'; cards: string[]; spare: Face[]; strength?: number }
  | { kind: 'valhalla'; cards: string[]; glory: number };

/** `pile` is the number of cards that he has had, with this one. A card that is fed from the hand stays secret. */
type OfFenrir =
  | { kind: 'fenrir-captured' | 'devoured'; card: string; pile: number; damage: number }
  | { kind: 'upkeep'; pile: number }
  | { kind: 'offering'; glory: number }
  | { kind: 'fenrir-sent'; to: Seat; confused: Seat }
  | { kind: 'fenrir-stays' };

export type ValhallaEvent = GameEvent & (OfTheTable | ({ seat: Seat } & (OfATurn | OfABattle | OfFenrir)));

export type ValhallaTable = Table<ValhallaEvent>;
