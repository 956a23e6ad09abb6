// Numbers that depend on the size of the party.
import { sure } from '../../../engine/errors.ts';
import type { Amount } from './file/fields.ts';

/** Each size of party that is named, from the smallest, with its number. */
export const stepsOf = (amount: Exclude<Amount, number>): [heroes: number, value: number][] =>
  Object.entries(amount).map(([heroes, value]) => [Number(heroes), value]);

/** A number holds from its size of party on, and the first for smaller ones too. */
export function amountFor(amount: Amount | undefined, heroes: number, usual = 0): number {
  if (typeof amount !== 'object') return amount ?? usual;
  const steps = stepsOf(amount);
  return sure(steps.findLast(([from]) => from <= heroes) ?? steps[0])[1];
}
