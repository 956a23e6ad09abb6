import './online.css';
import { type ReactNode, useEffect, useState } from 'react';
import { sure } from '../../engine/errors.ts';
import type { Report } from '../../engine/online.ts';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Alert, Waiting } from '../parts/page.tsx';
import { Room } from '../room/room.tsx';
import { goTo, href } from '../route.ts';
import { saveNew } from '../session/saves.ts';
import { useStore } from '../store.ts';
import { loadTable } from '../tables/index.ts';
import type { TableModule } from '../tables/table.ts';
import { callApi, keepToken, tokens } from './api.ts';
import { Notices, People } from './people.tsx';
import { OnlineSession } from './session.ts';

/** When the turn comes to a hidden tab, its title says so, and a notification if they are allowed. */
function useTurnNotice(myTurn: boolean, title: string): void {
  useEffect(() => {
    if (!myTurn || !document.hidden) return undefined;
    const usual = document.title;
    const restore = (): void => void Object.assign(document, { title: usual });
    document.title = `● Your move · ${title}`;
    try {
      if (Notification.permission === 'granted') new Notification('Your move', { body: title, tag: 'meadhall' });
    } catch {
      // Some phones have no notifications for a page. The title remains.
    }
    document.addEventListener('visibilitychange', restore, { once: true });
    return () => {
      document.removeEventListener('visibilitychange', restore);
      restore();
    };
  }, [myTurn, title]);
}

function Joined({
  table,
  session,
  onSeated,
}: {
  table: TableModule;
  session: OnlineSession;
  onSeated(): void;
}): ReactNode {
  const { mine, toMove, moves } = useStore(session.snapshot);
  const { rematch } = useStore(session.presence);
  const [attempt, failure] = useAttempt();
  useTurnNotice(
    toMove.some((seat) => moves[seat]?.length),
    table.game.title,
  );
  async function again(): Promise<void> {
    const next = rematch ?? sure((await callApi<Report>(session.id, '/rematch', {})).rematch);
    if (mine.length > 0) keepToken(next, sure(tokens.get()[session.id]));
    goTo('online', next);
  }
  const replay = async (move = 0): Promise<void> =>
    goTo('replay', await saveNew(await session.record(), { bots: {}, realDice: false }), String(move));
  return (
    <Room
      table={table}
      session={session}
      onReplay={(move) => attempt(() => replay(move))}
      afterwards={
        <>
          {(mine.length > 0 || rematch) && (
            <button type="button" className="primary" onClick={() => attempt(again)}>
              {rematch ? 'Join the rematch' : 'Rematch'}
            </button>
          )}
          <button type="button" onClick={() => attempt(replay)}>
            Replay
          </button>
          <Alert>{failure}</Alert>
        </>
      }
    >
      <Notices session={session} onSeated={onSeated} />
      <People session={session} />
    </Room>
  );
}

function Joining({ id, onSeated }: { id: string; onSeated(): void }): ReactNode {
  const room = useLoaded(
    async () => {
      // A link to a seat carries its token in the fragment, which no server sees. It is kept once it has proved good.
      const token = location.hash.split('/')[3];
      if (token) {
        await callApi(id, '?since=0', undefined, token);
        keepToken(id, token);
        history.replaceState(null, '', href('online', id));
      }
      const first = await callApi<Report>(id);
      const table = await loadTable(first.game);
      return { table, session: new OnlineSession(id, table.game, first) };
    },
    ({ session }) => session.close(),
  );
  return room ? <Joined {...room} onSeated={onSeated} /> : <Waiting />;
}

export default function OnlineRoom({ id }: { id: string }): ReactNode {
  const [joins, setJoins] = useState(0);
  return <Joining key={joins} id={id} onSeated={() => setJoins(joins + 1)} />;
}
