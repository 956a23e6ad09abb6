// Writes the won records in examples/tavern-turmoil: the strong companions play legal moves, with kind dice.
import { mkdirSync, writeFileSync } from 'node:fs';
import { RunningMatch } from '../dist/engine/match/match.js';
import { seeded } from '../dist/engine/random.js';
import { ENEMY_NUMBERS, TASK_NUMBERS } from '../dist/games/andor/tavern-turmoil/ids.js';
import { tavernTurmoil as game } from '../dist/games/andor/tavern-turmoil/index.js';

const TASKS = Object.keys(TASK_NUMBERS);
const PARTIES = [
  ['warrior', 'archer', 'dwarf', 'wizard'],
  ['warrior', 'archer', 'dwarf'],
  ['warrior', 'dwarf'],
  ['archer', 'dwarf'],
];

function kindDice(seed) {
  const random = seeded(seed);
  let foeRolls = 0;
  return {
    draw: (bag) => random.draw(bag),
    roll(sides, { name }) {
      if (name.startsWith('the foe')) return name.includes('black') ? 1 + 2 * (foeRolls++ % 2) : 1 + (foeRolls++ % 3);
      return /^the (warrior|archer|dwarf|wizard|flute)/.test(name) ? 6 : random.roll(sides);
    },
  };
}

function wins(options, seed) {
  const [dice, random, notebook] = [kindDice(seed), seeded(seed, 1), {}];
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
  for (let seed = 0; seed < 3000; seed++) {
    const options = { heroes: PARTIES[seed < 40 ? 0 : seed % PARTIES.length], task, enemy, helpers: 'none' };
    const moves = wins(options, seed);
    if (!moves) continue;
    const match = RunningMatch.start(game, options, kindDice(seed));
    for (const [seat, move] of moves) match.play(seat, move);
    writeFileSync(`examples/tavern-turmoil/${task}-${enemy}.json`, JSON.stringify(match.record()));
    console.log(task, enemy, `${options.heroes.length} heroes`, `${moves.length} moves`);
    break;
  }
}
