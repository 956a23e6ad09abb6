export type RefusalCode = 'wrong-use' | 'illegal-move' | 'bad-record' | 'bad-file';

/** A refusal whose message is written for the person who caused it. Any other error is our bug. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Somebody's value, made short and safe to stand in a one-line message. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a group of fields';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

export function unknown(what: string, value: unknown, valid: readonly string[]): Refusal {
  return new Refusal('wrong-use', `Unknown ${what} ${quote(value)}. Choose from: ${valid.join(', ')}.`);
}

/** For a value that the rules guarantee to be there. */
export function sure<Value>(value: Value | undefined | null): Value {
  if (value === undefined || value === null) throw new Error('A value that the rules guarantee is missing.');
  return value;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
