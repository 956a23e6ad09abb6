import { type ReactNode, useEffect, useState } from 'react';
import type { Report } from '../../engine/online.ts';
import { listed } from '../../engine/words.ts';
import { Confirm } from '../parts/dialog.tsx';
import { href } from '../route.ts';
import { useStore } from '../store.ts';
import { TABLES } from '../tables/index.ts';
import { ask, tokens } from './api.ts';

const NO_LOG = `?since=${2 ** 31 - 1}`;

function standing({ outcome, toMove, mine, sitters }: Report): string {
  if (outcome) return outcome.reason;
  return toMove.some((seat) => seat in mine)
    ? '● Your move'
    : `Waiting for ${listed(toMove.map((seat) => sitters[seat]?.name || 'a friend'))}`;
}

function Match({ id, onForget }: { id: string; onForget(): void }): ReactNode {
  const [report, setReport] = useState<Report | Error>();
  useEffect(() => {
    const look = (): void => void (document.hidden || ask<Report>(id, NO_LOG).then(setReport, setReport));
    const timer = setInterval(look, 20_000);
    look();
    return () => clearInterval(timer);
  }, [id]);
  const known = report instanceof Error ? undefined : report;
  return (
    <li className="row">
      <span>
        <b>{TABLES.find((table) => table.id === known?.game)?.title ?? 'A match'}</b> ·{' '}
        {known ? standing(known) : ((report as Error | undefined)?.message ?? '…')}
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
  const [doomed, setDoomed] = useState<string>();
  if (Object.keys(held).length === 0) return null;
  return (
    <section className="panel shelf" aria-label="My games online">
      <h2>My games online</h2>
      <ul>
        {Object.keys(held)
          .reverse()
          .map((id) => (
            <Match key={id} id={id} onForget={() => setDoomed(id)} />
          ))}
      </ul>
      {doomed && (
        <Confirm
          title="Forget this match?"
          text="This browser loses its seat for good."
          yes="Forget"
          onYes={() => tokens.set(Object.fromEntries(Object.entries(held).filter(([id]) => id !== doomed)))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
