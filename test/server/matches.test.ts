// One suite for both databases, against real server processes.

import { createECDH } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CARDS } from '../../src/games/grendel/cards.ts';
import { games, openMatch } from '../../src/index.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { serve } from '../support/command.ts';
import { outOfTurnIn } from '../support/games/legend.ts';
import { shortOrLong } from '../support/length.ts';
import { api, call, newMatch, passive } from '../support/server/client.ts';
import { databases } from '../support/server/databases.ts';
import { soon } from '../support/waiting.ts';

const KILLS = shortOrLong(3, 20);

for (const { kind, fresh, isMissing } of await databases()) {
  describe.skipIf(isMissing)(kind, () => {
    let database = '';
    let server = null;
    const boot = (...more) => serve('--database', database, '--rate-limit', '0', ...more);
    beforeAll(async () => {
      database = fresh();
      server = await boot();
    });
    afterAll(() => server.stop());

    test.each(games.map(({ id }) => id))('%s is played, resigned and replayed from its record', async (game) => {
      const match = await newMatch(server.url, { game });
      for (let n = 0; n < 6; n++) expect(await match.step()).toMatchObject({ status: 200, version: n + 1 });
      expect((await match.get(undefined, '/record')).status).toBe(403);
      const [seat] = Object.keys(match.seats);
      await match.post(seat, 'gestures', { version: 6, gesture: 'resign' });
      const { status: _, ...record } = await match.get(undefined, '/record');
      const { view, log } = await match.get(seat);
      expect([openMatch(record).exact, openMatch(record).view(seat), openMatch(record).log(seat)]).toEqual([
        true,
        view,
        log,
      ]);
    });

    test('a wrong move gets its status, and changes nothing', async () => {
      const match = await newMatch(server.url);
      const statuses = [
        await match.post('grendel', 'moves', { version: 1, move: 'pass' }),
        await match.post('grendel', 'moves', { version: 0, move: 'fly' }),
        await match.post('beowulf', 'moves', { version: 0, move: 'pass' }),
        await match.post(undefined, 'moves', { version: 0, move: 'pass' }),
        await call(server.url, `/${match.id}`, { token: 'guess' }),
        await call(server.url, '/nothing'),
        await match.post('grendel', 'moves', { move: 7 }),
      ];
      expect(statuses).toMatchObject(
        [409, 422, 403, 401, 401, 404, 400].map((status) => ({
          status,
          error: { code: expect.any(String), message: expect.any(String) },
        })),
      );
      expect((await match.get()).version).toBe(0);
    });

    test('no card of a hand reaches the other seat or a spectator, by any way', async () => {
      const match = await newMatch(server.url);
      const [rival, onlooker] = [match.listen('beowulf'), match.listen()];
      const { hand } = (await match.get('grendel')).view;
      const heard = [
        await match.get('beowulf'),
        await match.get(),
        await match.get('beowulf', '/record'),
        await match.post('beowulf', 'moves', { version: 0, move: 'play:x' }),
      ];
      await match.step(passive);
      await match.post('grendel', 'take-back', { version: 1, agree: true });
      heard.push(await match.post('beowulf', 'take-back', { version: 1, agree: true }));
      await soon(() => [rival.last()?.version, onlooker.last()?.version]).toEqual([2, 2]);
      const all = JSON.stringify([heard, rival.pushes, onlooker.pushes]);
      for (const { id, name } of CARDS.filter((card) => hand.includes(card.id)))
        expect(all).not.toMatch(new RegExp(`"${id}"|\\b${name}\\b`));
    });

    test('a roll is the same after a reload, and cannot be taken back', async () => {
      const match = await newMatch(server.url);
      for (let n = 0; n < 3; n++) await match.step(passive);
      expect(await match.get('beowulf')).toEqual(await match.get('beowulf'));
      expect((await match.post('grendel', 'take-back', { version: 3, agree: true })).status).toBe(422);
    });

    test('of two moves at once one is stored and the other told so; a repeat is applied once', async () => {
      const match = await newMatch(server.url, { game: 'classics', options: { scenario: 'iliad' } });
      const [seat] = (await match.get()).toMove;
      const answers = await Promise.all([
        match.post(seat, 'moves', { version: 0, move: 'first' }),
        match.post('hector', 'moves', { version: 0, move: 'shadow' }),
      ]);
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      const other = await newMatch(server.url);
      const twice = await Promise.all(
        [1, 2].map(() => other.post('grendel', 'moves', { version: 0, move: 'pass', key: 'a' })),
      );
      expect(twice.map(({ status, version }) => [status, version])).toEqual([
        [200, 1],
        [200, 1],
      ]);
    });

    test('a take-back needs consent, and leaves the stored match as the sockets show it', async () => {
      const match = await newMatch(server.url);
      const watcher = match.listen('grendel');
      await match.step(passive);
      const before = await match.get('grendel');
      for (const agree of [false, true]) {
        if (!agree) await match.step((moves) => moves[1]);
        expect((await match.post('grendel', 'take-back', { version: 2, agree: true })).version).toBe(2);
        await match.post('beowulf', 'take-back', { version: 2, agree });
      }
      await soon(() => watcher.last()).toMatchObject({ version: 3, since: null, view: before.view, log: before.log });
      await match.step();
      await match.post('grendel', 'gestures', { version: 4, gesture: 'resign' });
      const { status: _, ...record } = await match.get(undefined, '/record');
      expect([record.steps.length, openMatch(record).exact]).toEqual([3, true]);
    });

    test('a reconnect in the middle of a reaction has the hand and the question', async () => {
      const match = await newMatch(server.url);
      for (let n = 0; n < 4; n++) await match.step(passive);
      const again = match.listen('grendel');
      await soon(() => again.last()).toMatchObject({
        toMove: ['grendel'],
        moves: expect.arrayContaining(['pass']),
        view: { phase: 'hinder', hand: { length: 3 } },
      });
    });

    test('a friend takes a free seat once; chat and presence reach all; a rematch keeps the tokens', async () => {
      const match = await newMatch(server.url, { game: 'grendel', free: ['beowulf'], name: 'Host' });
      match.seats.beowulf = (
        await match.post(undefined, 'seats', { seat: 'beowulf', name: '<b>Guest</b>\u0000' })
      ).token;
      expect((await match.post(undefined, 'seats', { seat: 'beowulf', name: 'Late' })).status).toBe(409);
      const [guest, onlooker] = [match.listen('beowulf'), match.listen()];
      await match.post('beowulf', 'chat', { text: "'); drop table matches; --" });
      await soon(() => onlooker.last()).toMatchObject({ present: ['beowulf'], spectators: 1 });
      await soon(() => onlooker.pushes.flatMap(({ chat }) => chat)).toEqual([
        { number: 1, name: '<b>Guest</b>', text: "'); drop table matches; --" },
      ]);
      guest.socket.close();
      await soon(() => onlooker.last().present).toEqual([]);
      await match.post('grendel', 'gestures', { version: 0, gesture: 'resign' });
      const { rematch } = await match.post('grendel', 'rematch', {});
      expect((await call(server.url, `/${rematch}`, { token: match.seats.beowulf })).view.seat).toBe('beowulf');
    });

    test('tokens are stored only as hashes, and never logged', async () => {
      const match = await newMatch(server.url);
      await match.step();
      const { db, close } = await openDatabase(database);
      const rows = JSON.stringify(await db.selectFrom('matches').selectAll().execute());
      await close();
      expect([
        rows.includes(match.id),
        rows.includes(match.seats.grendel),
        server.output().includes(match.seats.grendel),
      ]).toEqual([true, false, false]);
    });

    test('a bot takes a free action out of turn, stored with the move that allowed it', async () => {
      const options = { heroes: ['dwarf', 'warrior'], task: 'healing-potion' };
      const match = await newMatch(server.url, { game: 'tavern-turmoil', options, bots: { warrior: 'casual' } });
      for (const move of ['gold:dwarf:3', 'strength:dwarf:2']) await match.step(() => move);
      await match.post('dwarf', 'wishes', { kind: 'send', seat: 'warrior', space: 35 });
      await match.step(() => 'pass');
      // The warrior's walk ends on a well. The first position that waits for the dwarf again has it emptied.
      let seen = await match.get('dwarf');
      while (seen.toMove[0] !== 'dwarf') seen = await match.get('dwarf');
      expect(seen.view.heroes.warrior).toMatchObject({ space: 35, willpower: 12 });
      await match.post('dwarf', 'gestures', { version: seen.version, gesture: 'resign' });
      const { status: _, ...record } = await match.get(undefined, '/record');
      expect([outOfTurnIn(record), openMatch(record).exact]).toMatchObject([[{ seat: 'warrior', move: 'well' }], true]);
    });

    test('a bot’s turn is played after a crash', async () => {
      const match = await newMatch(server.url, {
        game: 'classics',
        options: { scenario: 'hag' },
        bots: { beowulf: 'strong', hag: 'strong' },
      });
      await server.stop();
      server = await boot();
      match.url = server.url;
      const { version, outcome } = await match.get();
      expect(outcome).toBeNull();
      await soon(async () => (await match.get()).version).toBeGreaterThan(version);
    });

    test(`every acknowledged move survives ${KILLS} kills under load`, async () => {
      const matches = await Promise.all(Array.from({ length: 8 }, () => newMatch(server.url)));
      const acknowledged = matches.map(() => ({ version: 0 }));
      for (let kill = 0; kill < KILLS; kill++) {
        const load = matches.map(async (match, index) => {
          for (;;) {
            const answer = await match.step(passive);
            if (answer.status === 200) acknowledged[index] = answer;
          }
        });
        const ended = Promise.allSettled(load);
        await soon(() => Math.min(...acknowledged.map(({ version }) => version))).toBeGreaterThan(kill);
        await sleep(kill);
        await server.stop('SIGKILL');
        await ended;
        server = await boot();
        for (const [index, match] of matches.entries()) {
          match.url = server.url;
          expect((await match.get()).version - acknowledged[index].version).toBeGreaterThanOrEqual(0);
        }
      }
      for (const match of matches) {
        const { version } = await match.get();
        await match.post('grendel', 'gestures', { version, gesture: 'resign' });
        const { status: _, ...record } = await match.get(undefined, '/record');
        expect([version >= KILLS, record.steps.length, openMatch(record).exact]).toEqual([true, version + 1, true]);
      }
    });

    test.each(['subscribe', 'unsubscribe'])(
      '%s refuses an endpoint that no database should be given',
      async (route) => {
        const token = (await newMatch(server.url)).seats.grendel;
        const p256dh = createECDH('prime256v1').generateKeys('base64url');
        const more = route === 'subscribe' ? { keys: { p256dh, auth: 'A'.repeat(22) } } : {};
        for (const path of ['\u0000', 'Ł'.repeat(1900)]) {
          const body = { endpoint: `https://fcm.googleapis.com/${path}`, ...more };
          expect(await api(server.url, `/push/${route}`, { token, body })).toMatchObject({
            status: 400,
            error: { message: expect.stringMatching(/^endpoint/) },
          });
        }
      },
    );

    test('a failed write is an error, and stores nothing', async () => {
      const match = await newMatch(server.url);
      const { db, close } = await openDatabase(database);
      await db.insertInto('steps').values({ match_id: match.id, version: 1, step: '{}' }).execute();
      await close();
      expect([(await match.step()).status, (await match.get()).version]).toEqual([503, 0]);
    });
  });
}

describe('guards', () => {
  let server = null;
  beforeAll(async () => {
    server = await serve();
  });
  afterAll(() => server.stop());

  test.each(
    [
      [{ game: 'chess' }, 400, /grendel, classics/],
      [{ game: 'grendel', bots: { wiglaf: 'casual' } }, 400, /grendel, beowulf/],
      [{ game: 'grendel', bots: { grendel: 'genius' } }, 400, /random, casual, strong/],
      [{ game: 'classics', options: { file: 'examples/classics/duel.yaml' } }, 400, /Unknown classics option "file"/],
      [{ game: 'valhalla', options: { cards: 'examples/valhalla/cards.csv' } }, 400, /No header row/],
      [{ game: 'grendel', name: 'x'.repeat(31) }, 400, /name.*30/],
      [{ game: 'grendel', options: 'x'.repeat(300_000) }, 413, /256 kB/],
    ].map(([body, status, message]) => ({ body, status, message })),
  )('a bad request for a match is refused: $message', async ({ body, status, message }) => {
    expect(await call(server.url, '', { body })).toMatchObject({
      status,
      error: { message: expect.stringMatching(message) },
    });
  });

  test('a match takes 50 sockets, and a socket takes no messages', async () => {
    const match = await newMatch(server.url);
    const sockets = [];
    for (let n = 0; n < 51; n++) {
      sockets.push(match.listen());
      await expect.poll(() => sockets[n].last(), { interval: 5 }).toBeDefined();
    }
    expect(sockets[50].last().error).toMatch(/429/);
    sockets[0].socket.send('hello');
    await soon(() => sockets[0].socket.readyState).toBe(3);
  });

  test('the rate limit refuses, and leaves the page alone', async () => {
    const strict = await serve('--rate-limit', '2');
    const answers = [];
    for (let n = 0; n < 3; n++) answers.push((await call(strict.url, '', { body: { game: 'grendel' } })).status);
    expect([...answers, (await fetch(`${strict.url}/healthz`)).status]).toEqual([201, 201, 429, 200]);
    await strict.stop();
  });

  test('the page has a strict policy, and the routes are described', async () => {
    expect((await fetch(server.url)).headers.get('content-security-policy')).toMatch(
      /^default-src 'self';(?!.*unsafe)/,
    );
    const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
    for (const path of Object.keys(paths).filter((one) => one.startsWith('/api')))
      expect(readFileSync('docs/routes.md', 'utf8')).toContain(path.replace('{id}', ':id'));
    expect(paths['/api/matches/{id}/moves'].post.requestBody).toBeDefined();
  });
});
