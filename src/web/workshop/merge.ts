// A three-way merge of JSON values. It joins the changes of two tabs, and lets Undo take back one change while keeping
// later ones.
import { diffArrays } from 'diff';
import { isGroup } from '../../engine/files/schema.ts';
import { fingerprint } from '../../engine/match/record.ts';

class Conflict extends Error {}

export const isSameValue = (one: unknown, other: unknown): boolean =>
  one === other || fingerprint(one) === fingerprint(other);

const linesOf = (text: string): string[] => text.split('\n');

/** Whether one is likely the other, edited: they share at least half of their parts. */
function areAlike(one: unknown, other: unknown): boolean {
  const partsOf = (value: unknown): string[] =>
    typeof value === 'string' ? (value.match(/\S+/g) ?? []) : Object.entries(value ?? {}).map(fingerprint);
  const [parts, others] = [partsOf(one), new Set(partsOf(other))];
  return parts.length > 0 && 2 * parts.filter((part) => others.has(part)).length >= Math.max(parts.length, others.size);
}

/** What has become of each item of a list, and what was put in before it. The last entry stands for the list's end. */
type Fates = { item?: unknown; before: unknown[] }[];

function fatesOf(base: unknown[], changed: unknown[]): Fates {
  const fates: Fates = [...base, undefined].map(() => ({ before: [] }));
  let [from, to] = [0, 0];
  /** Up to these places, the old items have been replaced by the new. Those that match in turn count as edited. */
  function replaceUpTo(fromEnd: number, toEnd: number): void {
    const areAsMany = fromEnd - from === toEnd - to;
    for (const item of changed.slice(to, toEnd)) {
      const skipped = areAsMany ? 0 : base.slice(from, fromEnd).findIndex((old) => areAlike(old, item));
      if (skipped < 0) fates[from]?.before.push(item);
      else {
        Object.assign(fates[from + skipped] ?? {}, { item });
        from += skipped + 1;
      }
    }
    [from, to] = [fromEnd, toEnd];
  }
  let [fromEnd, toEnd] = [0, 0];
  for (const { count, added, removed } of diffArrays(base.map(fingerprint), changed.map(fingerprint))) {
    const isKept = !added && !removed;
    if (isKept) replaceUpTo(fromEnd, toEnd);
    if (!added) fromEnd += count;
    if (!removed) toEnd += count;
    if (isKept) replaceUpTo(fromEnd, toEnd);
  }
  replaceUpTo(fromEnd, toEnd);
  return fates;
}

function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const others = fatesOf(base, theirs);
  return fatesOf(base, mine).flatMap((own, place) => {
    const { item, before = [] } = others[place] ?? {};
    const merged = mergeValues(base[place], own.item, item);
    const added = isSameValue(own.before, before) ? before : [...own.before, ...before];
    return merged === undefined ? added : [...added, merged];
  });
}

/** A line changes as a whole. Two changes within one could join into something that neither has written. */
function mergeTexts(base: string, mine: string, theirs: string): string {
  if (![base, mine, theirs].some((text) => text.includes('\n'))) throw new Conflict();
  return mergeLists(linesOf(base), linesOf(mine), linesOf(theirs)).join('\n');
}

type Group = Record<string, unknown>;

function mergeGroups(base: Group, mine: Group, theirs: Group): Group {
  const haveMyKeysChanged = !isSameValue(Object.keys(base), Object.keys(mine));
  const keys = Object.keys(haveMyKeysChanged ? { ...mine, ...theirs, ...base } : { ...theirs, ...mine });
  const fields = keys.map((key) => [key, mergeValues(base[key], mine[key], theirs[key])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** A list of numbers is a hex, which changes as a whole. */
const isList = (value: unknown): value is unknown[] => Array.isArray(value) && typeof value[0] !== 'number';

const isListOfParts = (value: unknown): boolean => isList(value) && value.every((item) => typeof item === 'object');

/** `undefined` is a value that is not there. */
function mergeValues(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSameValue(base, mine)) return theirs;
  if (isSameValue(base, theirs) || isSameValue(mine, theirs)) return mine;
  if (isList(base) && isList(mine) && isList(theirs)) {
    // The cells of a row stay in their columns.
    const isARow = [mine, theirs].every(({ length }) => length === base.length) && typeof base[0] === 'string';
    return isARow
      ? base.map((cell, column) => mergeValues(cell, mine[column], theirs[column]))
      : mergeLists(base, mine, theirs);
  }
  if (isGroup(base) && isGroup(mine) && isGroup(theirs)) return mergeGroups(base, mine, theirs);
  // The builder leaves out an empty list of hexes, and a group of such lists. One tab may fill what the other empties.
  const there = [base, mine, theirs].filter((value) => value !== undefined);
  if (there.every(isListOfParts)) return mergeValues(base ?? [], mine ?? [], theirs ?? []);
  if (there.every((value) => isGroup(value) && Object.values(value).every(isListOfParts)))
    return mergeValues(base ?? {}, mine ?? {}, theirs ?? {});
  if (typeof base === 'string' && typeof mine === 'string' && typeof theirs === 'string')
    return mergeTexts(base, mine, theirs);
  throw new Conflict();
}

/** `theirs`, with the change from `base` to `mine` made to it too. Nothing where both have changed the same thing. */
export function merge<Value>(base: Value, mine: Value, theirs: Value): Value | undefined {
  try {
    return mergeValues(base, mine, theirs) as Value;
  } catch (error) {
    if (error instanceof Conflict) return undefined;
    throw error;
  }
}
