// Writes the companions' openings for Tavern Turmoil. It takes some minutes; run it after a change to the planner's model.
// Given numbers of heroes, it searches only those parties anew.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import Tinypool from 'tinypool';
import { best, range } from '../dist/engine/lists.js';
import { seeded } from '../dist/engine/random.js';
import { scoreOf } from '../dist/games/andor/planner/model/run.js';
import { openingOf } from '../dist/games/andor/planner/openings.js';
import { readWorld } from '../dist/games/andor/planner/read-state/index.js';
import { improved } from '../dist/games/andor/planner/search/anneal.js';
import { store } from '../dist/games/andor/planner/stored-plan.js';
import { OPENINGS } from '../dist/games/andor/tavern-turmoil/bot/openings.js';
import { outlook } from '../dist/games/andor/tavern-turmoil/bot/outlook.js';
import { TASK_NUMBERS } from '../dist/games/andor/tavern-turmoil/ids.js';
import { tavernTurmoil as game } from '../dist/games/andor/tavern-turmoil/index.js';
import { contextFor } from '../dist/games/andor/tavern-turmoil/rules.js';

/** With the number of searches from nothing, of which the best is searched further. */
const PARTIES = [
  [['warrior', 'archer', 'dwarf', 'wizard'], 8],
  [['tracker', 'protector', 'taurean', 'keeper'], 14],
  [['warrior', 'archer', 'dwarf'], 2],
  [['warrior', 'archer'], 4],
  [['warrior', 'archer', 'dwarf', 'wizard', 'tracker'], 4],
  [['warrior', 'archer', 'dwarf', 'wizard', 'tracker', 'protector'], 4],
];

/** Each search tries its own way of sharing out the party's gold and strength. */
function worldFor(heroes, task, random) {
  const table = seeded(1);
  const state = game.setUp(game.options.parse({ heroes, task }), table);
  const buyer = heroes.includes('dwarf') ? 'dwarf' : random.pick(heroes);
  const strongest = random.below(2) === 0 ? heroes[0] : random.pick(heroes);
  for (const move of [`gold:${buyer}:3`, `strength:${strongest}:2`]) game.apply(state, state.active, move, table);
  const context = contextFor(state);
  return readWorld(context, outlook(context));
}

export default function search({ heroes, task, starts }) {
  const random = seeded(1);
  const further = ({ world, plan }, plans, temperature, strictness) => {
    const better = improved(world, plan, { plans, temperature, strictness }, random);
    return { world, plan: better, score: scoreOf(world, better) };
  };
  const firsts = range(1, starts).map(() =>
    further({ world: worldFor(heroes, task, random), plan: [] }, 40_000, 0.25, 0.3),
  );
  const finalists = firsts.sort((a, b) => b.score - a.score).slice(0, starts / 2);
  const top = best(
    finalists.map((one) => further(one, 60_000, 0.15, 0.3)),
    ({ score }) => score,
  );
  const { world, plan, score } = further(top, 80_000, 0.06, 0.6);
  console.error(task, heroes.join(), score.toFixed(2));
  return openingOf(heroes, store(world, plan));
}

if (isMainThread) {
  const pool = new Tinypool({ filename: import.meta.url, maxThreads: availableParallelism() });
  const sizes = process.argv.slice(2).map(Number);
  const isWanted = (heroes) => sizes.length === 0 || sizes.includes(heroes.length);
  const entryFor = async (task) => {
    const openings = await Promise.all(
      PARTIES.map(([heroes, starts], index) =>
        isWanted(heroes) ? pool.run({ heroes, task, starts }) : OPENINGS[task][index],
      ),
    );
    return `  '${task}': [\n${openings.map((opening) => `    ${JSON.stringify(opening)},\n`).join('')}  ],\n`;
  };
  const entries = await Promise.all(Object.keys(TASK_NUMBERS).map(entryFor));
  const head = `// Written by scripts/openings.js.
import type { Opening } from '../../planner/openings.ts';
import type { TaskId } from '../ids.ts';

export const OPENINGS: Partial<Record<TaskId, Opening[]>> = {
`;
  writeFileSync(
    new URL('../src/games/andor/tavern-turmoil/bot/openings.ts', import.meta.url),
    `${head}${entries.join('')}};\n`,
  );
  await pool.destroy();
}
