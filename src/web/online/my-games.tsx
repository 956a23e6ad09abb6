import { type ReactNode, useEffect, useState } from 'react';
import type { Report } from '../../engine/online.ts';
import { listed } from '../../engine/words.ts';
import { Confirm } from '../parts/dialog.tsx';
import { href } from '../route.ts';
import { useStore } from '../store.ts';
import { TABLES } from '../tables/index.ts';
import { callApi, tokens } from './api.ts';

const NO_LOG = `?since=${2 ** 31 - 1}`;

function statusOf({ outcome, toMove, mine, sitters }: Report): string {
  if (outcome) return outcome.reason;
  return toMove.some((seat) => seat in mine)
    ? '● Your move'
    : `Waiting for ${listed(toMove.map((seat) => sitters[seat]?.name || 'a friend'))}`;
}

function Match({ id, onForget }: { id: string; onForget(): void }): ReactNode {
  const [report, setReport] = useState<Report | Error>();
  useEffect(() => {
    const refresh = (): void => void (document.hidden || callApi<Report>(id, NO_LOG).then(setReport, setReport));
    const timer = setInterval(refresh, 20_000);
    refresh();
    return () => clearInterval(timer);
  }, [id]);
  const known = report instanceof Error ? undefined : report;
  return (
    <li className="row">
      <span>
        <b>{TABLES.find((table) => table.id === known?.game)?.title ?? 'A match'}</b> ·{' '}
        {known ? statusOf(known) : ((report as Error | undefined)?.message ?? '…')}
        <small>{listed([...new Set(Object.values(known?.sitters ?? {}).flatMap(({ name }) => name || []))])}</small>
      </span>
      <a className="button primary" href={href('online', id)}>
        Open
      </a>
      <button type="button" onClick={onForget}>
        Forget
      </button>
    </li>
  );
}

export function MyGames(): ReactNode {
  const held = useStore(tokens);
  const [toRemove, setToRemove] = useState<string>();
  if (Object.keys(held).length === 0) return null;
  return (
    <section className="panel game-list" aria-label="My games online">
      <h2>My games online</h2>
      <ul>
        {Object.keys(held)
          .reverse()
          .map((id) => (
            <Match key={id} id={id} onForget={() => setToRemove(id)} />
          ))}
      </ul>
      {toRemove && (
        <Confirm
          title="Forget this match?"
          text="This browser loses its seat for good."
          yes="Forget"
          onYes={() => tokens.set(Object.fromEntries(Object.entries(held).filter(([id]) => id !== toRemove)))}
          onClose={() => setToRemove(undefined)}
        />
      )}
    </section>
  );
}
