// Opening a match, retrying for as long as the server cannot be reached.

import pRetry from 'p-retry';
import { useEffect, useState } from 'react';
import type { PlayerReport, Push } from '../../../engine/online.ts';
import { loadCatalogues } from '../../language/catalogues.ts';
import { loadTable } from '../../tables/index.ts';
import type { TableModule } from '../../tables/table.ts';
import { adoptStoredTokens } from '../keys/seat-tokens.ts';
import { askOnce, matchPath, UNTIL_ANSWERED } from './api.ts';
import { OnlineSession } from './session.ts';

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
  const [table, isHost] = await Promise.all([loadTable(first.game), isHostOf(id, first), loadCatalogues(['server'])]);
  return { table, isHost, session: new OnlineSession(id, table.game, first, reopen) };
}

/** A lasting failure goes to the nearest error boundary. */
export function useOpened(id: string, reopen: () => void): { opened?: Opened; isLost?: boolean } {
  const [state, setState] = useState<{ opened?: Opened; isLost?: boolean; error?: unknown }>({});
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function openUntilLeft(): Promise<void> {
      const opened = await open(id, reopen);
      if (signal.aborted) return opened.session.close();
      signal.addEventListener('abort', () => opened.session.close());
      setState({ opened });
    }
    const onFailedAttempt = (): void => void (signal.aborted || setState({ isLost: true }));
    pRetry(openUntilLeft, { ...UNTIL_ANSWERED, maxTimeout: 2000, signal, onFailedAttempt }).catch((error) => {
      if (!signal.aborted) setState({ error });
    });
    return () => leaving.abort();
  }, [id, reopen]);
  if (state.error) throw state.error;
  return state;
}
