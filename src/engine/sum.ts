/** A sum that can be shown with its terms: `12 DX − 4 chainmail + 2 side = 10`. */
export interface Sum {
  label: string;
  terms: Term[];
  total: number;
}

export type Term = [amount: number, why: string];

export function amountOf(terms: Term[]): number {
  let sum = 0;
  for (const term of terms) sum += term[0];
  return sum;
}

/** Terms of 0 are left out, except the first. */
export function sumOf(label: string, terms: Term[]): Sum {
  return {
    label,
    terms: terms.filter(([amount], index) => amount !== 0 || index === 0).map(([amount, why]) => [amount + 0, why]),
    total: amountOf(terms),
  };
}

export function formatSum({ terms, total }: Sum): string {
  const parts = terms.map(([amount, why], index) => {
    const sign = amount < 0 ? '− ' : index === 0 ? '' : '+ ';
    return `${sign}${Math.abs(amount)} ${why}`;
  });
  return `${parts.join(' ')} = ${String(total).replace('-', '−')}`;
}
