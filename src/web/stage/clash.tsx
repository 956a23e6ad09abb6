// A battle as a scene: two sides face each other, the dice roll, each bonus flies into its sum, and the blow lands.

import { range } from '../../engine/lists.ts';
import './clash.css';
import type { ReactNode } from 'react';
import { words } from '../../engine/language/words.ts';
import type { Term } from '../../engine/sum.ts';
import { t } from '../messages/index.ts';
import { type Look, Standing } from '../parts/avatar.tsx';
import { Die } from '../parts/die.tsx';
import { Cue } from './parts.tsx';

/** The moments of a clash, as shares of its time. */
const AT = { terms: 0.14, total: 0.36, blow: 0.44 };

export interface Health {
  before: number;
  after: number;
  most: number;
  /** Such as "Willpower". */
  label: string;
}

export interface Side {
  name: string;
  /** Several, for a party that fights together. */
  looks: Look[];
  health?: Health | undefined;
  /** Its dice or cards. */
  shows?: ReactNode;
  terms?: readonly Term[] | undefined;
  total?: ReactNode;
  result?: 'won' | 'lost' | undefined;
}

/** A die that lights up if it counts, and fades if it does not. */
export const SceneDie = ({
  face,
  counts,
  className = '',
}: {
  face: number;
  counts?: boolean;
  className?: string;
}): ReactNode => (
  <Die face={face} className={`${className} ${counts === undefined ? '' : counts ? 'counted' : 'uncounted'}`} />
);

function HealthBar({ before, after, most, label }: Health): ReactNode {
  const share = (value: number): string => `${(100 * Math.max(0, value)) / Math.max(1, most, before, after)}%`;
  return (
    <div className="health">
      <span className="health-bar" style={{ '--before': share(before), '--after': share(after) }} />
      <span className="health-figure">
        {label} {before}
        {after !== before && <Cue at={AT.blow}>→ {Math.max(0, after)}</Cue>}
      </span>
    </div>
  );
}

function Fighter({ side: { name, looks, health, shows, terms = [], total, result } }: { side: Side }): ReactNode {
  const change = health ? health.after - health.before : 0;
  return (
    <div className={`clash-side ${result ?? ''} ${terms.length > 5 ? 'long-sum' : ''}`}>
      <div className="clash-figures">
        {[...looks.entries()].map(([place, look]) => (
          <Standing key={place} look={look} />
        ))}
        {change !== 0 && (
          <Cue at={AT.blow} className={change < 0 ? 'clash-change loss' : 'clash-change'}>
            {t('change', { by: change })}
          </Cue>
        )}
      </div>
      <h3>{name}</h3>
      <div>{health && <HealthBar {...health} />}</div>
      <div className="clash-shows">{shows}</div>
      <div className="clash-terms">
        {[...terms.entries()].map(([place, [amount, why]]) => (
          <Cue key={place} at={AT.terms + ((AT.total - AT.terms) * place) / terms.length}>
            <b>{place === 0 ? amount : t('change', { by: amount })}</b> {words(why)}
          </Cue>
        ))}
      </div>
      <div>
        {total !== undefined && (
          <Cue at={AT.total} className="clash-total">
            {total}
          </Cue>
        )}
      </div>
    </div>
  );
}

interface Props {
  title?: string | undefined;
  left: Side;
  right: Side;
  /** Who won, in a few words. */
  verdict: string;
  /** Why, and what came of it. */
  children?: ReactNode;
}

const MOST_SQUEEZE = 3;

/** It goes by the layout, which the scene's motion does not change. */
function fitContents(clash: HTMLElement): void {
  const parts = [...clash.children] as HTMLElement[];
  for (const squeeze of range(0, MOST_SQUEEZE)) {
    clash.dataset.squeeze = String(squeeze);
    if (parts.every((part) => part.offsetTop + part.offsetHeight <= clash.clientHeight + 1)) return;
  }
}

/** Fits a clash at each drawing, and whenever its room changes. */
function keepFitted(clash: HTMLDivElement): () => void {
  const watcher = new ResizeObserver(() => fitContents(clash));
  watcher.observe(clash.parentElement ?? clash);
  fitContents(clash);
  return () => watcher.disconnect();
}

export const Clash = ({ title, left, right, verdict, children }: Props): ReactNode => (
  <div className="clash" ref={(clash) => (clash ? keepFitted(clash) : undefined)} style={{ '--blow': AT.blow }}>
    {title && <p className="clash-title">{title}</p>}
    <div className="clash-sides">
      <Fighter side={left} />
      <Fighter side={right} />
    </div>
    <Cue at={AT.blow} className="clash-verdict" sound={(left.result ?? right.result) ? 'blow' : 'miss'}>
      <b>{verdict}</b>
      {children && <span>{children}</span>}
    </Cue>
  </div>
);
