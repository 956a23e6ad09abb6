// What a scenario file says beyond its board and its figures, as its state holds it. Figures are named by index.
import type { Hex } from '../board/hex.ts';

export type Goal = { side: string; says?: string } & (
  | { kind: 'reach'; figures: number[]; hexes: Hex[]; thing?: string }
  | { kind: 'slay'; figures: number[] }
  | { kind: 'survive'; turn: number }
  | { kind: 'count'; count: string }
  | { kind: 'spent'; figure: number }
);

export interface WeakSpot {
  roll: number;
  by?: string[] | undefined;
  range?: number | undefined;
  says?: string | undefined;
}

/** A figure's special rules. */
export interface Traits {
  enters?: number;
  /** It comes at this hex, and not by its side's entrance. */
  appearsAt?: Hex;
  wakesOn?: number;
  morale?: number;
  shots?: number;
  never?: string[];
  weakSpot?: WeakSpot;
}

export interface Staging {
  story?: string;
  goals: Goal[];
  traits: Traits[];
  counts: { name: string; to: number }[];
  things: { name: string; at: Hex }[];
  drowning?: number;
}
