import type { LogEntry } from '../engine/match/log.ts';
import { formatSum } from '../engine/sum.ts';
import { plainText } from '../engine/text.ts';

export function printLog(entries: LogEntry[]): void {
  const lines = entries.flatMap(({ text, sums = [] }) => [
    ...text.split('\n').map(plainText),
    ...sums.filter(({ terms }) => terms.length > 1).map((sum) => `    ${plainText(`${sum.label}: ${formatSum(sum)}`)}`),
  ]);
  if (lines.length > 0) console.log(lines.join('\n'));
}
