import type { FigureEntry, Scenario } from '../file/format.ts';
import type { Special } from '../state.ts';

export interface Variants {
  monsters: boolean;
  retinue: boolean;
  warriors: number;
  panic: boolean;
  dread: boolean;
}

/** A built-in fight: a scenario like any user's, and its special rules. Its variants are in `state.marks`. */
export interface Classic extends Special {
  title: string;
  scenario(variants: Variants): Scenario;
}

export const several = (n: number, entry: FigureEntry): FigureEntry[] =>
  Array.from({ length: n }, (_, index) => ({ ...entry, name: `${entry.name} ${index + 1}` }));
