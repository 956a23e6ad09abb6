// Opening a match, however long the server is away.
import { useEffect, useState } from 'react';
import type { PlayerReport, Push } from '../../../engine/online.ts';
import { loadTable } from '../../tables/index.ts';
import type { TableModule } from '../../tables/table.ts';
import { adoptStoredTokens } from '../keys/seat-tokens.ts';
import { askOnce, isPassing, matchPath, sleep } from './api.ts';
import { OnlineSession } from './session.ts';

const RETRY_MILLIS = 2000;

export interface Opened {
  table: TableModule;
  session: OnlineSession;
  /** Whether this browser began the match and left every seat to others. */
  isHost: boolean;
}

async function isHostOf(id: string, { mine, outcome }: Push): Promise<boolean> {
  if (outcome || Object.keys(mine).length > 0) return false;
  return (await askOnce<PlayerReport>('player')).matches.some((match) => match.id === id && !match.left);
}

async function open(id: string, reopen: () => void): Promise<Opened> {
  await adoptStoredTokens();
  const first = await askOnce<Push>(matchPath(id, '/news'));
  const [table, isHost] = await Promise.all([loadTable(first.game), isHostOf(id, first)]);
  return { table, isHost, session: new OnlineSession(id, table.game, first, reopen) };
}

/** A lasting failure goes to the nearest error boundary. */
export function useOpened(id: string, reopen: () => void): { opened?: Opened; isLost?: boolean } {
  const [state, setState] = useState<{ opened?: Opened; isLost?: boolean; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    async function keepTrying(): Promise<OnlineSession | undefined> {
      while (isWanted) {
        try {
          const opened = await open(id, reopen);
          setState({ opened });
          return opened.session;
        } catch (error) {
          if (!isPassing(error)) return void setState({ error });
          setState({ isLost: true });
          await sleep(RETRY_MILLIS);
        }
      }
      return undefined;
    }
    const opening = keepTrying();
    return () => {
      isWanted = false;
      void opening.then((session) => session?.close());
    };
  }, [id, reopen]);
  if (state.error) throw state.error;
  return state;
}
