// Plays the moves of one click or tap in order, each for its own seat, and only while they are legal.

import { useEffect, useState } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Phrase } from '../../engine/language/message.ts';
import type { LogEntry } from '../../engine/match/log.ts';
import type { Session, Snapshot } from '../session/session.ts';
import { onNews } from '../session/session.ts';
import { pause } from '../settings.ts';
import type { NextOrder, Order, Seated } from '../tables/table.ts';

/** How long a piece takes for one step of a walk, as a share of the time for a roll. */
const STEP = 0.25;

export interface Warning {
  text: Phrase;
  position: number;
  answer(goesOn: boolean): void;
}

/** Resolves when the seat is asked again, or somebody else has done something since it gave the order. */
function askedAgain({ snapshot }: Session, seat: Seat, heard: number): Promise<boolean> {
  return new Promise((done) => {
    const check = (): void => {
      const { view, log, moves, toMove, outcome } = snapshot.get();
      const isOvertaken = view.seat === seat && log.slice(heard).some((entry) => entry.seat !== seat);
      const hasLapsed = outcome !== undefined || isOvertaken;
      if (!hasLapsed && !(toMove.includes(seat) && moves[seat]?.length)) return;
      stop();
      done(!hasLapsed);
    };
    const stop = snapshot.subscribe(check);
    check();
  });
}

const asksThisDevice = ({ toMove, moves }: Snapshot): boolean => toMove.some((seat) => moves[seat]?.length);

/** Resolves when this device is asked and the scenes are over. It is false if the game or the run has ended first. */
async function isAskedInTime({ snapshot, pace }: Session, stopped: AbortSignal): Promise<boolean> {
  const isOver = (): boolean => {
    const { outcome, cover } = snapshot.get();
    return stopped.aborted || outcome !== undefined || cover !== undefined;
  };
  const isAsked = (): boolean => asksThisDevice(snapshot.get());
  while (!isOver() && !(isAsked() && pace.queue.isEmpty)) {
    await snapshot.until(() => isOver() || isAsked());
    await pace.queue.played();
  }
  return !isOver();
}

async function letItWalk({ snapshot }: Session): Promise<void> {
  if (snapshot.get().log.at(-1)?.passing !== undefined) await pause(STEP);
}

interface Playing {
  play: Seated['play'];
  /** While a touch is being played out, nothing else can be. */
  isBusy: boolean;
  playOn: Seated['playOn'];
  /** While `playOn` is under way, this ends it. */
  stop: (() => void) | undefined;
  warning: Warning | undefined;
}

export function usePlayMoves(session: Session, { view, position }: Snapshot): Playing {
  const [isBusy, setBusy] = useState(false);
  const [warning, setWarning] = useState<Warning>();
  const [run, setRun] = useState<AbortController>();
  useEffect(() => () => run?.abort(), [run]);
  // A warning about one position cannot be answered in another.
  if (warning && warning.position !== position) {
    setWarning(undefined);
    setBusy(false);
    setRun(undefined);
  }

  async function isConfirmed(move: string, seat: Seat): Promise<boolean> {
    const now = session.snapshot.get();
    const text = session.game.warning?.({ ...now.view, seat }, move);
    if (!text) return true;
    const goesOn = await new Promise<boolean>((answer) => setWarning({ text, position: now.position, answer }));
    setWarning(undefined);
    return goesOn;
  }

  async function playAll(orders: Order[], toucher: Seat): Promise<void> {
    let heard = 0;
    for (const [index, { move, seat = toucher, afterOthers }] of orders.entries()) {
      setBusy(!afterOthers && orders.length > 1);
      if (afterOthers && !(await askedAgain(session, seat, heard))) return;
      await session.pace.queue.played();
      const { moves, log } = session.snapshot.get();
      if (!moves[seat]?.includes(move) || !(await isConfirmed(move, seat))) return;
      setBusy(orders.length > 1);
      heard = log.length;
      if (!(await session.act({ seat, move }, index > 0))) return;
      if (index < orders.length - 1) await letItWalk(session);
    }
  }

  async function playWhileGiven(next: NextOrder, stopped: AbortSignal, isForOneTurn: boolean): Promise<void> {
    const news: LogEntry[] = [];
    const stopListening = onNews(session, (entries) => news.push(...entries));
    for (let count = 0; await isAskedInTime(session, stopped); count++) {
      const { view, moves, toMove, position } = session.snapshot.get();
      const order = await next({ view, movesBySeat: moves, toMove, news: news.splice(0) });
      if (!order || stopped.aborted || position !== session.snapshot.get().position) break;
      const { move, seat = view.seat ?? '' } = order;
      if (!moves[seat]?.includes(move) || !(await isConfirmed(move, seat))) break;
      if (!(await session.act({ seat, move }, count > 0))) break;
      if (isForOneTurn && !asksThisDevice(session.snapshot.get())) break;
      await letItWalk(session);
    }
    stopListening();
  }

  const playOn: Seated['playOn'] = (next, isForOneTurn = false) => {
    if (isBusy || run) return;
    const started = new AbortController();
    setRun(started);
    void playWhileGiven(next, started.signal, isForOneTurn).finally(() =>
      setRun((now) => (now === started ? undefined : now)),
    );
  };

  const play: Seated['play'] = (some, seat = view.seat ?? '') => {
    if (isBusy || run) return;
    const orders = [some].flat().map((order) => (typeof order === 'string' ? { move: order } : order));
    void playAll(orders, seat).finally(() => orders.length > 1 && setBusy(false));
  };
  return { play, playOn, isBusy: isBusy || run !== undefined, stop: run && (() => setRun(undefined)), warning };
}
