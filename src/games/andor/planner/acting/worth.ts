// A rule of thumb gives each answer a worth, and the best is played.
import type { Move } from '../../../../engine/game.ts';
import { best } from '../../../../engine/lists.ts';

/** Scores a move by its parts. */
export type Worth = (verb: string, subject: string, amount: number) => number;

const NEVER = -9;
const DECLINES = ['decline', 'keep', 'done', 'begin', 'leave'];

export const yesIf = (condition: boolean): number => (condition ? 1 : -1);

/** Scores moves by their verbs. Declining scores 0, and a verb that is not listed less than that. */
export const byVerb =
  (worths: Record<string, (subject: string) => number>): Worth =>
  (verb, subject) =>
    worths[verb]?.(subject) ?? (DECLINES.includes(verb) ? 0 : NEVER);

export const worthiest = (moves: readonly Move[], worth: Worth): Move =>
  best(moves, (move) => {
    const [verb = '', subject = '', amount] = move.split(':');
    return worth(verb, subject, Number(amount));
  });
