import type { ReactNode } from 'react';
import type { Section } from '../../lab/findings.ts';
import { withSettingLabels } from '../../lab/findings.ts';
import { t } from '../../lab/messages/index.ts';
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
              <b>{formatRate(row)}</b> <small>{t('count-of', { count, of })}</small>
            </span>
            {example && (
              <Button aria-label={t('see-one-of', { label })} onClick={() => onOpen(...example)}>
                {t('see-one')}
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
  /** The label of each setting. */ settings: Map<string, string>;
  onOpen: Opening;
}

export function Finding({ section: { kind, title, rows }, settings, onOpen }: Props): ReactNode {
  const isShort = kind === 'wins' || kind === 'wins-by-bot' || rows.length <= MOST_UNFOLDED;
  return (
    <section className="parchment panel" aria-label={title}>
      <h2>{title}</h2>
      {isShort ? (
        <Rates rows={withSettingLabels(rows, settings)} onOpen={onOpen} />
      ) : (
        [...settings].map(([setting, label]) => {
          const own = rows.filter((row) => (row.setting ?? '') === setting);

          return (
            <details key={setting}>
              <summary>{label || t('all-rows', { count: own.length })}</summary>
              <Rates rows={own} onOpen={onOpen} />
            </details>
          );
        })
      )}
    </section>
  );
}
