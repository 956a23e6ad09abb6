import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { ChancePoint } from '../../../bots/win-chances.ts';
import { messageOf } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { fingerprint, type History } from '../../../engine/match/record.ts';
import { startBotThread } from '../../session/bots.ts';

export interface Estimates {
  points: ChancePoint[];
  done: boolean;
  failure?: string;
}

const NONE_YET: Estimates = { points: [], done: false };

/** Kept so that the replay of a game that has just ended need not work them out again. */
let latest: { key: string; estimates: Estimates } | undefined;

/** A seat's chances through a game, filling in from a thread of their own that ends when the page is left. */
export function useEstimates(history: History, seat: Seat): Estimates {
  const [estimates, setEstimates] = useState(NONE_YET);
  useEffect(() => {
    const key = fingerprint([history.game, history.steps.length, history.state, history.outcome, seat]);
    setEstimates(latest?.key === key ? latest.estimates : NONE_YET);
    if (latest?.key === key) return undefined;
    const thread = startBotThread();
    let wanted = true;
    let ended = false;
    // Progress comes by a channel of its own, and so may be overtaken by the result.
    const onProgress = (points: ChancePoint[]): void => {
      if (wanted && !ended) setEstimates({ points, done: false });
    };
    const end = (result: Estimates): void => {
      ended = true;
      thread.end();
      if (!result.failure) latest = { key, estimates: result };
      if (wanted) setEstimates(result);
    };
    thread
      .call((remote) => remote.chances(history, seat, proxy(onProgress)))
      .then(
        (points) => end({ points, done: true }),
        (error) => end({ points: [], done: true, failure: messageOf(error) }),
      );
    return () => {
      wanted = false;
      thread.end();
    };
  }, [history, seat]);
  return estimates;
}
