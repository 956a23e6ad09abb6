import type { Message, Phrase } from './language/message.ts';
import { say } from './messages/index.ts';

/** A sum that can be shown with its terms: `12 DX − 4 chainmail + 2 side = 10`. */
export interface Sum<Words extends Phrase = Phrase> {
  label: Words;
  terms: Term<Words>[];
  total: number;
}

export type Term<Words extends Phrase = Phrase> = [amount: number, why: Words];

export function amountOf(terms: Term[]): number {
  let sum = 0;
  for (const term of terms) sum += term[0];
  return sum;
}

/** Terms of 0 are left out, except the first. */
export function sumOf(label: Phrase, terms: Term[]): Sum {
  return {
    label,
    terms: terms.filter(([amount], index) => amount !== 0 || index === 0).map(([amount, why]) => [amount + 0, why]),
    total: amountOf(terms),
  };
}

/** The same sum, with its label and the names of its terms changed. */
export const mapSum = <Words extends Phrase>(sum: Sum, change: (phrase: Phrase) => Words): Sum<Words> => ({
  label: change(sum.label),
  terms: sum.terms.map(([amount, why]) => [amount, change(why)]),
  total: sum.total,
});

/** As in "4 Axe − 1 Shield = 3". */
export function formatSum({ terms, total }: Sum): Message {
  const parts = terms.map(([amount, why], index) =>
    say('term', { sign: amount < 0 ? 'minus' : index === 0 ? 'none' : 'plus', size: Math.abs(amount), why }),
  );
  return say('sum', { terms: parts, total });
}

/** As in "Damage: 4 Axe − 1 Shield = 3". */
export const labelledSum = (sum: Sum): Message => say('sum-with-label', { label: sum.label, sum: formatSum(sum) });
