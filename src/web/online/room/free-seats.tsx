// Seats that nobody holds: inviting friends to them, sitting down, or seating a bot.

import { type ReactNode, useState } from 'react';
import { usualBot } from '../../../bots/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useTimeToSee } from '../../parts/input-guard.ts';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { href } from '../../route.ts';
import { settings } from '../../settings.ts';
import { useStore } from '../../store.ts';
import { Notice } from '../../tables/places.tsx';
import type { OnlineSession } from '../connection/session.ts';
import { addressOf, Link, QrCode } from '../link.tsx';
import { ListingFlag } from '../lobby/table-fields.tsx';
import { NameField } from '../name-field.tsx';
import { paceWords } from '../patience.ts';

interface Props {
  session: OnlineSession;
  free: Seat[];
}

function sit(session: OnlineSession, seat: Seat): Promise<void> {
  const { name } = settings.get();
  if (!name.trim()) throw new Error(t('name-first'));
  return session.fillSeat(seat, { name });
}

function FreeSeatsDialog({ session, free, onClose }: Props & { onClose(): void }): ReactNode {
  const { options, listed, mine } = useStore(session.latest);
  const [attempt, failure] = useAttempt();
  const { id, game } = session;
  const address = addressOf(href('online', id));
  useTimeToSee(free.join());
  return (
    <Dialog title={t('free-seats')} onClose={onClose}>
      <div className="column">
        <QrCode address={address} />
        <Link label={t('table-link')} address={address} />
        {free.map((seat) => (
          <div key={seat} className="row seat">
            <b>{words(game.seatName(seat, options))}</b>
            <Button onClick={() => attempt(() => session.fillSeat(seat, { bot: usualBot(game) }))}>
              {t('seat-a-bot')}
            </Button>
            {game.cooperative && Object.keys(mine).length > 0 && (
              <Button onClick={() => attempt(() => sit(session, seat))}>{t('play-this-too')}</Button>
            )}
          </div>
        ))}
        <ListingFlag value={listed} onChange={(value) => attempt(() => session.post('/listing', { listed: value }))} />
        <Alert>{failure}</Alert>
      </div>
    </Dialog>
  );
}

function Invitation({ session, free }: Props): ReactNode {
  return (
    <>
      {t('send-link')}
      <div className="row invitation">
        <Link label={t('invitation-link')} address={addressOf(href('online', session.id))} />
        <Button opens={(close) => <FreeSeatsDialog session={session} free={free} onClose={close} />}>
          {t('open-free-seats', { count: free.length })}
        </Button>
      </div>
    </>
  );
}

function SittingDown({ session, free }: Props): ReactNode {
  const { options, patience } = useStore(session.latest);
  const [attempt, failure] = useAttempt();
  return (
    <>
      <Alert>{failure}</Alert>
      <NameField />
      <div className="row">
        {free.map((seat) => (
          <Button key={seat} className="primary" onClick={() => attempt(() => sit(session, seat))}>
            {t('play-as', { name: session.game.seatName(seat, options) })}
          </Button>
        ))}
        <small>{paceWords(patience)}</small>
      </div>
    </>
  );
}

export function FreeSeats({ session, isHost }: { session: OnlineSession; isHost: boolean }): ReactNode {
  const { sitters, mine, outcome } = useStore(session.latest);
  const isOver = useStore(session.contact) === 'deleted' || outcome !== null;
  const isSeated = Object.keys(mine).length > 0;
  const free = isOver ? [] : Object.keys(sitters).filter((seat) => sitters[seat]?.free);
  const isOffered = free.length > 0 && !isSeated && !isHost;
  const [wasOffered, setWasOffered] = useState(false);
  if (isOffered && !wasOffered) setWasOffered(true);
  useTimeToSee(free.join());
  // Getting a seat reopens the table, which resets `wasOffered`. So it is still set only for those who got none.
  if (free.length === 0 && wasOffered && !isOver)
    return (
      <Notice label={t('no-free-seat')} role="status" onClose={() => setWasOffered(false)}>
        {t('last-seat-taken')}
      </Notice>
    );
  if (free.length === 0) return null;
  return (
    <Notice label={t('free-seats')} className="request">
      {(isSeated || isHost) && <Invitation session={session} free={free} />}
      {!isSeated && <SittingDown session={session} free={free} />}
    </Notice>
  );
}
