import { expect, test } from 'vitest';
import { SharedNotebook } from './shared-notebook.ts';
import { withoutWishes, withWish } from './wishes.ts';

const send = (seat, space) => ({ kind: 'send', seat, space });

/** As on another thread: late, and on a copy. */
const elsewhere = (work) =>
  new SharedNotebook(async (question, given) => {
    const notebook = structuredClone(given);
    await new Promise((done) => setTimeout(done, question.takes ?? 0));
    return { answer: work(notebook, question), notebook };
  });

test('questions that are asked at once each build on the one before, also after one has failed', async () => {
  const notebook = elsewhere((pages, { fails }) => {
    if (fails) throw new Error('No plan.');
    pages.memory = (pages.memory ?? 0) + 1;
    return pages.memory;
  });
  const asked = [{ takes: 20 }, {}, { fails: true }, {}].map((question) => notebook.ask(question, [], []));
  const replies = await Promise.allSettled(asked);
  expect(replies.map(({ value, reason }) => value?.answer ?? reason.message)).toEqual([1, 2, 'No plan.', 3]);
});

test('a wish that is made while the planner strikes out an older one stands', async () => {
  const notebook = elsewhere((pages) => pages.wishes.shift());
  const before = [send('dwarf', 71), send('archer', 55)];
  const { struck } = await notebook.ask({}, ['warrior'], before);
  expect(withoutWishes(before, struck)).toEqual([send('archer', 55)]);
  expect(withoutWishes(withWish(before, send('dwarf', 18)), struck)).toEqual([send('archer', 55), send('dwarf', 18)]);
});

test('a wish that is struck out does not come back with a question that was already waiting', async () => {
  const notebook = elsewhere((pages) => pages.wishes.shift()?.seat);
  const wishes = [send('dwarf', 71), send('archer', 55)];
  const replies = await Promise.all([notebook.ask({}, [], wishes), notebook.ask({}, [], wishes)]);
  expect(replies.map(({ answer }) => answer)).toEqual(['dwarf', 'archer']);
});
