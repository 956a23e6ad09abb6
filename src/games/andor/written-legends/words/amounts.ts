// Numbers that depend on the size of the party, in words.
import type { Message } from '../../../../engine/language/message.ts';
import { amountFor, stepsOf } from '../amounts.ts';
import type { Amount } from '../file/fields.ts';
import { say } from '../messages/index.ts';

/** For a party of unknown size it names every number, as a printed card must. */
export function amountWords(amount: Amount, heroes: number | undefined): number | Message {
  if (typeof amount === 'number' || heroes !== undefined || stepsOf(amount).length === 1)
    return amountFor(amount, heroes ?? 0);
  const steps = stepsOf(amount);
  const [parties, values] = [steps.map(([from]) => from), steps.map(([, value]) => value)];
  return say('amount-by-party', { values: values.join('/'), parties: parties.join('/') });
}

/** The arguments for an amount that stands before a noun. `count` is its largest number, which selects the plural. */
export function counted(amount: Amount, heroes: number | undefined): { amount: number | Message; count: number } {
  const shown = amountWords(amount, heroes);
  return { amount: shown, count: typeof shown === 'number' ? shown : Math.max(...Object.values(amount)) };
}
