// What the others can do about a person who has used up the table's patience.

import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useTimeToSee } from '../../parts/input-guard.ts';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { useStore } from '../../store.ts';
import { Notice } from '../../tables/places.tsx';
import type { OnlineSession } from '../connection/session.ts';
import { roundedTime } from '../patience.ts';
import { useWaits } from './clocks.tsx';

interface Props {
  session: OnlineSession;
  seat: Seat;
}

function OverdueDialog({ session, seat, onClose }: Props & { onClose(): void }): ReactNode {
  const { sitters, out } = useStore(session.latest);
  const [attempt, failure] = useAttempt();
  const { game } = session;
  const name = session.nameAt(seat);
  const inPlay = Object.keys(sitters).filter((one) => !out.includes(one));
  const theirs = inPlay.filter((one) => sitters[one]?.person === sitters[seat]?.person);
  const isLastRival = inPlay.length - theirs.length <= 1;
  const seats = theirs.length;
  const choice = (label: string, help: string, path: string, body: object): ReactNode => (
    <Button className="stacked" onClick={() => attempt(() => session.post(path, body).then(onClose))}>
      <b>{label}</b> <small>{help}</small>
    </Button>
  );
  return (
    <Dialog title={t('go-on-without', { name })} onClose={onClose}>
      <div className="column">
        {choice(t('seats-to-bots', { seats }), t('seats-to-bots-help', { name }), '/vacate', {
          seat,
          to: 'bot',
        })}
        {choice(t('free-their-seats', { seats }), t('free-their-seats-help', { name }), '/vacate', {
          seat,
          to: 'free',
        })}
        {!game.cooperative &&
          (isLastRival
            ? choice(t('claim-game'), t('claim-game-help', { name }), '/claim', { seat })
            : choice(t('put-out', { name }), t('put-out-help'), '/claim', { seat }))}
        <Button onClick={onClose}>{t('keep-waiting')}</Button>
        <Alert>{failure}</Alert>
      </div>
    </Dialog>
  );
}

export const OverdueButton = (props: Props): ReactNode => (
  <Button opens={(close) => <OverdueDialog {...props} onClose={close} />}>{t('open-overdue')}</Button>
);

export function OverdueNotice({ session }: { session: OnlineSession }): ReactNode {
  const { mine, waitingSince } = useStore(session.latest);
  const [putAway, setPutAway] = useState<string[]>([]);
  const waitName = (seat: Seat): string => `${seat} ${waitingSince[seat]}`;
  const late = useWaits(session).find(
    ({ seat, left }) => left <= 0 && !(seat in mine) && !putAway.includes(waitName(seat)),
  );
  useTimeToSee(late?.seat);
  if (!late || Object.keys(mine).length === 0) return null;
  return (
    <Notice
      label={t('overdue-notice')}
      className="request"
      onClose={() => setPutAway([...putAway, waitName(late.seat)])}
    >
      <div className="row">
        <p>
          <span role="status">{t('is-overdue', { name: session.nameAt(late.seat) })}</span>{' '}
          {t('table-has-waited', { seconds: roundedTime(late.waited) })}
        </p>
        <OverdueButton key={late.seat} session={session} seat={late.seat} />
      </div>
    </Notice>
  );
}
