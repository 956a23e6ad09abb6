import type { ReactNode } from 'react';
import type { LogEntry } from '../../engine/position.ts';

/** The text of a log entry. One that has a title begins with it, and only that is bold. */
export function Passage({ entry: { text, title } }: { entry: LogEntry }): ReactNode {
  if (typeof title !== 'string') return text;
  return (
    <span className="passage">
      <b>{title}.</b>
      {text.slice(title.length + 1)}
    </span>
  );
}
