// A built-in fight is a scenario like any user's, with a few things that a file cannot say.

import type { Phrase } from '../../../engine/language/message.ts';
import type { SpecialRule } from '../context.ts';
import type { FigureEntry, GoalEntry, Scenario } from '../file/format.ts';
import type { Condition } from '../state.ts';

/** `when` names a condition of one of the scenario's rules. */
export type BuiltInGoal = GoalEntry & { when?: Condition };

export interface BuiltInScenario extends Scenario {
  /** Special rules that are written in code. */
  rules?: SpecialRule[];
  goals?: Record<string, BuiltInGoal[]> | undefined;
  /** The sides that players run; all of them unless given. */
  seats?: string[];
}

/** The options that change the article's fights. */
export interface Variants {
  monsters: boolean;
  retinue: boolean;
  warriors: number;
  panic: boolean;
  dread: boolean;
}

export interface BuiltInFight {
  scenario(variants: Variants): BuiltInScenario;
  /** How the fight is won, in place of the sentences that are made from its goals. */
  summary?: Phrase;
  /** For a fight that is published as a file too: the file's story, as a message. */
  story?: Phrase;
}

/** Copies of a figure, named "Geat 1", "Geat 2" and so on. */
export const several = (n: number, entry: FigureEntry): FigureEntry[] =>
  Array.from({ length: n }, (_, index) => ({ ...entry, name: `${entry.name} ${index + 1}` }));
