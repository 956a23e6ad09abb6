// What the others can do about a person who has used up the table's patience.
import { type ReactNode, useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { Button } from '../../parts/button.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { useTimeToSee } from '../../parts/input-guard.ts';
import { useAttempt } from '../../parts/loading.ts';
import { Alert } from '../../parts/page.tsx';
import { useStore } from '../../store.ts';
import { Notice } from '../../tables/places.tsx';
import type { OnlineSession } from '../connection/session.ts';
import { timeLeftWords } from '../patience.ts';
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
  const all = theirs.length === 2 ? 'both seats' : `all ${theirs.length} seats`;
  const [toBot, toFree] =
    theirs.length > 1 ? [`Hand ${all} to bots`, `Free ${all}`] : ['Hand the seat to a bot', 'Free the seat'];
  const choice = (label: string, help: string, path: string, body: object): ReactNode => (
    <Button className="stacked" onClick={() => attempt(() => session.post(path, body).then(onClose))}>
      <b>{label}</b> <small>{help}</small>
    </Button>
  );
  return (
    <Dialog title={`Go on without ${name}?`} onClose={onClose}>
      <div className="column">
        {choice(toBot, `The game is played to the end, and ${name} cannot come back.`, '/vacate', {
          seat,
          to: 'bot',
        })}
        {choice(toFree, `Anybody with the link can sit down, also ${name}.`, '/vacate', { seat, to: 'free' })}
        {!game.cooperative &&
          (isLastRival
            ? choice('Claim the game', `It ends, and ${name} loses it.`, '/claim', { seat })
            : choice(`Put ${name} out`, 'The rest of you play on.', '/claim', { seat }))}
        <Button onClick={onClose}>Keep waiting</Button>
        <Alert>{failure}</Alert>
      </div>
    </Dialog>
  );
}

export const OverdueButton = (props: Props): ReactNode => (
  <Button opens={(close) => <OverdueDialog {...props} onClose={close} />}>Go on without…</Button>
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
    <Notice label="Overdue" className="request" onClose={() => setPutAway([...putAway, waitName(late.seat)])}>
      <div className="row">
        <p>
          <span role="status">{session.nameAt(late.seat)} is overdue</span>, after {timeLeftWords(late.waited)}.
        </p>
        <OverdueButton key={late.seat} session={session} seat={late.seat} />
      </div>
    </Notice>
  );
}
