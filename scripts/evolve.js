// A plain evolution strategy, with which the bots' weights are tuned. It is seeded, so it gives the same on any machine.
import { writeFileSync } from 'node:fs';
import { range, total } from '../dist/engine/lists.js';
import { seeded } from '../dist/engine/random.js';

const [PAIRS, PARENTS] = [12, 8];

/**
 * Each generation tries steps in opposite directions, and moves to the mean of the best. `fitnessIn(generation, weights)`
 * gives the function that scores that generation's candidates, which should play the same seeds for all of them.
 */
export function evolve(start, generations, fitnessIn) {
  const random = seeded(1);
  const noise = () => total(range(1, 12), () => random.below(1000) / 1000) - 6;
  const mapWeights = (weightFor) => Object.fromEntries(Object.keys(start).map((name) => [name, weightFor(name)]));
  let weights = start;
  for (const generation of range(1, generations)) {
    const fitness = fitnessIn(generation, weights);
    const spread = 1 - (0.6 * generation) / generations;
    const candidates = range(1, PAIRS).flatMap(() => {
      const step = mapWeights((name) => spread * noise() * (0.06 + 0.2 * Math.abs(start[name])));
      return [1, -1].map((sign) => mapWeights((name) => weights[name] + sign * step[name]));
    });
    const parents = candidates
      .map((candidate) => ({ candidate, score: fitness(candidate) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, PARENTS);
    weights = mapWeights((name) => Number((total(parents, ({ candidate }) => candidate[name]) / PARENTS).toFixed(2)));
  }
  return weights;
}

export function writeTuned(game, tuned) {
  writeFileSync(
    new URL(`../src/games/${game}/bot/tuned.ts`, import.meta.url),
    `// Written by scripts/tune-${game}.js.\nexport const TUNED = ${JSON.stringify(tuned, null, 2)};\n`,
  );
}
