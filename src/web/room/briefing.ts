import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { SeatView } from '../../engine/game.ts';
import { fingerprint } from '../../engine/match/record.ts';
import type { Briefing } from '../../engine/plans.ts';
import type { Session, Snapshot } from '../session/session.ts';

/** The milliseconds for which a position must stand before it is planned for. This skips the single steps of a walk. */
const SETTLING = 200;

interface Briefed {
  view: SeatView;
  wishes: string;
  briefing?: Briefing;
  failure?: string;
}

/** The latest briefing. One is asked for at a time, and the last stays up until the next has come. */
export function useBriefing(
  session: Session,
  snapshot: Snapshot,
  wanted: boolean,
): Pick<Briefed, 'briefing' | 'failure'> & { fresh: boolean } {
  const { view } = snapshot;
  const wishes = fingerprint(snapshot.wishes);
  const [last, setLast] = useState<Briefed>();
  const asking = useRef(false);
  useEffect(() => {
    if (!wanted || asking.current || (last?.view === view && last.wishes === wishes)) return undefined;
    const timer = setTimeout(async () => {
      asking.current = true;
      const result = await session.brief().then(
        (briefing) => ({ briefing }),
        (error) => ({ briefing: last?.briefing, failure: messageOf(error) }),
      );
      asking.current = false;
      setLast({ view, wishes, ...result });
    }, SETTLING);
    return () => clearTimeout(timer);
  }, [session, wanted, view, wishes, last]);
  const fresh = last?.view === view && last.wishes === wishes;
  return { briefing: last?.briefing, failure: fresh ? last.failure : undefined, fresh };
}
