// Where a link to one seat leads. Its token is in the fragment, which no server sees.

import type { ReactNode } from 'react';
import type { Report } from '../../../engine/online.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { useAttempt, useLoaded } from '../../parts/loading.ts';
import { Alert, SheetPage, Waiting } from '../../parts/page.tsx';
import { moveTo } from '../../route.ts';
import { ask, matchPath } from '../connection/api.ts';
import { adopt, adoptStoredTokens } from './seat-tokens.ts';

const take = (id: string, token: string): Promise<void> => adopt(token).then(() => moveTo('online', id));

/** Whose seats the link holds, if this browser has other seats at the table. Otherwise they are taken at once. */
async function otherHolder(id: string, token: string): Promise<string[] | undefined> {
  await adoptStoredTokens();
  const offered = await ask<Report>(matchPath(id), { token });
  const { mine } = await ask<Report>(matchPath(id, `?since=${offered.version}`));
  const others = Object.keys(offered.mine).filter((seat) => !(seat in mine));
  if (others.length === 0 || Object.keys(mine).length === 0) return void (await take(id, token));
  return [...new Set(others.map((seat) => offered.sitters[seat]?.name || t('another-player')))];
}

export function SeatLink({ id, token }: { id: string; token: string }): ReactNode {
  const holder = useLoaded(() => otherHolder(id, token));
  const [attempt, failure] = useAttempt();
  if (!holder) return <Waiting />;
  return (
    <SheetPage title={t('another-seat')}>
      <p>{t('seat-of-another', { holder })}</p>
      <Button className="primary" onClick={() => moveTo('online', id)}>
        {t('go-to-own-seat')}
      </Button>
      <Button onClick={() => attempt(() => take(id, token))}>{t('play-both')}</Button>
      <Alert>{failure}</Alert>
    </SheetPage>
  );
}
