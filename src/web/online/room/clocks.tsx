// How long the table has been waiting for each person.

import { type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { t } from '../../messages/index.ts';
import { useStore } from '../../store.ts';
import type { OnlineSession } from '../connection/session.ts';
import { leftWords, roundedTime, timeLeft } from '../patience.ts';

/** A shorter wait is not worth a word. */
const QUIET_SECONDS = 10;

export interface Wait {
  seat: Seat;
  /** Both in seconds. */
  waited: number;
  left: number;
}

/** The longest first. A person who plays among bots keeps nobody waiting. */
export function useWaits(session: OnlineSession): Wait[] {
  const { waitingSince, patience, sitters, mine } = useStore(session.latest);
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const isPerson = (seat: Seat): boolean => !sitters[seat]?.bot && !sitters[seat]?.free;
  if (Object.keys(sitters).every((seat) => seat in mine || !isPerson(seat))) return [];
  return Object.entries(waitingSince)
    .filter(([seat]) => isPerson(seat))
    .map(([seat, since]) => {
      const left = timeLeft(patience, since, session.serverTime());
      return { seat, left, waited: patience - left };
    })
    .sort((a, b) => a.left - b.left);
}

export const waitWords = (wait: Wait): string =>
  t('waited', { seconds: roundedTime(Math.max(1, wait.waited)), left: leftWords(wait.left) });

const ownWords = ({ left }: Wait): string => (left > 0 ? leftWords(left) : t('you-are-overdue'));

/** Ends the status line: one's own time, or else the longest wait. */
export function Clock({ session }: { session: OnlineSession }): ReactNode {
  const { mine, toMove } = useStore(session.snapshot);
  const waits = useWaits(session).filter(({ seat }) => toMove.includes(seat));
  const own = waits.find(({ seat }) => mine.includes(seat));
  const wait = own ?? waits[0];
  if (!wait || (wait.waited < QUIET_SECONDS && wait.left > 0)) return null;
  return (
    <small role="timer" className={wait.left < wait.waited / 3 ? 'clock late' : 'clock'}>
      {own ? ownWords(own) : waitWords(wait)}
    </small>
  );
}
