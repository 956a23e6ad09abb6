// The server looks after itself: its health, its limits and its files.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { openMatch } from '../src/index.ts';
import { call, newMatch, passive } from './client.ts';
import { meadhall, scratchFolder, serve } from './command.ts';
import { soon } from './waiting.ts';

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
    await sleep(3000);
    expect((await claimAfterSilence(first, 0)).status).toBe(200);
    expect((await claimAfterSilence(second, 60_000)).error.message).toMatch(/because the server was away/);
    await soon(async () => (await second.post('beowulf', 'claim', { seat: 'grendel' })).status).toBe(200);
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

test('where npm has not run the SQLite driver’s install script, the error says what to do', () => {
  const home = join(dirname(database), 'unbuilt');
  const driver = 'node_modules/better-sqlite3';
  for (const part of ['package.json', 'dist/cli', `${driver}/package.json`, `${driver}/lib`])
    cpSync(part, join(home, part), { recursive: true });
  // Every other package is found in the folder above.
  symlinkSync(resolve('node_modules'), join(dirname(home), 'node_modules'));
  const args = ['dist/cli/main.js', 'matches', 'list', '--database', database];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: home, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('npm approve-scripts better-sqlite3')]);
});
