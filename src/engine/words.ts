export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** In the largest unit that fits, rounded down. */
export function duration(seconds: number): string {
  const [unit, size] = TIME_UNITS.find(([, length]) => seconds >= length) ?? ['second', 1];
  return Math.max(0, Math.floor(seconds / size)).toLocaleString('en', { style: 'unit', unit, unitDisplay: 'long' });
}

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;
const LIST_FORMATS: Partial<Record<string, Intl.ListFormat>> = {};

/** As in "a, b and c". */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  LIST_FORMATS[joiner] ??= new Intl.ListFormat('en-GB', { type: LIST_TYPES[joiner] });
  return LIST_FORMATS[joiner].format(items.map(String));
}
