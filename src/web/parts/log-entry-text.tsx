import type { ReactNode } from 'react';
import type { LogEntry } from '../../engine/match/log.ts';

/** The text of a log entry. One that has a title begins with it, and one that has a rule ends with that. */
export function LogEntryText({ entry: { text, title, rule } }: { entry: LogEntry }): ReactNode {
  if (typeof title !== 'string') return text;
  const ending = typeof rule === 'string' ? rule : '';
  return (
    <span className="passage">
      <b>{title}.</b>
      {text.slice(title.length + 1, text.length - ending.length)}
      {ending && <span className="rule">{ending}</span>}
    </span>
  );
}
