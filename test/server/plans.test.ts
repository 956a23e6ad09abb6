// The companions' plan and people's wishes, against a real server.
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { scratchFolder, serve } from '../support/command.ts';
import { newMatch } from '../support/server/client.ts';

const database = join(scratchFolder(), 'plans.sqlite');
let server = await serve('--database', database);
afterAll(() => server.stop());

/** At the dwarf's first turn. Two people play, beside the wizard's bot. */
async function party() {
  const options = { heroes: ['dwarf', 'warrior', 'wizard'], task: 'spell' };
  const match = await newMatch(server.url, { game: 'tavern-turmoil', options, bots: { wizard: 'casual' } });
  for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) await match.step(() => move);
  return match;
}

test('all get the same briefing, and only the seat that is waited for gets a hint', async () => {
  const match = await party();
  const briefing = await match.get(undefined, '/briefing');
  expect(briefing).toMatchObject({ status: 200, version: 2, chance: expect.any(Number) });
  expect(await match.get('warrior', '/briefing')).toEqual(briefing);
  const hints = await Promise.all(['dwarf', 'warrior', undefined].map((seat) => match.get(seat, '/hint')));
  expect(hints.map(({ status }) => status)).toEqual([200, 403, 401]);
  expect((await match.get('dwarf')).moves).toContain(hints[0].move);
});

test('wishes reach the sockets and the plan, outlast a restart, and can be withdrawn', async () => {
  const match = await party();
  const onlooker = match.listen();
  const job = (await match.get(undefined, '/briefing')).jobs.find(({ claimable }) => claimable).id;
  const wishes = [
    { kind: 'claim', seat: 'dwarf', job },
    { kind: 'send', seat: 'wizard', space: 35 },
  ];
  for (const wish of wishes) expect(await match.post('dwarf', 'wishes', wish)).toMatchObject({ version: 2 });
  await expect.poll(() => onlooker.last()?.wishes).toEqual(wishes);
  await server.stop();
  server = await serve('--database', database);
  match.url = server.url;
  const { jobs } = await match.get(undefined, '/briefing');
  expect(jobs.filter(({ wished }) => wished)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: job, seats: expect.arrayContaining(['dwarf']) }),
      expect.objectContaining({ space: 35, seats: ['wizard'] }),
    ]),
  );
  expect((await match.post('warrior', 'wishes/withdraw', { seat: 'wizard' })).wishes).toEqual([wishes[0]]);
});

test('a companion goes where it is sent, and the next day the wish is struck out', async () => {
  const match = await party();
  await match.post('dwarf', 'wishes', { kind: 'send', seat: 'wizard', space: 34 });
  for (let day = 1; day === 1; ) {
    await match.step((moves) => moves.find((move) => move === 'end-day') ?? moves.at(-1));
    await expect.poll(async () => (await match.get()).toMove, { timeout: 30_000 }).not.toEqual(['wizard']);
    day = (await match.get()).view.day;
  }
  await match.get(undefined, '/briefing');
  const { wishes, log } = await match.get();
  expect([wishes, log.find(({ text }) => text.startsWith('Wizard goes')).text]).toEqual([[], 'Wizard goes to 34.']);
});

test('a wrong wish is refused with its cause, and changes nothing', async () => {
  const match = await party();
  const send = { kind: 'send', seat: 'wizard', space: 35 };
  for (const [seat, path, body, status, cause] of [
    [undefined, 'wishes', send, 401, /token/],
    ['dwarf', 'wishes', { ...send, seat: 'warrior' }, 403, /Only a bot/],
    ['dwarf', 'wishes', { ...send, seat: 'bard' }, 400, /Unknown seat "bard"/],
    ['dwarf', 'wishes', { ...send, space: 77 }, 422, /no space 77/],
    ['dwarf', 'wishes', { kind: 'beg', seat: 'dwarf' }, 400, /kind/],
    ['dwarf', 'wishes', { kind: 'claim', seat: 'warrior', job: 'nap' }, 403, /does not hold/],
    ['dwarf', 'wishes', { kind: 'claim', seat: 'dwarf', job: 'nap' }, 422, /no job "nap"/],
    ['dwarf', 'wishes/withdraw', { seat: 'warrior' }, 403, /neither/],
  ])
    expect(await match.post(seat, path, body)).toMatchObject({
      status,
      error: { message: expect.stringMatching(cause) },
    });
  expect((await match.get()).wishes).toEqual([]);
});

test('there is no plan in a game without one, nor once the match has ended', async () => {
  const [duel, ended] = [await newMatch(server.url), await party()];
  await ended.post('dwarf', 'gestures', { version: 2, gesture: 'resign' });
  const answers = await Promise.all([duel, ended].map((match) => match.get(undefined, '/briefing')));
  expect(answers.map(({ status }) => status)).toEqual([404, 409]);
});
