import type { ReactNode } from 'react';
import { RunningMatch } from '../../engine/match.ts';
import { unguessable } from '../../engine/random.ts';
import { useLoaded } from '../parts/loading.ts';
import { Waiting } from '../parts/page.tsx';
import { goTo, href } from '../route.ts';
import { Autosaver } from '../session/autosaver.ts';
import { scriptedDice } from '../session/dice.ts';
import { LocalSession } from '../session/local.ts';
import { newId } from '../session/saves.ts';
import { loadTable } from '../tables/index.ts';
import { Room } from './room.tsx';

/** A guided first game. It is saved like any other, and goes on freely when the script ends. */
export default function LessonRoom({ id }: { id: string }): ReactNode {
  const room = useLoaded(
    async () => {
      const table = await loadTable(id);
      const { game, lesson } = table;
      const { options, setUp, steps, state, outcome } = RunningMatch.start(
        game,
        lesson.options,
        scriptedDice(lesson.chance),
      ).record();
      const history = { game: id, options, setUp, state, outcome };
      const match = RunningMatch.resume(game, { ...history, steps }, unguessable);
      const bots = Object.fromEntries(
        match.seats.filter((seat) => !lesson.seats.includes(seat)).map((seat) => [seat, 'casual' as const]),
      );
      const saved = { ...history, id: newId(), revision: 0, updated: 0, moves: 0, bots, realDice: false };
      const session = new LocalSession(match, saved, { lesson, autosaver: new Autosaver(saved) });
      return { table, session, onReplay: (move: number) => goTo('replay', saved.id, String(move)) };
    },
    ({ session }) => session.close(),
  );
  return room ? (
    <Room
      {...room}
      afterwards={
        <a className="button primary" href={href('new', id)}>
          Set up a game
        </a>
      }
    />
  ) : (
    <Waiting />
  );
}
