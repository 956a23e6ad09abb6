import { expect, test } from 'vitest';
import { RunningMatch } from '../../engine/match.ts';
import { GAMES } from '../../games/index.ts';
import { scriptedDice } from '../session/dice.ts';

test.each(GAMES)('the lesson of $id is legal from first beat to last, and speaks only to the learner', async (game) => {
  const { lesson } = await import(`./${game.id}/lesson.ts`);
  const match = RunningMatch.start(game, lesson.options, scriptedDice(lesson.chance));
  for (const { move, say, chance } of lesson.beats) {
    const [seat] = match.toMove;
    if (say) expect(lesson.seats).toContain(seat);
    match.act({ seat, move }, scriptedDice(chance));
  }
  expect(match.outcome).toBeUndefined();
});
