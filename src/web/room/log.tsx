import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { LogEntry } from '../../engine/position.ts';
import { formatSum } from '../../engine/sum.ts';
import { Passage } from '../parts/passage.tsx';

type Entries = readonly LogEntry[];

const PAGE = 120;

/** The last entries, each with its place in the log. Of the steps of one walk, only the last is shown. */
const tail = (log: Entries, length: number): [number, LogEntry][] =>
  log
    .slice(-length)
    .map((entry, index, some) => [log.length - some.length + index, entry] as [number, LogEntry])
    .filter(([place, { passing }]) => !passing || log[place + 1]?.passing !== passing);

function Entry({ entry }: { entry: LogEntry }): ReactNode {
  const { text, sums } = entry;
  if (!sums?.length) return <Passage entry={entry} />;
  return (
    <details>
      <summary>{text}</summary>
      {sums.map((sum) => (
        <small key={sum.label}>
          {sum.label}: {formatSum(sum)}
        </small>
      ))}
    </details>
  );
}

export function Log({ log }: { log: Entries }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  const ref = useRef<HTMLDivElement>(null);
  const { length } = log;
  useEffect(() => {
    if (length > 0) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [length]);
  return (
    <section className="log parchment" aria-label="Log">
      <h2>The tale so far</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard's focus */}
      <div ref={ref} tabIndex={0} role="log" aria-live="polite" aria-label="What has happened">
        {length > shown && (
          <button type="button" onClick={() => setShown(shown + 4 * PAGE)}>
            Show earlier
          </button>
        )}
        {tail(log, shown).map(([place, entry]) => (
          <div key={place} className={entry.heading ? 'entry heading' : 'entry'}>
            <Entry entry={entry} />
          </div>
        ))}
      </div>
    </section>
  );
}

/** What has just happened, for where the log is out of sight. */
export function Latest({ log, length = 3 }: { log: Entries; length?: number }): ReactNode {
  return (
    <div className="latest" aria-hidden="true">
      {tail(log, 20)
        .slice(-length)
        .map(([place, { text }]) => (
          <p key={place}>{text}</p>
        ))}
    </div>
  );
}
