import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { Change } from './change.tsx';

interface Props {
  label: string;
  value: number;
  most: number;
  mayBeLess?: boolean | undefined;
}

/** A bar that is also a number. */
export function Meter({ label, value, most, mayBeLess }: Props): ReactNode {
  const shown = Math.max(0, value);
  return (
    <span className="meter" role="img" aria-label={t(mayBeLess ? 'meter-at-most' : 'meter', { label, shown, most })}>
      <span className="bar" style={{ width: `${(100 * shown) / most}%` }} />
      <b>
        {mayBeLess && '≤'}
        {shown} / {most}
      </b>
      <Change value={value} />
    </span>
  );
}
