import type { ReactNode } from 'react';
import { RunningMatch } from '../../engine/match/match.ts';
import { unguessable } from '../../engine/random.ts';
import { t } from '../messages/index.ts';
import { Button } from '../parts/button.tsx';
import { useAttempt, useLoaded } from '../parts/loading.ts';
import { Waiting } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import { Autosaver } from '../session/autosaver.ts';
import { LocalSession } from '../session/local.ts';
import { load, saveNew } from '../session/saves.ts';
import { loadTable } from '../tables/index.ts';
import { lessonOf } from '../tables/table.ts';
import { Room } from './room.tsx';

async function open(id: string) {
  const [saved, steps] = await load(id);
  const table = await loadTable(saved.game);
  const match = RunningMatch.resume(table.game, { ...saved, steps }, unguessable);
  const lesson = saved.guided && lessonOf(table, saved.lesson);
  return { saved, table, session: new LocalSession(match, saved, new Autosaver(saved), lesson) };
}

export default function LocalRoom({ id }: { id: string }): ReactNode {
  const room = useLoaded(
    () => open(id),
    ({ session }) => session.close(),
  );
  const [attempt] = useAttempt();
  if (!room) return <Waiting />;
  const { saved, table, session } = room;
  async function again(): Promise<void> {
    const record = RunningMatch.start(table.game, saved.options, unguessable).record();
    goTo('game', await saveNew(record, { bots: session.bots, realDice: saved.realDice }));
  }
  return (
    <Room
      table={table}
      session={session}
      onReplay={(move) => goTo('replay', id, String(move))}
      afterwards={
        <>
          {saved.guided ? (
            <a className="button primary" href={href('new', saved.game)}>
              {t('set-up-a-game')}
            </a>
          ) : (
            <Button className="primary" onClick={() => attempt(again)}>
              {t('play-again')}
            </Button>
          )}
          <a className="button" href={href('replay', id)}>
            {t('replay')}
          </a>
        </>
      }
    />
  );
}
