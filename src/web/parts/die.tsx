import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';

const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die within a drawing, 40 across: with pips, or with a numeral where it shows more than 6. */
const Pips = ({ face }: { face: number }): ReactNode => (
  <>
    <rect x="1" y="1" width="38" height="38" rx="8" />
    {PIPS[face - 1]?.map((pip) => (
      <circle key={pip} cx={10 + (pip % 3) * 10} cy={10 + Math.floor(pip / 3) * 10} r="3.6" />
    )) ?? (
      <text x="20" y="28">
        {face}
      </text>
    )}
  </>
);

export const Die = ({ face, className = '' }: { face: number; className?: string }): ReactNode => (
  <svg className={`die ${className}`} viewBox="0 0 40 40" data-sound="dice" role="img" aria-label={t('die', { face })}>
    <Pips face={face} />
  </svg>
);
