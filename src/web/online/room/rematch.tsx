import { type ReactNode, useState } from 'react';
import { sure } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { goTo } from '../../route.ts';
import { useStore } from '../../store.ts';
import type { OnlineSession } from '../connection/session.ts';

/** Somebody who is not there is seated again only if the asker says so. */
export function Rematch({ session }: { session: OnlineSession }): ReactNode {
  const { rematch, mine, sitters, present } = useStore(session.latest);
  const [isAsking, setAsking] = useState(false);
  const [attempt, failure] = useAttempt();
  const absent = Object.entries(sitters)
    .filter(([seat, { bot, free }]) => !bot && !free && !(seat in mine) && !present.includes(seat))
    .map(([seat]) => seat);
  const names = [...new Set(absent.map((seat) => session.nameAt(seat)))];
  const begin = (free: Seat[]): Promise<void> =>
    attempt(async () => goTo('online', sure((await session.post('/rematch', { free })).rematch)));
  if (rematch)
    return (
      <Button className="primary" onClick={() => goTo('online', rematch)}>
        {t('join-rematch')}
      </Button>
    );
  if (Object.keys(mine).length === 0) return null;
  return (
    <>
      <Button className="primary" onClick={() => (absent.length > 0 ? setAsking(true) : begin([]))}>
        {t('rematch')}
      </Button>
      {!isAsking && <Alert>{failure}</Alert>}
      {isAsking && (
        <Dialog title={t('rematch')} onClose={() => setAsking(false)}>
          <div className="column">
            <p>{t('absent', { names })}</p>
            <Button className="stacked" onClick={() => begin(absent)}>
              <b>{t('leave-seats-free')}</b> <small>{t('leave-seats-free-help')}</small>
            </Button>
            <Button className="stacked" onClick={() => begin([])}>
              <b>{t('keep-seats')}</b> <small>{t('keep-seats-help')}</small>
            </Button>
            <Alert>{failure}</Alert>
          </div>
        </Dialog>
      )}
    </>
  );
}
