import type { ReactNode } from 'react';
import { nextRelease, takeRelease } from '../release.ts';
import { useStore } from '../store.ts';

export function ReleaseOffer(): ReactNode {
  const worker = useStore(nextRelease);
  if (!worker) return null;
  return (
    <button type="button" className="primary" onClick={() => takeRelease(worker)}>
      Load the new release
    </button>
  );
}
