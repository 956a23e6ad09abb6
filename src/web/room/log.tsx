import { type ReactNode, useEffect, useRef, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import { words } from '../../engine/language/words.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import { sumsOf, textOf } from '../../engine/match/log.ts';
import { labelledSum } from '../../engine/sum.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { LogEntryText } from '../parts/log-entry-text.tsx';
import { useSize } from '../parts/screen.ts';
import { Sheet } from '../tables/places.tsx';

type Entries = readonly LogEntry[];

const PAGE = 120;

interface Line {
  place: number;
  entry: LogEntry;
  times: number;
}

/** The last entries. Of the steps of one walk only the last is shown, and like entries in a row are counted. */
function tail(log: Entries, length: number): Line[] {
  const lines: Line[] = [];
  for (let place = Math.max(0, log.length - length); place < log.length; place++) {
    const [entry, last] = [sure(log[place]), lines.at(-1)];
    if (entry.passing && log[place + 1]?.passing === entry.passing) continue;
    if (last && !entry.sums && textOf(last.entry) === textOf(entry)) last.times++;
    else lines.push({ place, entry, times: 1 });
  }
  return lines;
}

const timesWords = (times: number): string => (times > 1 ? ` ${t('repeated', { times })}` : '');

function Entry({ entry }: { entry: LogEntry }): ReactNode {
  const sums = sumsOf(entry).map(labelledSum).map(words);
  if (sums.length === 0) return <LogEntryText entry={entry} />;
  return (
    <details>
      <summary>{textOf(entry)}</summary>
      {sums.map((sum) => (
        <small key={sum}>{sum}</small>
      ))}
    </details>
  );
}

function Log({ log }: { log: Entries }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const ref = useRef<HTMLDivElement>(null);
  const { length } = log;
  const { height } = useSize(ref);
  useEffect(() => {
    if (length > 0) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [length, height]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus
    <div ref={ref} tabIndex={0} role="log" aria-live="off" aria-label={t('log-region')}>
      {length > shown && <Button onClick={() => setShown(shown + 4 * PAGE)}>{t('show-earlier')}</Button>}
      {tail(log, shown).map(({ place, entry, times }) => (
        <div key={place} className={entry.heading ? 'entry heading' : 'entry'}>
          <Entry entry={entry} />
          {timesWords(times)}
        </div>
      ))}
    </div>
  );
}

export const LogSheet = ({ log }: { log: Entries }): ReactNode => (
  <Sheet id="log" label={t('log')} picture={icon('scroll-quill')} className="log parchment">
    <Log log={log} />
  </Sheet>
);

/** The last lines of the log. */
export function Latest({ log, lines }: { log: Entries; lines: number }): ReactNode {
  return (
    <div className="latest">
      {tail(log, 40)
        .slice(-lines)
        .map(({ place, entry, times }) => (
          <p key={place}>
            {textOf(entry)}
            {timesWords(times)}
          </p>
        ))}
    </div>
  );
}
