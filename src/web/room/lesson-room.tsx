import { type ReactNode, useEffect } from 'react';
import { RunningMatch } from '../../engine/match/match.ts';
import { useAttempt } from '../parts/loading.ts';
import { ErrorPage, Waiting } from '../parts/page.tsx';
import { moveTo, type PageProps } from '../route.ts';
import { scriptedDice } from '../session/dice.ts';
import { saveNew } from '../session/saves.ts';
import { loadTable } from '../tables/index.ts';
import { lessonOf } from '../tables/table.ts';

async function beginLesson(id: string, which: string | undefined): Promise<string> {
  const table = await loadTable(id);
  const [game, lesson] = [table.game, lessonOf(table, which)];
  const match = RunningMatch.start(game, lesson.options, scriptedDice(lesson.chance));
  const others = match.seats.filter((seat) => !lesson.seats.includes(seat));
  const bots = Object.fromEntries(others.map((seat) => [seat, 'casual' as const]));
  return saveNew(match.record(), { bots, realDice: false, guided: true, ...(which && { lesson: which }) });
}

/** Begins a guided first game. It is saved and opened like any other, and goes on freely when the script ends. */
export default function LessonRoom({ id, more: [which] }: PageProps): ReactNode {
  const [attempt, failure] = useAttempt();
  // In an effect, since a render may be repeated, and would then save a second game.
  useEffect(() => void attempt(async () => moveTo('game', await beginLesson(id, which))), [id, which]);
  return failure ? <ErrorPage message={failure} /> : <Waiting />;
}
