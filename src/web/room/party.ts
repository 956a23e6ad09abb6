import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../engine/errors.ts';
import type { SeatView } from '../../engine/game.ts';
import { fingerprint } from '../../engine/match/record.ts';
import type { Briefing } from '../../engine/plans.ts';
import type { Session, Snapshot } from '../session/session.ts';
import type { Party } from '../tables/table.ts';
import type { Hints } from './hint.tsx';

/** The milliseconds for which a position must stand before it is planned for. This skips the single steps of a walk. */
const SETTLING = 200;

interface Briefed {
  view: SeatView;
  wishes: string;
  briefing?: Briefing;
  failure?: string;
}

/** The latest briefing. One is asked for at a time, and the last stays up until the next has come. */
function useBriefing(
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

/** The plan and what can be asked of it, while a game that has one is being played. */
export function useParty(session: Session, snapshot: Snapshot, hints: Hints, showBoard: () => void): Party | undefined {
  const { mine, companions, wishes, outcome, teaching } = snapshot;
  // A lesson's own steps are not the plan's.
  const isPlanned = session.game.bot.plans !== undefined && !outcome && !teaching?.isScripted;
  const briefed = useBriefing(session, snapshot, isPlanned);
  if (!isPlanned) return undefined;
  return {
    ...briefed,
    mine,
    companions,
    wishes,
    // A hint from before a wish is no longer the plan's.
    wish(wish) {
      hints.putAway();
      session.wish(wish);
    },
    withdrawWish(seat) {
      hints.putAway();
      session.withdrawWish(seat);
    },
    async doNextJob() {
      showBoard();
      const advice = await hints.ask();
      if (advice) hints.follow(advice);
    },
  };
}
