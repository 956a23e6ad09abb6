import type { ReactNode } from 'react';
import { t } from '../messages/index.ts';
import { Confirming } from '../parts/dialog.tsx';
import { useAttempt } from '../parts/loading.ts';
import { Alert } from '../parts/page.tsx';
import { moveTo } from '../route.ts';
import { ask, matchPath } from './connection/api.ts';

/** For the host of a table that nobody has joined. */
export function CancelButton({ id }: { id: string }): ReactNode {
  const [attempt, failure] = useAttempt();
  const cancel = (): Promise<void> => ask(matchPath(id, '/cancel'), { body: {} }).then(() => moveTo());
  return (
    <>
      <Confirming
        label={t('delete-table')}
        title={t('confirm-delete-table')}
        text={t('delete-table-text')}
        yes={t('delete-table-yes')}
        onYes={() => attempt(cancel)}
      />
      <Alert>{failure}</Alert>
    </>
  );
}
