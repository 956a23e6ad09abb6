import { expect, test } from 'vitest';
import { Stage } from '../../../../test/support/games/stage.ts';
import { words } from '../../../engine/language/words.ts';
import { createBot } from '../../../index.ts';
import { planOf, playBatch } from '../../../lab/simulation.ts';
import { subjectOf } from '../../../lab/tally.ts';
import { valhalla } from '../index.ts';
import { next } from '../state.ts';

/** What a bot does at this step of Player 1's. */
function choice(kind, p1, more = {}, bot = 'casual', players = 3) {
  const stage = new Stage(valhalla, { players });
  for (const player of stage.state.players) player.warriors = ['berserker', 'housecarl'];
  Object.assign(stage.state.players[0], p1);
  Object.assign(stage.state, { agenda: [], drawn: [], offer: [], monster: 'fenrir', monsters: [], ...more });
  next(stage.state, { kind, player: 0, captures: true }, { kind: 'turn-ends', player: 0 });
  return createBot('valhalla', bot, { seed: 1 }).choose(stage.view(), stage.moves);
}

const WOLF = { monster: null, fenrir: { owner: 0, pile: ['lookout'], gone: false } };

test('casual captures Fenrir with an offering, and not with its only champion', () => {
  const hand = ['war-cry', 'war-cry'];
  expect(choice('action', { warriors: ['rime-thrall', 'lookout'], hand })).toBe('capture:fenrir');
  expect(choice('action', { warriors: ['wolf-champion'], hand })).not.toBe('capture:fenrir');
  expect(choice('sacrifice', { warriors: ['lookout', 'rime-thrall'] })).toBe('sacrifice:rime-thrall');
});

test('between two, strong captures him with an offering to spare, and not with its only champion', () => {
  const inADuel = (warriors) => choice('action', { warriors, hand: ['war-cry', 'war-cry'] }, {}, 'strong', 2);
  expect(inADuel(['rime-thrall', 'lookout'])).toBe('capture:fenrir');
  expect(inADuel(['wolf-champion'])).not.toBe('capture:fenrir');
});

test('it feeds him its worst card', () => {
  expect(choice('upkeep', { hand: ['wolf-champion', 'lookout', 'keen-eye'] }, WOLF)).toBe('feed:lookout');
});

test.each([2, 3, 4])('with fenrirFirst and %i players, he is captured and passed on in most games', (players) => {
  const plan = planOf(valhalla, { bots: 'casual', games: 40, seed: 1, options: { players, fenrirFirst: true } });
  const sent = Array.from({ length: plan.games }, (_, game) =>
    playBatch({ ...plan, detailed: true }, game, game + 1),
  ).filter(({ marks }) => Object.keys(marks).some((key) => words(subjectOf(key).name) === 'sent'));
  expect(sent.length).toBeGreaterThanOrEqual(20);
});
