import { expect, test } from 'vitest';
import { gameById } from '../games/index.ts';
import { createBot, createMatch } from '../index.ts';
import { chancesIn, turningPointIn } from './win-chances.ts';

test.each([
  ['a lasting fall, not a deeper dip that was made good', [0.8, 0.1, 0.8, 0.7, 0.3, 0.2, 0], 4],
  ['the last roll of a game that was as good as won', [0.6, 0.4, 0.9, 0], 3],
  ['the fall before a faint recovery', [0.7, 0.1, 0.25, 0], 1],
  ['nothing in a game that was hopeless throughout', [0.01, 0.02, 0.01, 0], undefined],
])('where it slipped away is %s', (_, chances, move) => {
  expect(turningPointIn(chances.map((chance, at) => ({ move: at, chance })))?.to.move).toBe(move);
});

test('a planner estimates some positions, in order and with one notebook, and a lost game ends at 0', () => {
  const real = gameById('tavern-turmoil');
  const estimate = (_, __, notebook) => {
    notebook.memory = (notebook.memory ?? 0) + 1;
    return notebook.memory / 1000;
  };
  const match = createMatch('tavern-turmoil', { seed: 1 });
  const bot = createBot('tavern-turmoil', 'random', { seed: 1 });
  while (!match.outcome) {
    const [seat] = match.toMove;
    match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
  }
  const record = match.record();
  const points = [...chancesIn({ ...real, bot: { ...real.bot, plans: { estimate } } }, record, 'dwarf')];
  expect(points.at(-1)).toEqual({ move: record.steps.length, chance: 0 });
  expect(points.slice(0, -1).map(({ chance }) => chance)).toEqual(points.slice(1).map((_, n) => (n + 1) / 1000));
  expect([points[0].move, points.length > 10, points.length < record.steps.length]).toEqual([0, true, true]);
});

test('a game without a planner is judged at every move, and a resignation counts as its end', () => {
  const match = createMatch('grendel', { seed: 1 });
  for (let n = 0; n < 4; n++) match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
  match.resign('grendel');
  const points = [...chancesIn(gameById('grendel'), match.record(), 'beowulf')];
  expect([points.map(({ move }) => move), points.at(-1).chance]).toEqual([[0, 1, 2, 3, 4, 5], 1]);
});
