import { type ReactNode, useState } from 'react';
import { t } from '../messages/index.ts';

/** Floats up from whatever holds it, each time that the number changes. */
export function Change({ value }: { value: number }): ReactNode {
  const [last, setLast] = useState({ value, by: 0, times: 0 });
  if (last.value !== value) setLast({ value, by: value - last.value, times: last.times + 1 });
  const { by, times } = last;
  if (by === 0) return null;
  return (
    <span key={times} className={by < 0 ? 'change loss' : 'change gain'} aria-hidden="true">
      {t('change', { by })}
    </span>
  );
}
