import type { ReactNode } from 'react';

/** A bar that is also a number. */
export function Meter({ label, value, most }: { label: string; value: number; most: number }): ReactNode {
  return (
    <span
      className="meter"
      role="img"
      aria-label={`${label}: ${value} of ${most}`}
      data-explain={`${label}: ${value} of ${most}`}
    >
      <span style={{ width: `${(100 * Math.max(0, value)) / most}%` }} />
      <b>
        {Math.max(0, value)} / {most}
      </b>
    </span>
  );
}
