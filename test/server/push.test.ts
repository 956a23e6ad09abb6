// Web Push, against a stand-in for a browser's push service on loopback.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { isPushService } from '../../src/server/push/web-push-client.ts';
import { scratchFolder, serve } from '../support/command.ts';
import { api, newKey, newMatch, newTable } from '../support/server/client.ts';
import { startPushService } from '../support/server/push-service.ts';
import { soon } from '../support/waiting.ts';

const { origin, newBrowser } = await startPushService();
const folder = scratchFolder();
const database = join(folder, 'push.sqlite');
const server = await serve('--database', database, '--push-origin', origin);
afterAll(() => server.stop());

/** `answers` are the stand-in's first ones. */
async function subscribe(token, { url = server.url, answers = [], headers = {} } = {}) {
  const { subscription, heard } = newBrowser(answers);
  const { status } = await api(url, '/push/subscribe', { token, headers, body: subscription });
  return { status, heard };
}

/** After one step, the game waits for Bo. */
const newPair = (url = server.url) =>
  newTable(url, { game: 'valhalla', options: { players: 2 } }, { p1: ['Ann'], p2: ['Bo'] });
const resign = async (match, seat) =>
  match.post(seat, 'gestures', { version: (await match.get()).version, gesture: 'resign' });

test('a player whose page is closed is told of their turn, and of the end', async () => {
  const match = await newPair();
  const { heard } = await subscribe(match.seats.p2);
  const { publicKey } = await api(server.url, '/push');
  await match.step();
  await soon(() => heard).toMatchObject([
    {
      match: match.id,
      title: 'Your move',
      body: expect.stringContaining('Ann'),
      authorization: expect.stringContaining(`k=${publicKey}`),
    },
  ]);
  await resign(match, 'p1');
  await soon(() => heard.map(({ title }) => title)).toEqual(['Your move', 'You have won']);
});

test('one who is at the table is told only on leaving it', async () => {
  const match = await newPair();
  const { heard } = await subscribe(match.seats.p2);
  const page = match.listen('p2');
  await soon(() => page.last()?.present).toEqual(['p2']);
  await match.step();
  await sleep(2200);
  expect(heard).toEqual([]);
  page.socket.close();
  await soon(() => heard).toHaveLength(1);
});

test('a post that fails is tried again, and a subscription that has ended is dropped', async () => {
  const match = await newPair();
  const ended = await subscribe(match.seats.p2, { answers: [{ status: 410 }] });
  const flaky = await subscribe(match.seats.p2, { answers: [{ status: 500 }] });
  await match.step();
  await soon(() => flaky.heard).toHaveLength(2);
  await resign(match, 'p1');
  await soon(() => flaky.heard).toHaveLength(3);
  expect(ended.heard).toHaveLength(1);
});

test('a server that is stopped tells of the last move first', async () => {
  const other = await serve('--database', database, '--push-origin', origin);
  const match = await newPair(other.url);
  const { heard } = await subscribe(match.seats.p2);
  await match.step();
  await other.stop('SIGTERM');
  expect(heard).toMatchObject([{ title: 'Your move' }]);
});

test('what a killed server had not posted yet is posted after its restart', async () => {
  const flags = ['--database', join(folder, 'killed.sqlite'), '--push-origin', origin];
  const killed = await serve(...flags);
  const match = await newPair(killed.url);
  const { heard } = await subscribe(match.seats.p2, { url: killed.url });
  // Nothing is posted while Bo is at the table.
  const page = match.listen('p2');
  await soon(() => page.last()?.present).toEqual(['p2']);
  await match.step();
  await killed.stop('SIGKILL');
  expect(heard).toEqual([]);
  const restarted = await serve(...flags);
  try {
    await soon(() => heard).toMatchObject([{ title: 'Your move' }]);
  } finally {
    await restarted.stop();
  }
});

test('the contact in the signature is the https address at which the browser knows the server', async () => {
  const match = await newPair();
  const { heard } = await subscribe(match.seats.p2, { headers: { origin: 'https://mead.test' } });
  await match.step();
  await soon(() => heard).toMatchObject([{ contact: 'https://mead.test' }]);
});

test('a player is told that the table is full, that a draw is offered, and that the seat is lost', async () => {
  const request = { game: 'grendel', name: 'Ann', free: ['beowulf'], patience: 1 };
  const match = await newMatch(server.url, request, newKey());
  await server.skip(1100);
  const ann = await subscribe(match.seats.grendel);
  match.seats.beowulf = (await match.post(undefined, 'seats', { seat: 'beowulf', name: 'Bo' })).token;
  await soon(() => ann.heard).toMatchObject([{ title: 'Your move' }]);
  const bo = await subscribe(match.seats.beowulf);
  await match.post('grendel', 'gestures', { version: 0, gesture: 'offer-draw' });
  await soon(() => bo.heard).toMatchObject([{ title: 'You are offered a draw' }]);
  await soon(async () => (await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'bot' })).status).toBe(200);
  await soon(() => ann.heard.at(-1).title).toBe('Your time ran out');
});

test('an offer of a draw does not hide a turn, and one who is put out is told once', async () => {
  const request = { game: 'valhalla', options: { players: 3 }, patience: 1 };
  const match = await newTable(server.url, request, { p1: ['Ann'], p2: ['Bo'], p3: ['Cy'] });
  const [ann, bo] = [await subscribe(match.seats.p1), await subscribe(match.seats.p2)];
  await match.post('p3', 'gestures', { version: 0, gesture: 'offer-draw' });
  await soon(() => [ann.heard.at(-1)?.title, bo.heard.at(-1)?.title]).toEqual([
    'Your move, and a draw is offered',
    'You are offered a draw',
  ]);
  await soon(async () => (await match.post('p2', 'claim', { seat: 'p1' })).status).toBe(200);
  await api(server.url, '/player/adopt', { token: newKey(), body: { token: match.seats.p1 } });
  await soon(() => bo.heard.at(-1).title).toMatch(/^Your move/);
  await soon(() => ann.heard.filter(({ title }) => title === 'Your time ran out')).toHaveLength(1);
});

test('the keys outlast a restart; an address that the host has not set is refused', async () => {
  const other = await serve('--database', database);
  try {
    expect(await api(other.url, '/push')).toEqual(await api(server.url, '/push'));
    const { seats } = await newPair(other.url);
    expect((await subscribe(seats.p1, { url: other.url })).status).toBe(422);
    expect((await subscribe(newKey())).status).toBe(403);
  } finally {
    await other.stop();
  }
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://jmt17.google.com/fcm/send/a', true],
  ['https://sites.google.com/fcm/send/a', false],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://db5p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://localhost/a', false],
  ['no address', false],
])('%s is a known push service: %s', (endpoint, isKnown) => {
  expect(isPushService(endpoint, [])).toBe(isKnown);
});
