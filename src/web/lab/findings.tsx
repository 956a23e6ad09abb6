import type { ReactNode } from 'react';
import type { Section } from '../../lab/findings.ts';
import { formatRate, type Rate } from '../../lab/rates.ts';
import { Button } from '../parts/button.tsx';

type Opening = (run: number, game: number) => void;

/** A longer list is folded, and split where it has several settings. */
const MOST_UNFOLDED = 14;

const percent = (share: number): string => `${100 * share}%`;

function Rates({ rows, onOpen }: { rows: Rate[]; onOpen: Opening }): ReactNode {
  return (
    <ul className="plain-list rates">
      {[...rows.entries()].map(([place, row]) => {
        const { label, count, of, rate, low, high, example } = row;
        return (
          <li key={place}>
            <span className="label">{label}</span>
            <svg aria-hidden="true">
              <rect width={percent(rate)} height="100%" />
              {of > 0 && <line x1={percent(low)} x2={percent(high)} y1="50%" y2="50%" />}
            </svg>
            <span className="figure">
              <b>{formatRate(row)}</b> <small>{`${count} of ${of}`}</small>
            </span>
            {example && (
              <Button aria-label={`See one: ${label}`} onClick={() => onOpen(...example)}>
                See one
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  section: Section;
  /** Of each setting. */
  labels: Map<string, string>;
  onOpen: Opening;
}

export function Finding({ section: { title, rows }, labels, onOpen }: Props): ReactNode {
  const isShort = title.startsWith('Wins') || rows.length <= MOST_UNFOLDED;
  return (
    <section className="parchment panel" aria-label={title}>
      <h2>{title}</h2>
      {isShort ? (
        <Rates rows={rows} onOpen={onOpen} />
      ) : (
        [...labels].map(([setting, label]) => {
          const own = rows.filter((row) => (row.setting ?? '') === setting);
          const named = own.map((row) => ({
            ...row,
            label: row.label.slice(label === '' ? 0 : label.length + ' · '.length),
          }));
          return (
            <details key={setting}>
              <summary>{label || `All ${own.length}`}</summary>
              <Rates rows={named} onOpen={onOpen} />
            </details>
          );
        })
      )}
    </section>
  );
}
