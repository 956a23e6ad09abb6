import { expect, test } from 'vitest';
import { importFromTable } from '../../../test/support/tables.ts';
import { RunningMatch } from '../../engine/match/match.ts';
import { GAMES, gameById } from '../../games/index.ts';
import { scriptedDice } from '../session/dice.ts';

const LESSONS = [
  ...GAMES.map((game) => ({ game, file: 'lesson', name: 'lesson' })),
  { game: gameById('classics'), file: 'magic-lesson', name: 'magicLesson' },
];

test.each(LESSONS)(
  'the $file of $game.id is legal from first beat to last, and speaks only to the learner',
  async ({ game, file, name }) => {
    const { [name]: lesson } = await importFromTable(game, file);
    const match = RunningMatch.start(game, lesson.options, scriptedDice(lesson.chance));
    for (const { move, say, chance } of lesson.beats) {
      const [seat] = match.toMove;
      if (say) expect(lesson.seats).toContain(seat);
      match.act({ seat, move }, scriptedDice(chance));
    }
    expect(match.outcome).toBeUndefined();
  },
);
