import type { ReactNode } from 'react';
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
        label="Delete this table…"
        title="Delete this table?"
        text="Nobody has joined it yet. Its link stops working, and it counts for nothing."
        yes="Delete the table"
        onYes={() => attempt(cancel)}
      />
      <Alert>{failure}</Alert>
    </>
  );
}
