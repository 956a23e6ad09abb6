import type { Phrase } from './language/message.ts';
import { words } from './language/words.ts';
import { type Messages, say } from './messages/index.ts';

export type RefusalCode = 'wrong-use' | 'illegal-move' | 'bad-record' | 'bad-file';

/** An error that is written for a person. Its `message` is the text of its `phrase`. */
export class ExplainedError extends Error {
  constructor(readonly phrase: Phrase) {
    super(words(phrase));
  }
}

/** A refusal that is written for the person who caused it. Any other error is our bug. */
export class Refusal extends ExplainedError {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    phrase: Phrase,
  ) {
    super(phrase);
  }
}

/** Somebody's value, made short and safe to stand in a one-line message. */
export function quote(value: string): string;
export function quote(value: unknown): Phrase;
export function quote(value: unknown): Phrase {
  if (typeof value === 'object' && value !== null) return say(Array.isArray(value) ? 'a-list' : 'a-group');
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export const unknown = (what: Messages['unknown']['what'], value: unknown, valid: readonly string[]): Refusal =>
  new Refusal('wrong-use', say('unknown', { what, value: quote(value), valid }));

/** For a value that the rules guarantee to be there. */
export function sure<Value>(value: Value | undefined | null): Value {
  if (value === undefined || value === null) throw new Error('A value that the rules guarantee is missing.');
  return value;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** What an error says, to be passed on within another message. */
export const phraseOf = (error: unknown): Phrase => (error instanceof ExplainedError ? error.phrase : messageOf(error));
