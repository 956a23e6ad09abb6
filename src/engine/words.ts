export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}
