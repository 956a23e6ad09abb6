import type { ReactNode } from 'react';
import { nextRelease } from '../release.ts';
import { useStore } from '../store.ts';

export function ReleaseOffer(): ReactNode {
  const load = useStore(nextRelease);
  if (!load) return null;
  return (
    <button type="button" className="primary" onClick={load}>
      Load the new release
    </button>
  );
}
