// Nobody is stranded: leaving, overdue seats, keys and the host's commands, on both databases.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { CARDS } from '../../src/games/grendel/cards.ts';
import { openMatch } from '../../src/index.ts';
import { meadhall, serve } from '../support/command.ts';
import { api, call, newKey, newMatch, newTable, passive } from '../support/server/client.ts';
import { databases } from '../support/server/databases.ts';
import { soon } from '../support/waiting.ts';

const DUEL = { grendel: ['Ann'], beowulf: ['Bo'] };
const THREE = { p1: ['Ann'], p2: ['Bo'], p3: ['Cy'] };
const VALHALLA = { game: 'valhalla', options: { players: 3 } };
const JUST_OVER_A_SECOND = 1100;

async function gesture(match, seat, name) {
  return match.post(seat, 'gestures', { version: (await match.get()).version, gesture: name });
}

for (const { kind, fresh, isMissing } of await databases()) {
  describe.skipIf(isMissing)(kind, () => {
    let [database, server, url] = [];
    const matches = (...args) => meadhall(['matches', ...args, '--database', database]);
    beforeAll(async () => {
      database = fresh();
      server = await serve('--database', database, '--rate-limit', '0');
      url = server.url;
    });
    afterEach(() => server.resetClock());
    afterAll(() => server.stop());

    test('a seat that is not overdue cannot be taken, in any way', async () => {
      const match = await newTable(url, { game: 'grendel' }, DUEL);
      const answers = [
        await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'free' }),
        await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'bot' }),
        await match.post('beowulf', 'claim', { seat: 'grendel' }),
        await match.post('beowulf', 'seats', { seat: 'grendel', name: 'Bo' }),
        await match.post('beowulf', 'seats', { seat: 'grendel', bot: 'casual' }),
      ];
      expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 409, 409]);
      expect(await match.get('grendel')).toMatchObject({ patience: 3 * 86_400, view: { seat: 'grendel' } });
    });

    test('only the seat that is waited for falls overdue, and only a player may act on it', async () => {
      const match = await newTable(url, { game: 'grendel', patience: 1 }, DUEL);
      await server.skip(JUST_OVER_A_SECOND);
      await gesture(match, 'grendel', 'offer-draw');
      const body = { seat: 'grendel', to: 'free' };
      const answers = [
        await match.post('grendel', 'vacate', { seat: 'beowulf', to: 'free' }),
        await match.post(undefined, 'vacate', body),
        await call(url, `/${match.id}/vacate`, { token: newKey(), body }),
        await match.post('beowulf', 'claim', { seat: 'grendel' }),
      ];
      expect(answers.map(({ status }) => status)).toEqual([403, 403, 403, 200]);
      const { status: _, ...record } = await match.get(undefined, '/record');
      expect(openMatch(record)).toMatchObject({ exact: true, outcome: { winners: ['beowulf'] } });
    });

    test.each([
      ['token', () => newMatch(url, { game: 'grendel', patience: 1 })],
      ['key', () => newTable(url, { game: 'grendel', patience: 1 }, DUEL)],
    ])('a vacated seat’s %s plays no more, and sees no more secrets', async (_, begin) => {
      const match = await begin();
      const old = match.listen('grendel');
      await soon(() => old.last()?.version).toBe(0);
      await server.skip(JUST_OVER_A_SECOND);
      expect((await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'free' })).status).toBe(200);
      await soon(() => old.last()?.mine).toEqual({});
      old.pushes.length = 0;
      match.seats.former = match.seats.grendel;
      match.seats.grendel = (await match.post(undefined, 'seats', { seat: 'grendel', name: 'Cy' })).token;
      expect((await match.post('former', 'moves', { version: 0, move: 'pass' })).status).toBe(401);
      for (let n = 0; n < 12; n++) await match.step(passive);
      await soon(() => old.last()?.version).toBe(12);
      const heard = JSON.stringify([old.pushes, await match.get('former'), await match.get('former', '/news')]);
      const open = JSON.stringify(await match.get());
      const { hand } = (await match.get('grendel')).view;
      const secret = CARDS.filter(({ id, name }) => hand.includes(id) && !open.includes(name));
      expect(secret.length).toBeGreaterThan(0);
      for (const { id, name } of secret) expect(heard).not.toMatch(new RegExp(`("|name-)${id}"|\\b${name}\\b`));
    });

    test('no clock runs until the table is full', async () => {
      const match = await newMatch(url, { ...VALHALLA, name: 'Ann', free: ['p2', 'p3'], patience: 1 });
      match.seats.p2 = (await match.post(undefined, 'seats', { seat: 'p2', name: 'Bo' })).token;
      const claim = async () => (await match.post('p2', 'claim', { seat: 'p1' })).status;
      await server.skip(JUST_OVER_A_SECOND);
      const whileGathering = await claim();
      await match.post('p2', 'seats', { seat: 'p3', bot: 'casual' });
      const whenFull = await claim();
      await server.skip(JUST_OVER_A_SECOND);
      expect([whileGathering, whenFull, await claim()]).toEqual([403, 403, 200]);
    });

    test('getting up and sitting down again wins no time, and only a newcomer has a fresh clock', async () => {
      const tables = await Promise.all([1, 2, 3].map(() => newTable(url, { game: 'grendel', patience: 1 }, DUEL)));
      const [sameKey, newcomer, other] = tables;
      async function sitAnew(match, seat, key = newKey()) {
        await match.post(seat, 'vacate', { seat, to: 'free' });
        match.seats[seat] = key;
        expect((await match.post(seat, 'seats', { seat, name: 'Di' })).status).toBe(200);
      }
      for (const match of tables)
        do await match.step(passive);
        while ((await match.get()).version < 6 || (await match.get()).toMove[0] !== 'grendel');
      await sitAnew(newcomer, 'grendel');
      await server.skip(JUST_OVER_A_SECOND);
      await sitAnew(sameKey, 'grendel', sameKey.seats.grendel);
      await sitAnew(newcomer, 'grendel');
      await sitAnew(other, 'beowulf');
      const claims = await Promise.all(tables.map((match) => match.post('beowulf', 'claim', { seat: 'grendel' })));
      expect(claims.map(({ status }) => status)).toEqual([200, 403, 200]);
    });

    test('one who leaves has lost, sees so in the list, and nobody inherits the seat after the end', async () => {
      const match = await newTable(url, { game: 'grendel', patience: 1 }, DUEL);
      const player = (seat) => api(url, '/player', { token: match.seats[seat] });
      await server.skip(JUST_OVER_A_SECOND);
      await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'free' });
      expect((await player('grendel')).matches).toMatchObject([{ mine: [], left: 'overdue', outcome: null }]);
      await match.post('beowulf', 'claim', { seat: 'grendel' });
      expect((await match.post(undefined, 'seats', { seat: 'grendel', name: 'Cy' })).status).toBe(409);
      for (const seat of ['grendel', 'beowulf'])
        expect((await player(seat)).standings).toMatchObject([
          { name: 'Bo', won: 1, lost: 0 },
          { name: 'Ann', won: 0, lost: 1 },
        ]);
    });

    test('the clocks start once a seat that nobody came to is out', async () => {
      const match = await newMatch(url, { ...VALHALLA, free: ['p1'], patience: 1 });
      await server.skip(JUST_OVER_A_SECOND);
      expect(Object.keys((await match.post('p2', 'claim', { seat: 'p1' })).waitingSince)).toEqual(['p2']);
    });

    test('a seat that is out is offered to nobody', async () => {
      const match = await newTable(url, { ...VALHALLA, listed: true }, THREE);
      await gesture(match, 'p1', 'resign');
      expect((await match.post('p1', 'vacate', { seat: 'p1', to: 'free' })).sitters.p1.free).toBe(false);
      expect((await match.post(undefined, 'seats', { seat: 'p1', name: 'Di' })).status).toBe(409);
      expect((await api(url, '/lobby')).matches).toEqual([]);
    });

    test('a key that is too short begins no match', async () => {
      expect((await call(url, '', { token: 'key_short', body: { game: 'grendel' } })).error.code).toBe('bad-key');
    });

    test('a bot plays on for one who is overdue, and the table is told', async () => {
      const match = await newTable(url, { game: 'grendel', patience: 1 }, DUEL);
      await server.skip(JUST_OVER_A_SECOND);
      const { news } = await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'bot' });
      expect(news.text).toMatch(/Ann stayed away/);
      await soon(async () => (await match.get()).toMove).toEqual(['beowulf']);
    });

    test('one of three resigns: the others play on, draw without him, and he is no winner', async () => {
      const [drawn, won] = [await newTable(url, VALHALLA, THREE), await newTable(url, VALHALLA, THREE)];
      expect(await gesture(drawn, 'p1', 'resign')).toMatchObject({ outcome: null, out: ['p1'], toMove: ['p2'] });
      expect((await gesture(drawn, 'p1', 'resign')).status).toBe(422);
      await gesture(drawn, 'p2', 'offer-draw');
      expect((await gesture(drawn, 'p3', 'offer-draw')).outcome.winners).toEqual([]);
      await gesture(won, 'p1', 'resign');
      expect((await gesture(won, 'p3', 'resign')).outcome.winners).toEqual(['p2']);
    });

    test.each(['Ann', undefined])('in the legend of %s, a guest who resigns leaves a companion', async (host) => {
      const request = { game: 'tavern-turmoil', options: { heroes: ['dwarf', 'warrior'] } };
      const match = await newTable(url, request, { dwarf: [host], warrior: ['Bo'] });
      expect(await gesture(match, 'warrior', 'resign')).toMatchObject({
        outcome: null,
        sitters: { warrior: { bot: true } },
      });
    });

    test('a refused draw cannot be offered again for ten moves', async () => {
      const match = await newMatch(url);
      await gesture(match, 'grendel', 'offer-draw');
      await gesture(match, 'beowulf', 'decline-draw');
      const statuses = [];
      for (let n = 0; n < 10; n++) {
        statuses.push((await gesture(match, 'grendel', 'offer-draw')).status);
        await match.step(passive);
      }
      expect([statuses, (await gesture(match, 'grendel', 'offer-draw')).status]).toEqual([Array(10).fill(422), 200]);
    });

    test('a take-back names every move that it undoes, and a refusal is told', async () => {
      const match = await newTable(url, { game: 'grendel' }, DUEL);
      // Beowulf keeps his roll, and Grendel lets it stand.
      for (let n = 0; n < 5; n++) await match.step(passive);
      const { takeBack } = await match.post('beowulf', 'take-back', { version: 5, agree: true });
      await match.post('grendel', 'take-back', { version: 5, agree: false });
      expect([takeBack.undoes, (await match.get('beowulf')).news.text]).toEqual([
        ['beowulf', 'grendel'],
        'Ann does not allow the take-back.',
      ]);
    });

    test('a key takes two seats at once, and may ask again after a lost answer', async () => {
      const match = await newMatch(url, { ...VALHALLA, free: ['p2', 'p3'] });
      match.seats.guest = newKey();
      const answers = await Promise.all(
        ['p2', 'p3', 'p2'].map((seat) => match.post('guest', 'seats', { seat, name: 'Bo' })),
      );
      expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
      expect(Object.keys((await match.get('guest')).mine)).toEqual(['p2', 'p3']);
    });

    test('a key lists its matches, rematches too, and the standings among those it has played', async () => {
      const [ann, bo, cy] = [newKey(), newKey(), newKey()];
      const won = await newTable(url, { game: 'grendel' }, { grendel: ['Ann', ann], beowulf: ['Bo', bo] });
      const drawn = await newTable(url, { game: 'grendel' }, { grendel: ['Cy', cy], beowulf: ['Ann', ann] });
      await gesture(won, 'beowulf', 'resign');
      for (const seat of ['grendel', 'beowulf']) await gesture(drawn, seat, 'offer-draw');
      const { rematch } = await won.post('beowulf', 'rematch', {});
      expect(await api(url, '/player', { token: ann })).toMatchObject({
        matches: [{ id: rematch, mine: ['grendel'], toMove: ['grendel'] }, { id: won.id }, { id: drawn.id }],
        standings: [
          { name: 'Ann', you: true, won: 1, drawn: 1, lost: 0 },
          { name: 'Cy', you: false, won: 0, drawn: 1, lost: 0 },
          { name: 'Bo', you: false, won: 0, drawn: 0, lost: 1 },
        ],
      });
    });

    test('a key adopts a seat’s token, which goes on working', async () => {
      const match = await newMatch(url);
      match.seats.key = newKey();
      await api(url, '/player/adopt', { token: match.seats.key, body: { token: match.seats.grendel } });
      expect([(await match.get('key')).view.seat, (await match.get('grendel')).view.seat]).toEqual([
        'grendel',
        'grendel',
      ]);
      expect((await match.post('grendel', 'vacate', { seat: 'grendel', to: 'free' })).status).toBe(200);
      expect((await api(url, '/player', { token: match.seats.key })).matches).toEqual([]);
    });

    test('a rematch does not seat one who ran out of time', async () => {
      const match = await newTable(url, { game: 'grendel', patience: 1 }, DUEL);
      await server.skip(JUST_OVER_A_SECOND);
      await match.post('beowulf', 'claim', { seat: 'grendel' });
      const { rematch } = await match.post('beowulf', 'rematch', {});
      expect((await call(url, `/${rematch}`)).sitters).toMatchObject({
        grendel: { free: true },
        beowulf: { name: 'Bo' },
      });
    });

    test('a rematch that one never took up is not in the standings', async () => {
      const match = await newTable(url, { game: 'grendel', patience: 1 }, DUEL);
      await gesture(match, 'beowulf', 'resign');
      const { rematch } = await match.post('beowulf', 'rematch', {});
      await server.skip(JUST_OVER_A_SECOND);
      const token = match.seats.beowulf;
      expect((await call(url, `/${rematch}/claim`, { token, body: { seat: 'grendel' } })).status).toBe(200);
      expect((await api(url, '/player', { token })).standings).toMatchObject([
        { name: 'Ann', won: 1, lost: 0 },
        { name: 'Bo', won: 0, lost: 1 },
      ]);
    });

    test('the lobby shows a listed match for as long as it has a free seat', async () => {
      const request = { game: 'grendel', free: ['beowulf'], name: 'Ann' };
      const [listed, unlisted] = [await newMatch(url, { ...request, listed: true }), await newMatch(url, request)];
      const lobby = async () => (await api(url, '/lobby')).matches.map(({ id }) => id);
      expect(await lobby()).toEqual([listed.id]);
      expect((await unlisted.post(undefined, 'listing', { listed: true })).status).toBe(401);
      await listed.post(undefined, 'seats', { seat: 'beowulf', name: 'Bo' });
      expect(await lobby()).toEqual([]);
    });

    test('only its host cancels a table, and only until somebody joins; nothing of it stays', async () => {
      const [request, token] = [{ game: 'grendel', free: ['beowulf'], name: 'Ann', listed: true }, newKey()];
      const [empty, joined] = [await newMatch(url, request, token), await newMatch(url, request)];
      await joined.post(undefined, 'seats', { seat: 'beowulf', name: 'Bo' });
      expect((await joined.post('grendel', 'cancel', {})).error.code).toBe('joined');
      const watcher = empty.listen();
      await soon(() => watcher.last()).toMatchObject({ unjoined: true, waitingSince: {} });
      expect((await empty.post(undefined, 'cancel', {})).status).toBe(401);
      expect((await empty.post('grendel', 'cancel', {})).status).toBe(200);
      expect(await api(url, '/player', { token })).toMatchObject({ matches: [], standings: [] });
      expect((await api(url, '/lobby')).matches).toEqual([]);
      await soon(() => watcher.socket.readyState).toBe(3);
    });

    test('gestures count though others have moved since their version, and moves do not', async () => {
      const match = await newMatch(url);
      for (let n = 0; n < 2; n++) await match.step(passive);
      const late = (seat, gesture) => match.post(seat, 'gestures', { version: 0, gesture });
      expect((await late('beowulf', 'offer-draw')).drawOffers).toEqual(['beowulf']);
      expect((await late('grendel', 'decline-draw')).drawOffers).toEqual([]);
      expect((await match.post('beowulf', 'take-back', { version: 0, agree: false })).status).toBe(200);
      expect((await match.post('grendel', 'moves', { version: 0, move: 'pass' })).status).toBe(409);
      expect((await match.post('beowulf', 'gestures', { version: 99, gesture: 'resign' })).status).toBe(409);
      expect((await late('beowulf', 'resign')).outcome.winners).toEqual(['grendel']);
    });

    test('resigning counts though a bot has moved meanwhile', async () => {
      const match = await newMatch(url, { game: 'grendel', bots: { grendel: 'casual' } });
      await soon(async () => (await match.get()).version).toBeGreaterThan(0);
      expect((await match.post('beowulf', 'gestures', { version: 0, gesture: 'resign' })).outcome.winners).toEqual([
        'grendel',
      ]);
    });

    test('the host reissues a seat, and lists, deletes and prunes matches, while the server runs', async () => {
      const request = { game: 'classics', options: { scenario: 'hag' } };
      const [kept, ended, doomed] = [
        await newMatch(url, request),
        await newMatch(url, request),
        await newMatch(url, request),
      ];
      const [oldSocket, doomedSocket] = [kept.listen('hag'), doomed.listen()];
      await gesture(ended, 'hag', 'resign');
      kept.seats.anew = JSON.parse(matches('reissue', kept.id, 'hag', '--json').stdout).token;
      expect([(await kept.get('hag')).status, Object.keys((await kept.get('anew')).mine)]).toEqual([401, ['hag']]);
      await soon(() => oldSocket.last()?.mine).toEqual({});

      expect(matches('delete', doomed.id, 'nothing')).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/Nothing was deleted/),
      });
      expect(matches('delete', doomed.id).stdout).toBe('Deleted 1 match.\n');
      await soon(() => doomedSocket.socket.readyState).toBe(3);

      expect(matches('prune').status).toBe(2);
      expect(matches('prune', '--idle', '1').stdout).toBe('Deleted 0 matches.\n');
      expect(matches('prune', '--idle', '0', '--game', 'classics', '--finished').stdout).toBe('Deleted 1 match.\n');
      expect(JSON.parse(matches('--game', 'classics', '--json').stdout).map(({ id }) => id)).toEqual([kept.id]);
    });
  });
}
