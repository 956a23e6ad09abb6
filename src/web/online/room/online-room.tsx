import '../online.css';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { words } from '../../../engine/language/words.ts';
import { t } from '../../messages/index.ts';
import { Button } from '../../parts/button.tsx';
import { useAttempt } from '../../parts/loading.ts';
import { Alert, Header, Waiting } from '../../parts/page.tsx';
import { Room } from '../../room/room.tsx';
import { goTo, type PageProps } from '../../route.ts';
import { saveNew } from '../../session/saves.ts';
import { useStore } from '../../store.ts';
import { type Opened, useOpened } from '../connection/opening.ts';
import { SeatLink } from '../keys/seat-link.tsx';
import { renewSubscription } from '../notifications/subscription.ts';
import { useTurnNotice } from '../notifications/turn-notice.ts';
import { Clock } from './clocks.tsx';
import { KeyNotice, NewsNotice, TakeBackNotice } from './notices.tsx';
import { OverdueNotice } from './overdue.tsx';
import { People } from './people.tsx';
import { Rematch } from './rematch.tsx';
import { SeatMenu } from './seat-menu.tsx';
import { FreeSeatsNotice, useFreeSeats, WaitingRoom } from './waiting-room.tsx';

function Joined({ table, session, isHost }: Opened): ReactNode {
  const { mine, toMove, moves } = useStore(session.snapshot);
  const [attempt, failure] = useAttempt();
  const isSeated = mine.length > 0;
  const latest = useStore(session.latest);
  // A card that waits to be read holds the table back, but not the call to come and play.
  const isHeldBack = useStore(session.pace.queue.scenes).length > 0;
  const isMyTurn = isHeldBack
    ? latest.toMove.some((seat) => mine.includes(seat))
    : toMove.some((seat) => moves[seat]?.length);
  // Once play has begun, only those who have no seat are led to the waiting room.
  const [prefersTable, setPrefersTable] = useState(isSeated && latest.lastOwn > 0);
  const hasFreeSeats = useFreeSeats(session).length > 0;
  if (!hasFreeSeats && !prefersTable) setPrefersTable(true);
  useTurnNotice(session.id, words(table.game.title), isMyTurn);
  useEffect(() => {
    if (isSeated) void renewSubscription();
  }, [isSeated]);
  const replay = async (move = 0): Promise<void> =>
    goTo('replay', await saveNew(await session.record(), { bots: {}, realDice: false }), String(move));
  return (
    <Room
      table={table}
      session={session}
      onReplay={(move) => attempt(() => replay(move))}
      instead={!prefersTable && <WaitingRoom {...{ table, session, isHost }} onLeave={() => setPrefersTable(true)} />}
      clock={<Clock session={session} />}
      menu={<SeatMenu session={session} isHost={isHost} />}
      afterwards={
        <>
          <Rematch session={session} />
          <Button onClick={() => attempt(replay)}>{t('replay')}</Button>
          <Alert>{failure}</Alert>
        </>
      }
    >
      <FreeSeatsNotice
        session={session}
        isHost={isHost}
        onOpen={prefersTable ? () => setPrefersTable(false) : undefined}
      />
      <OverdueNotice session={session} />
      <TakeBackNotice session={session} />
      <NewsNotice session={session} />
      <KeyNotice session={session} />
      <People session={session} />
    </Room>
  );
}

function Joining({ id, reopen }: { id: string; reopen(): void }): ReactNode {
  const { opened, isLost } = useOpened(id, reopen);
  if (opened) return <Joined {...opened} />;
  if (!isLost) return <Waiting />;
  return (
    <>
      <Header />
      <main className="waiting">
        <p role="status">{t('unreachable-retrying')}</p>
      </main>
    </>
  );
}

export default function OnlineRoom({ id, more: [token] }: PageProps): ReactNode {
  const [openings, setOpenings] = useState(0);
  const reopen = useCallback(() => setOpenings((before) => before + 1), []);
  return token ? <SeatLink id={id} token={token} /> : <Joining key={openings} id={id} reopen={reopen} />;
}
