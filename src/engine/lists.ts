import { sure } from './errors.ts';

/** Removes the first such item, and says whether there was one. Keeps the order. */
export function remove<Item>(list: Item[], item: Item): boolean {
  let index = list.indexOf(item);
  if (index < 0) return false;
  // Several times faster than splice, which builds a list of what it removed.
  for (const last = list.length - 1; index < last; index++) list[index] = list[index + 1] as Item;
  list.pop();
  return true;
}

/** A copy without these items. Each takes out only the first that is equal to it. */
export function without<Item>(list: readonly Item[], gone: readonly Item[]): Item[] {
  const left = list.slice();
  for (const item of gone) remove(left, item);
  return left;
}

/** The first item with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  let found = items[0];
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top) {
      top = value;
      found = item;
    }
  }
  return sure(found);
}

export function total<Item>(items: readonly Item[], amount: (item: Item) => number = Number): number {
  let sum = 0;
  for (const item of items) sum += amount(item);
  return sum;
}

/** From `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let n = first; n <= last; n++) numbers.push(n);
  return numbers;
}

export const keysOf = <Key extends string>(entries: Partial<Record<Key, unknown>>): Key[] =>
  Object.keys(entries) as Key[];

/** A deep copy of plain JSON; much faster than structuredClone. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  const copied = { ...value };
  for (const key in copied) {
    const field = copied[key];
    if (typeof field === 'object' && field !== null) copied[key] = copy(field);
  }
  return copied;
}

/** A record with the same keys, and each value changed. */
export const mapValues = <Key extends string, Value, Changed>(
  record: Record<Key, Value>,
  change: (value: Value) => Changed,
): Record<Key, Changed> =>
  Object.fromEntries(keysOf(record).map((key) => [key, change(record[key])])) as Record<Key, Changed>;
