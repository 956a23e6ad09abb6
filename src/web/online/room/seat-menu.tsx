// What the menu has for seats online.

import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { href } from '../../route.ts';
import { useStore } from '../../store.ts';
import { CancelButton } from '../cancel-button.tsx';
import type { OnlineSession } from '../connection/session.ts';
import { KeyDialog } from '../keys/key-dialog.tsx';
import { KeyEntry } from '../keys/key-entry.tsx';
import { addressOf, Link } from '../link.tsx';
import { NotifyButton } from '../notifications/notify-button.tsx';

interface Props {
  session: OnlineSession;
}

function LeaveDialog({ session, seats, onClose }: Props & { seats: Seat[]; onClose(): void }): ReactNode {
  const { options } = useStore(session.latest);
  const [attempt, failure] = useAttempt();
  const { game } = session;
  const leave = (seat: Seat, to: 'bot' | 'free'): Promise<void> => attempt(() => session.post('/vacate', { seat, to }));
  return (
    <Dialog title={game.cooperative ? t('leave-hero') : t('leave-seat')} onClose={onClose}>
      <div className="column">
        <p>{t('leave-text')}</p>
        <Link label={t('table-link')} address={addressOf(href('online', session.id))} />
        {seats.map((seat) => (
          <div key={seat} className="row seat">
            <b>{words(game.seatName(seat, options))}</b>
            <Button onClick={() => leave(seat, 'bot')}>{game.cooperative ? t('to-companion') : t('to-bot')}</Button>
            <Button onClick={() => leave(seat, 'free')}>{t('to-friend')}</Button>
          </div>
        ))}
        <Alert>{failure}</Alert>
      </div>
    </Dialog>
  );
}

export function SeatMenu({ session, isHost }: Props & { isHost: boolean }): ReactNode {
  const { unjoined } = useStore(session.latest);
  const { mine, out, outcome } = useStore(session.snapshot);
  const [isLeaving, setLeaving] = useState(false);
  const inPlay = outcome ? [] : mine.filter((seat) => !out.includes(seat));
  if (mine.length === 0)
    return (
      <>
        <KeyEntry match={session.id} />
        {isHost && unjoined && <CancelButton id={session.id} />}
      </>
    );
  return (
    <>
      <Button opens={(close) => <KeyDialog onClose={close} />}>{t('key-for-device')}</Button>
      <NotifyButton />
      {unjoined && <CancelButton id={session.id} />}
      {inPlay.length > (unjoined ? 1 : 0) && (
        <Button onClick={() => setLeaving(true)}>
          {session.game.cooperative ? t('open-leave-hero') : t('open-leave-seat')}
        </Button>
      )}
      {isLeaving && <LeaveDialog session={session} seats={inPlay} onClose={() => setLeaving(false)} />}
    </>
  );
}
