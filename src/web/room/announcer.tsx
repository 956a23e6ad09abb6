import { type ReactNode, useLayoutEffect, useState } from 'react';
import { textOf } from '../../engine/match/log.ts';
import { onNews, type Session } from '../session/session.ts';

/** Older lines have been read by now, and are taken out. */
const KEPT = 40;

/** Tells a screen reader each event once. Scenes and the log are silent, and so must a table's notices be. */
export function Announcer({ session }: { session: Session }): ReactNode {
  const [lines, setLines] = useState<{ number: number; text: string }[]>([]);
  useLayoutEffect(() => {
    let count = 0;
    return onNews(session, (news) => {
      const fresh = news.map((entry) => ({ number: count++, text: textOf(entry) }));
      setLines((earlier) => [...earlier.slice(-KEPT), ...fresh]);
    });
  }, [session]);
  return (
    <div className="announcer visually-hidden" aria-live="polite" aria-relevant="additions">
      {lines.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
