import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { Notebooks } from './notebooks.ts';

const chairs = [{ seat: 'dwarf', hash: '#' }, { seat: 'archer' }, { seat: 'wizard', bot: 'casual' }];
const matchAt = (id, version = 0, wishes = []) => ({ id, game: 'tavern-turmoil', version, meta: { chairs, wishes } });
const briefing = { kind: 'briefing', view: { seat: null } };

/** Each answer is how many questions its notebook has seen. */
const counting = () =>
  new Notebooks(async ({ notebook }) => {
    const memory = (notebook.memory ?? 0) + 1;
    return { answer: memory, notebook: { ...notebook, memory } };
  });

test('a briefing is thought out again only for another position or other wishes', async () => {
  const notebooks = counting();
  const wishes = [{ kind: 'send', seat: 'wizard', space: 5 }];
  const asked = [matchAt('a'), matchAt('a'), matchAt('a', 1), matchAt('a', 1, wishes), matchAt('a', 1, wishes)];
  const replies = await Promise.all(asked.map((match) => notebooks.askOnce(match, briefing)));
  expect(replies.map(({ answer }) => answer)).toEqual([1, 1, 2, 3, 3]);
});

test('every seat without a bot is a person’s', async () => {
  const notebooks = new Notebooks(async ({ notebook }) => ({ answer: notebook.people, notebook }));
  expect((await notebooks.ask(matchAt('a'), briefing)).answer).toEqual(['dwarf', 'archer']);
});

test('the match that was used longest ago is forgotten first', async () => {
  const notebooks = counting();
  const ask = async (id) => (await notebooks.ask(matchAt(id), briefing)).answer;
  for (const id of ['busy', 'idle', 'busy']) await ask(id);
  for (let n = 1; n < LIMITS.notebooks; n++) await ask(`other ${n}`);
  expect([await ask('busy'), await ask('idle')]).toEqual([3, 1]);
});

test('too many plans at once are refused, until some are done', async () => {
  const notebooks = counting();
  const waiting = Array.from({ length: LIMITS.waitingPlans }, (_, n) => notebooks.askOnce(matchAt(`${n}`), briefing));
  expect(() => notebooks.askOnce(matchAt('more'), briefing)).toThrow(/Try again soon/);
  await Promise.all(waiting);
  expect((await notebooks.askOnce(matchAt('more'), briefing)).answer).toBe(1);
});
