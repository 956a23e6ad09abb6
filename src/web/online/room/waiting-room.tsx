// While a seat is free: who sits where, the invitation, and the ways to fill the seat.

import './waiting-room.css';
import { type ReactNode, useState } from 'react';
import { usualBot } from '../../../bots/bot.ts';
import { sure } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { words } from '../../../engine/language/words.ts';
import { labels } from '../../../engine/phrases.ts';
import { t } from '../../messages/index.ts';
import { Avatar } from '../../parts/avatar.tsx';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useTimeToSee } from '../../parts/input-guard.ts';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { href } from '../../route.ts';
import { settings } from '../../settings.ts';
import { useStore } from '../../store.ts';
import { Notice, RoomDock } from '../../tables/places.tsx';
import { type TableModule, useSeated } from '../../tables/table.ts';
import { noteBeside } from '../connection/names.ts';
import type { OnlineSession } from '../connection/session.ts';
import { addressOf, Link, QrCode } from '../link.tsx';
import { ListingFlag } from '../lobby/table-fields.tsx';
import { NameField } from '../name-field.tsx';
import { paceWords } from '../patience.ts';
import { sitterName } from '../sitters.ts';

export function useFreeSeats(session: OnlineSession): Seat[] {
  const { sitters, outcome } = useStore(session.latest);
  const isOver = useStore(session.contact) === 'deleted' || outcome !== null;
  return isOver ? [] : Object.keys(sitters).filter((seat) => sitters[seat]?.free);
}

function sit(session: OnlineSession, seat: Seat): Promise<void> {
  const { name } = settings.get();
  if (!name.trim()) throw new Error(t('name-first'));
  return session.fillSeat(seat, { name });
}

interface SeatProps {
  session: OnlineSession;
  seat: Seat;
  mayInvite: boolean;
  attempt(act: () => unknown): void;
}

function SeatRow({ session, seat, mayInvite, attempt }: SeatProps): ReactNode {
  const { game, looks } = useSeated();
  const { options, sitters, mine, present } = useStore(session.latest);
  const sitter = sure(sitters[seat]);
  const name = game.seatName(seat, options);
  const isSeated = Object.keys(mine).length > 0;
  const whereabouts = seat in mine ? t('you') : present.includes(seat) ? t('here') : t('away');
  return (
    <li className={sitter.free ? 'free' : undefined}>
      <Avatar look={sure(looks[seat])} />
      <span>
        <b>{words(name)}</b>
        <small>
          {sitter.free
            ? t('a-free-seat')
            : words(labels(noteBeside(name, sitterName(sitter)), !sitter.bot && whereabouts))}
        </small>
      </span>
      {sitter.free && (!isSeated || game.cooperative) && (
        <Button
          className={isSeated ? '' : 'primary'}
          aria-label={isSeated ? undefined : t('play-as', { name })}
          onClick={() => attempt(() => sit(session, seat))}
        >
          {isSeated ? t('play-this-too') : t('play')}
        </Button>
      )}
      {sitter.free && mayInvite && (
        <Button onClick={() => attempt(() => session.fillSeat(seat, { bot: usualBot(game) }))}>
          {t('seat-a-bot')}
        </Button>
      )}
    </li>
  );
}

function Invitation({ session, attempt }: Pick<SeatProps, 'session' | 'attempt'>): ReactNode {
  const { listed } = useStore(session.latest);
  const address = addressOf(href('online', session.id));
  const qrCode = (close: () => void): ReactNode => (
    <Dialog title={t('qr-code')} onClose={close}>
      <div className="column">
        <QrCode address={address} />
      </div>
    </Dialog>
  );
  return (
    <div className="invitation">
      {t('send-link')}
      <div className="row">
        <Link label={t('invitation-link')} address={address} />
        <Button opens={qrCode}>{t('show-qr-code')}</Button>
      </div>
      <ListingFlag value={listed} onChange={(value) => attempt(() => session.post('/listing', { listed: value }))} />
    </div>
  );
}

interface Props {
  table: TableModule;
  session: OnlineSession;
  isHost: boolean;
  onLeave(): void;
}

export function WaitingRoom({ table, session, isHost, onLeave }: Props): ReactNode {
  const { options, sitters, mine, patience } = useStore(session.latest);
  const free = useFreeSeats(session);
  const [attempt, failure] = useAttempt();
  const isSeated = Object.keys(mine).length > 0;
  const mayInvite = isSeated || isHost;
  const [scenario, { title }] = [table.scenarioOf?.(options)?.name, table.game];
  useTimeToSee(free.join());
  return (
    <section className="waiting-room parchment" aria-label={t('waiting-room')}>
      <div>
        <h2>{words(scenario ?? title)}</h2>
        <small>
          {words(labels(scenario && title, t('free-seat-count', { count: free.length }), paceWords(patience)))}
        </small>
        {!isSeated && <NameField />}
        <Alert>{failure}</Alert>
        <ul className="plain-list">
          {Object.keys(sitters).map((seat) => (
            <SeatRow key={seat} {...{ session, seat, mayInvite, attempt }} />
          ))}
        </ul>
        {mayInvite && <Invitation session={session} attempt={attempt} />}
      </div>
      <RoomDock>
        <Button onClick={onLeave}>{isSeated ? t('go-to-table') : t('watch-game')}</Button>
      </RoomDock>
    </section>
  );
}

/** At the table: the way back to the waiting room, or why a visitor can no longer sit down. */
export function FreeSeatsNotice({
  session,
  isHost,
  onOpen,
}: Omit<Props, 'table' | 'onLeave'> & { onOpen: (() => void) | undefined }): ReactNode {
  const { mine, outcome } = useStore(session.latest);
  const isDeleted = useStore(session.contact) === 'deleted';
  const free = useFreeSeats(session);
  const isOffered = free.length > 0 && Object.keys(mine).length === 0 && !isHost;
  const [wasOffered, setWasOffered] = useState(false);
  if (isOffered && !wasOffered) setWasOffered(true);
  // Getting a seat reopens the table, which resets `wasOffered`. So it is still set only for those who got none.
  if (free.length === 0 && wasOffered && !outcome && !isDeleted)
    return (
      <Notice label={t('no-free-seat')} role="status" onClose={() => setWasOffered(false)}>
        {t('last-seat-taken')}
      </Notice>
    );
  if (free.length === 0 || !onOpen) return null;
  return (
    <Notice label={t('free-seats')} className="request">
      <div className="row">
        <p>{t('free-seat-count', { count: free.length })}</p>
        <Button onClick={onOpen}>{t('waiting-room')}</Button>
      </div>
    </Notice>
  );
}
