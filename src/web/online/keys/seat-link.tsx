// Where a link to one seat leads. Its token is in the fragment, which no server sees.
import type { ReactNode } from 'react';
import type { Report } from '../../../engine/online.ts';
import { listed } from '../../../engine/words.ts';
import { Button } from '../../parts/button.tsx';
import { useAttempt, useLoaded } from '../../parts/loading.ts';
import { Alert, SheetPage, Waiting } from '../../parts/page.tsx';
import { moveTo } from '../../route.ts';
import { ask, matchPath } from '../connection/api.ts';
import { adopt, adoptStoredTokens } from './seat-tokens.ts';

const take = (id: string, token: string): Promise<void> => adopt(token).then(() => moveTo('online', id));

/** Whose seats the link holds, if this browser has other seats at the table. Otherwise they are taken at once. */
async function otherHolder(id: string, token: string): Promise<string | undefined> {
  await adoptStoredTokens();
  const offered = await ask<Report>(matchPath(id), { token });
  const { mine } = await ask<Report>(matchPath(id, `?since=${offered.version}`));
  const others = Object.keys(offered.mine).filter((seat) => !(seat in mine));
  if (others.length === 0 || Object.keys(mine).length === 0) return void (await take(id, token));
  return listed([...new Set(others.map((seat) => offered.sitters[seat]?.name || 'another player'))]);
}

export function SeatLink({ id, token }: { id: string; token: string }): ReactNode {
  const holder = useLoaded(() => otherHolder(id, token));
  const [attempt, failure] = useAttempt();
  if (!holder) return <Waiting />;
  return (
    <SheetPage title="Another seat">
      <p>This link holds the seat of {holder}. You have a seat of your own at that table.</p>
      <Button className="primary" onClick={() => moveTo('online', id)}>
        Go to my own seat
      </Button>
      <Button onClick={() => attempt(() => take(id, token))}>Play both, and see the secrets of both</Button>
      <Alert>{failure}</Alert>
    </SheetPage>
  );
}
