import { type ReactNode, useState } from 'react';
import { signed } from '../../engine/words.ts';

/** By how much a number last changed, and how often it has. */
function useChange(value: number): { by: number; times: number } {
  const [last, setLast] = useState({ value, by: 0, times: 0 });
  if (last.value !== value) setLast({ value, by: value - last.value, times: last.times + 1 });
  return last;
}

/** Floats up from whatever holds it, each time that the number changes. */
export function Change({ value }: { value: number }): ReactNode {
  const { by, times } = useChange(value);
  if (by === 0) return null;
  return (
    <span key={times} className={by < 0 ? 'change loss' : 'change gain'} aria-hidden="true">
      {signed(by)}
    </span>
  );
}
