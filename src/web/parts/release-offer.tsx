import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { nextRelease } from '../release.ts';
import { useStore } from '../store.ts';
import { Button } from './button.tsx';

export function ReleaseOffer(): ReactNode {
  const load = useStore(nextRelease);
  if (!load) return null;
  return (
    <Button className="primary" onClick={load}>
      {t('load-release')}
    </Button>
  );
}
