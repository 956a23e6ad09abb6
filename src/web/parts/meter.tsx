import type { ReactNode } from 'react';
import { Change } from './change.tsx';

/** A bar that is also a number. */
export function Meter({ label, value, most }: { label: string; value: number; most: number }): ReactNode {
  const shown = Math.max(0, value);
  return (
    <span className="meter" role="img" aria-label={`${label}: ${shown} of ${most}`}>
      <span className="bar" style={{ width: `${(100 * shown) / most}%` }} />
      <b>
        {shown} / {most}
      </b>
      <Change value={value} />
    </span>
  );
}
