// The numbers in a file that the lab can sweep, each found by its path.

import { quote, Refusal } from '../errors.ts';
import type { FileNumber } from '../game.ts';
import { copy } from '../lists.ts';
import { say } from '../messages/index.ts';

export type NumberPath = NonNullable<FileNumber['path']>;
export type Limits = readonly [min: number, max: number];

/** A copy with another value at this path. Any groups on the way that are missing are added. */
export function withValue<Content>(content: Content, path: NumberPath, value: unknown): Content {
  const changed = copy(content);
  let group = changed as Record<string | number, unknown>;
  for (const key of path.slice(0, -1)) {
    group[key] ??= {};
    group = group[key] as typeof group;
  }
  group[path.at(-1) ?? ''] = value;
  return changed;
}

/** Gives a function that describes one number of this content: as a list of it, which is empty if it has no value. */
export const numbersIn =
  <Content>(content: Content) =>
  (name: string, path: NumberPath, value: unknown, [min, max]: Limits): FileNumber<Content>[] =>
    typeof value === 'number' ? [{ name, path, value, min, max, set: (to) => withValue(content, path, to) }] : [];

/** Refuses a value that the number cannot have. */
export function checkedValue({ name, min, max }: FileNumber, value: unknown): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Refusal('wrong-use', say('number-out-of-range', { name, min, max, value: quote(value) }));
}
