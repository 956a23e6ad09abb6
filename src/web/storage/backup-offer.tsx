import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { useLoaded } from '../parts/loading.ts';
import { href } from '../route.ts';

const isPersistent = async (): Promise<boolean> => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

/** It urges a backup where there is something to lose, and the browser has not promised to keep it. */
export function BackupOffer({ hasAnything }: { hasAnything: boolean }): ReactNode {
  const isAtRisk = useLoaded(isPersistent) === false && hasAnything;
  return (
    <p className="row backup-offer">
      <a className={isAtRisk ? 'button primary' : 'button'} href={href('backup')}>
        {t('backup-offer')}
      </a>
      {isAtRisk && <small>{t('backup-urged')}</small>}
    </p>
  );
}
