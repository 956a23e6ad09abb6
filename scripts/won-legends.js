// Writes the won records in examples/tavern-turmoil: the first games that the strong companions win.
import { mkdirSync, writeFileSync } from 'node:fs';
import { RunningMatch } from '../dist/engine/match.js';
import { seeded } from '../dist/engine/random.js';
import { ENEMY_NUMBERS, TASK_NUMBERS } from '../dist/games/tavern-turmoil/ids.js';
import { tavernTurmoil as game } from '../dist/games/tavern-turmoil/index.js';

const TASKS = Object.keys(TASK_NUMBERS);
function wins(options, seed) {
  const [dice, random, notebook] = [seeded(seed), seeded(seed, 1), {}];
  const state = game.setUp(options, dice);
  const moves = [];
  while (!state.outcome && moves.length < 1500) {
    const [seat] = game.toMove(state);
    const { move } = game.bot.strong.advise(game.view(state, seat), game.moves(state, seat), random, notebook);
    game.apply(state, seat, move, dice);
    moves.push([seat, move]);
  }
  return state.outcome?.winners.length ? moves : undefined;
}

mkdirSync('examples/tavern-turmoil', { recursive: true });
for (const [index, enemy] of Object.keys(ENEMY_NUMBERS).entries()) {
  const task = TASKS[index % TASKS.length];
  for (let seed = 0; seed < 100; seed++) {
    const options = {
      heroes: ['warrior', 'archer', 'dwarf', 'wizard'],
      task,
      enemy,
      helpers: 'none',
      difficulty: 'printed',
    };
    const moves = wins(options, seed);
    if (!moves) continue;
    const match = RunningMatch.start(game, options, seeded(seed));
    for (const [seat, move] of moves) match.play(seat, move);
    writeFileSync(`examples/tavern-turmoil/${task}-${enemy}.json`, JSON.stringify(match.record()));
    console.log(task, enemy, `${moves.length} moves`);
    break;
  }
}
