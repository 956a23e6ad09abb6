import type { ReactNode } from 'react';
import { useLoaded } from '../parts/loading.ts';
import { href } from '../route.ts';

const isPersistent = async (): Promise<boolean> => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;

/** It urges a backup where there is something to lose, and the browser has not promised to keep it. */
export function BackupOffer({ hasAnything }: { hasAnything: boolean }): ReactNode {
  const isAtRisk = useLoaded(isPersistent) === false && hasAnything;
  return (
    <p className="row backup-offer">
      <a className={isAtRisk ? 'button primary' : 'button'} href={href('backup')}>
        Back up or restore
      </a>
      {isAtRisk && (
        <small>This browser may delete what you keep here. Safari does so after seven days without a visit.</small>
      )}
    </p>
  );
}
