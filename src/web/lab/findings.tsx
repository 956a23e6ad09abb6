import { barX, ruleY } from '@observablehq/plot';
import type { ReactNode } from 'react';
import type { Section } from '../../lab/findings.ts';
import { formatRate } from '../../lab/reports.ts';
import { Plot } from '../parts/plot.tsx';

export function Finding({
  section: { title, rows },
  onOpen,
}: {
  section: Section;
  onOpen(run: number, game: number): void;
}): ReactNode {
  const room = innerWidth < 700 ? 22 : 44;
  const short = (place: number): string => {
    const label = rows[place]?.label ?? '';
    return label.length > room ? `${label.slice(0, room / 2)}…${label.slice(1 - room / 2)}` : label;
  };
  const y = (_: unknown, place: number): number => place;
  const marks = [
    barX(rows, { y, x: 'rate', fill: '#d9a441' }),
    ruleY(rows, { y, x1: 'low', x2: 'high', strokeWidth: 2 }),
  ];
  return (
    <section className="parchment panel" aria-label={title}>
      <h2>{title}</h2>
      <Plot
        label={`${title}, with 95% intervals`}
        options={{
          height: 30 + 20 * rows.length,
          marginLeft: 6.4 * room,
          marginTop: 0,
          x: { label: null, tickFormat: '%', grid: true, zero: true, ticks: 4 },
          y: { type: 'band', label: null, tickFormat: short },
          marks,
        }}
      />
      <details>
        <summary>The figures</summary>
        <ul>
          {rows.map((row, place) => {
            const { label, count, of, example } = row;
            return (
              <li key={`${label} ${rows.slice(0, place).filter((other) => other.label === label).length}`}>
                {label}: <b>{formatRate(row)}</b>, {count} of {of}{' '}
                {example && (
                  <button type="button" onClick={() => onOpen(...example)}>
                    See one
                  </button>
                )}
              </li>
            );
          })}
        </ul>
      </details>
    </section>
  );
}
