// The server looks after itself: its health, its limits and its files.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { openMatch } from '../../src/index.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { meadhall, scratchFolder, serve } from '../support/command.ts';
import { call, newMatch, passive } from '../support/server/client.ts';
import { makeOverdue } from '../support/server/overdue.ts';
import { soon } from '../support/waiting.ts';

const database = join(scratchFolder(), 'hosting.sqlite');
const server = await serve('--database', database, '--rate-limit', '0');
const file = new Sqlite(database);
afterAll(() => Promise.all([file.close(), server.stop()]));

test('/healthz says 503 while moves cannot be stored', async () => {
  const match = await newMatch(server.url);
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  file.exec('begin immediate');
  expect([await health(), (await match.step()).status, (await match.get()).status]).toEqual([503, 503, 200]);
  file.exec('rollback');
  await soon(health).toBe(200);
});

test('a second server on the same file pushes the first one’s moves', async () => {
  const second = await serve('--database', database);
  try {
    const match = await newMatch(server.url);
    const far = match.listen('beowulf', second.url);
    for (let version = 1; version <= 5; version++) {
      await match.step(passive);
      // Left to the regular look every five seconds, this would fail.
      await expect.poll(() => far.last()?.version, { timeout: 2500 }).toBe(version);
    }
  } finally {
    await second.stop();
  }
});

test('after an outage, an overdue seat has its time again; after a mere restart it has not', async () => {
  const path = join(dirname(database), 'outage.sqlite');
  let own = await serve('--database', path);
  const request = { game: 'grendel', patience: 3 };
  const [first, second] = [await newMatch(own.url, request), await newMatch(own.url, request)];
  async function claimAfterSilence(match, millis) {
    await own.stop('SIGTERM');
    const stopped = new Sqlite(path);
    stopped
      .prepare("update settings set value = json_set(value, '$.seen', ?) where name = 'uptime'")
      .run(Date.now() - millis);
    stopped.close();
    own = await serve('--database', path);
    match.url = own.url;
    return match.post('beowulf', 'claim', { seat: 'grendel' });
  }
  try {
    for (const match of [first, second]) makeOverdue(path, match);
    expect((await claimAfterSilence(first, 0)).status).toBe(200);
    expect((await claimAfterSilence(second, 60_000)).error.message).toMatch(/because the server was away/);
    await own.skip(3000);
    expect((await second.post('beowulf', 'claim', { seat: 'grendel' })).status).toBe(200);
  } finally {
    await own.stop();
  }
});

test('the 100,000th move draws the match, and its record replays', async () => {
  const match = await newMatch(server.url);
  file.prepare('update matches set version = 99998 where id = ?').run(match.id);
  expect((await match.step(passive)).outcome).toBeNull();
  expect((await match.step(passive)).outcome).toMatchObject({ winners: [], reason: expect.stringMatching(/limit/) });
  const { status: _, ...record } = await match.get(undefined, '/record');
  expect(openMatch(record).exact).toBe(true);
});

test('the page’s files come compressed, and those with a hash may be kept for a year', async () => {
  const script = readdirSync('dist/web/assets').find((name) => /^index-.*\.js$/.test(name));
  for (const encoding of ['br', 'gzip']) {
    const response = await fetch(`${server.url}/assets/${script}`, { headers: { 'accept-encoding': encoding } });
    expect([response.headers.get('content-encoding'), response.headers.get('cache-control')]).toEqual([
      encoding,
      'public, max-age=31536000, immutable',
    ]);
    expect(await response.text()).toBe(readFileSync(`dist/web/assets/${script}`, 'utf8'));
  }
  for (const path of ['/', '/sw.js'])
    expect((await fetch(server.url + path)).headers.get('cache-control')).toBe('no-cache');
});

test('matches of bots alone are capped, go after a person’s, and can be pruned', async () => {
  const body = { game: 'classics', options: { scenario: 'iliad' }, bots: { achilles: 'strong', hector: 'strong' } };
  const statuses = [];
  for (let n = 0; n < 101; n++) statuses.push((await call(server.url, '', { body })).status);
  expect(statuses).toEqual([...Array(100).fill(201), 429]);

  const match = await newMatch(server.url, { game: 'grendel', bots: { grendel: 'casual' } });
  await soon(async () => (await match.get()).toMove).toEqual(['beowulf']);
  const waiting = file.prepare('select count(*) from matches where bots_alone = 1 and outcome is null').pluck();
  expect(waiting.get()).toBe(100);

  const forFriends = await newMatch(server.url, { game: 'grendel', free: ['grendel', 'beowulf'] });
  expect(meadhall(['matches', '--database', database, 'prune', '--bots-alone']).stdout).toBe('Deleted 100 matches.\n');
  expect((await forFriends.get()).status).toBe(200);
});

test('a server that cannot keep up answers 503 with Retry-After, and stores nothing of it', async () => {
  const match = await newMatch(server.url);
  // Each write now holds the server up for as long as it waits for the lock.
  file.exec('begin immediate');
  const remark = () =>
    fetch(`${server.url}/api/matches/${match.id}/chat`, {
      method: 'POST',
      headers: { authorization: `Bearer ${match.seats.grendel}`, 'content-type': 'application/json' },
      body: '{"text":"Hail"}',
    });
  const responses = await Promise.all(Array.from({ length: 300 }, remark));
  file.exec('rollback');
  const codes = await Promise.all(responses.map(async (response) => (await response.json()).error.code));
  expect(codes).toContain('overloaded');
  expect(new Set(responses.map(({ status, headers }) => `${status} ${headers.get('retry-after')}`))).toEqual(
    new Set(['503 1']),
  );
  expect((await match.get(undefined, '/news')).chat).toEqual([]);
});

test('an offer to upgrade to HTTP/2 is ignored, as RFC 9110 allows, and the connection stays open', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  // As `curl --http2` and Java's HttpClient send them.
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA' };
  async function ask(method, path, body) {
    const headers = { ...offer, ...(body && { 'content-type': 'application/json' }) };
    const asked = request(server.url + path, { agent, method, headers }).end(body);
    const [response] = await once(asked, 'response');
    return { status: response.statusCode, isReused: asked.reusedSocket, ...(await json(response)) };
  }
  const created = await ask('POST', '/api/matches', '{"game":"grendel"}');
  expect(created.status).toBe(201);
  expect(await ask('GET', `/api/matches/${created.id}`)).toMatchObject({
    status: 200,
    game: 'grendel',
    isReused: true,
  });
  expect(await ask('GET', '/healthz')).toMatchObject({ status: 200, isReused: true });
  agent.destroy();
});

test('a proxy’s login in `Authorization` is no token, and `Meadhall-Token` goes before it', async () => {
  const match = await newMatch(server.url);
  const seenWith = async (headers) => (await fetch(`${server.url}/api/matches/${match.id}`, { headers })).json();
  const token = match.seats.grendel;
  expect((await seenWith({ authorization: 'Basic YW5uOm1lYWQ=' })).view.seat).toBeNull();
  expect((await seenWith({ authorization: 'Bearer of-a-proxy', 'meadhall-token': token })).view.seat).toBe('grendel');
  expect((await seenWith({ authorization: `Bearer ${token}` })).view.seat).toBe('grendel');
  expect((await seenWith({ authorization: token })).error.code).toBe('unknown-token');
});

test('SQLite waits for the disk at each commit, so that an answered move outlasts a power cut', async () => {
  const { db, close } = await openDatabase(join(dirname(database), 'durable.sqlite'));
  const FULL = 2;
  expect((await sql`pragma synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
  await close();
});
