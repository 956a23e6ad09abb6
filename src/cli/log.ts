import { words } from '../engine/language/words.ts';
import type { LogEntry } from '../engine/match/log.ts';
import { sumsOf, textOf } from '../engine/match/log.ts';
import { labelledSum } from '../engine/sum.ts';
import { plainText } from '../engine/text.ts';

export function printLog(entries: LogEntry[]): void {
  const lines = entries.flatMap((entry) => [
    ...textOf(entry).split('\n').map(plainText),
    ...sumsOf(entry)
      .filter(({ terms }) => terms.length > 1)
      .map((sum) => `    ${plainText(words(labelledSum(sum)))}`),
  ]);
  if (lines.length > 0) console.log(lines.join('\n'));
}
