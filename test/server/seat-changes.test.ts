// Seats that change hands: who may take them, what goes with them, and the trace that stays.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, describe, expect, test } from 'vitest';
import { openMatch } from '../../src/index.ts';
import { LIMITS } from '../../src/server/limits.ts';
import { meadhall, scratchFolder, serve } from '../support/command.ts';
import { api, newKey, newMatch, newTable, passive } from '../support/server/client.ts';
import { makeOverdue } from '../support/server/overdue.ts';

const database = join(scratchFolder(), 'seats.sqlite');
const { url, stop } = await serve('--database', database, '--rate-limit', '0');
afterAll(() => stop());

const newDuel = (request = {}) => newTable(url, { game: 'grendel', ...request }, { grendel: ['Ann'], beowulf: ['Bo'] });
const leave = (match, seat) => match.post(seat, 'vacate', { seat, to: 'free' });
const changesIn = (log) => log.filter(({ kind }) => kind === 'seat-change').map(({ text }) => text);

function sitDown(match, seat, name) {
  match.seats[seat] = newKey();
  return match.post(seat, 'seats', { seat, name });
}

describe('one who has seen a side’s secrets', () => {
  const REFUSED = { status: 403, error: { code: 'seen-secrets' } };

  test('cannot take a rival’s freed seat, with or without leaving their own, and can go back to their own', async () => {
    const match = await newDuel();
    makeOverdue(database, match);
    await match.post('beowulf', 'vacate', { seat: 'grendel', to: 'free' });
    const take = (seat) => match.post('beowulf', 'seats', { seat, name: 'Bo' });
    expect(await take('grendel')).toMatchObject(REFUSED);
    await leave(match, 'beowulf');
    expect((await take('grendel')).error.message).toBe(
      'You have seen the secrets of Beowulf, so you cannot play Grendel.',
    );
    expect((await take('beowulf')).status).toBe(200);
  });

  test('cannot look at the hand that waits for a friend', async () => {
    const match = await newMatch(url, { game: 'grendel', name: 'Ann', free: ['beowulf'] }, newKey());
    expect(await match.post('grendel', 'seats', { seat: 'beowulf', name: 'Ann' })).toMatchObject(REFUSED);
  });

  test('cannot take another side after the host has reissued their seat', async () => {
    const match = await newDuel();
    await leave(match, 'grendel');
    meadhall(['matches', 'reissue', match.id, 'beowulf', '--database', database]);
    expect(await match.post('beowulf', 'seats', { seat: 'grendel', name: 'Bo' })).toMatchObject(REFUSED);
  });

  test('cannot take back a second seat that somebody else has played since', async () => {
    const match = await newMatch(url, { game: 'grendel', name: 'Ann' }, newKey());
    const retake = () => match.post('grendel', 'seats', { seat: 'beowulf', name: 'Ann' });
    await leave(match, 'beowulf');
    expect((await retake()).status).toBe(200);
    await leave(match, 'beowulf');
    await sitDown(match, 'beowulf', 'Bo');
    await leave(match, 'beowulf');
    expect(await retake()).toMatchObject(REFUSED);
  });

  test('is not forgotten, however many come and go', async () => {
    const match = await newDuel();
    for (const seat of ['grendel', 'beowulf']) await leave(match, seat);
    const bo = match.seats.beowulf;
    for (let left = 2; left < LIMITS.departuresPerMatch; left++) {
      await sitDown(match, 'beowulf', 'Cy');
      await leave(match, 'beowulf');
    }
    expect((await sitDown(match, 'beowulf', 'Cy')).error.code).toBe('too-many-changes');
    match.seats.beowulf = bo;
    expect(await match.post('beowulf', 'seats', { seat: 'grendel', name: 'Bo' })).toMatchObject(REFUSED);
  });
});

test('reissuing a seat leaves the rival’s clock running', async () => {
  const match = await newDuel();
  await match.step(passive);
  const { waitingSince } = await match.get();
  expect(waitingSince).toHaveProperty('grendel');
  meadhall(['matches', 'reissue', match.id, 'beowulf', '--database', database]);
  expect((await match.get()).waitingSince).toEqual(waitingSince);
});

test('in a game without secrets, a player may change sides', async () => {
  const request = { game: 'tavern-turmoil', options: { heroes: ['dwarf', 'warrior'] } };
  const match = await newTable(url, request, { dwarf: ['Ann'], warrior: ['Bo'] });
  await match.step();
  for (const seat of ['dwarf', 'warrior']) await leave(match, seat);
  expect((await match.post('dwarf', 'seats', { seat: 'warrior', name: 'Ann' })).status).toBe(200);
});

describe('a person with two seats who is overdue', () => {
  const ann = ['Ann', newKey()];

  test.each([
    ['bot', { bot: true }, 'Ann stayed away too long. Bots play Dwarf and Archer now.'],
    ['free', { free: true }, 'Ann stayed away too long. The seats of Dwarf and Archer are free.'],
  ])('loses both heroes at once, to "%s"', async (to, sitter, text) => {
    const request = { game: 'tavern-turmoil', options: { heroes: ['dwarf', 'archer', 'warrior'] } };
    const match = await newTable(url, request, { dwarf: ann, archer: ann, warrior: ['Bo'] });
    while ((await match.get()).toMove[0] !== 'dwarf') await match.step();
    makeOverdue(database, match);
    expect(await match.post('warrior', 'vacate', { seat: 'dwarf', to })).toMatchObject({
      sitters: { dwarf: sitter, archer: sitter, warrior: { name: 'Bo' } },
      news: { text },
    });
  });

  test('loses the game with both', async () => {
    const match = await newTable(url, { game: 'valhalla', options: { players: 3 } }, { p1: ann, p2: ann, p3: ['Bo'] });
    makeOverdue(database, match);
    expect((await match.post('p3', 'claim', { seat: 'p1' })).outcome.winners).toEqual(['p3']);
    const { status: _, ...record } = await match.get(undefined, '/record');
    expect(openMatch(record).exact).toBe(true);
  });
});

describe('a change of hands', () => {
  const CHANGES = ['Bo has left. The seat of Beowulf is free.', 'Cy plays Beowulf now.'];

  async function handOver(match) {
    await leave(match, 'beowulf');
    await sitDown(match, 'beowulf', 'Cy');
  }

  test('stands in the log and in the record between the moves before and after it', async () => {
    const match = await newDuel();
    for (let n = 0; n < 3; n++) await match.step(passive);
    const before = (await match.get()).log;
    await handOver(match);
    for (let n = 0; n < 3; n++) await match.step(passive);
    await match.post('grendel', 'gestures', { version: 6, gesture: 'resign' });
    const { log } = await match.get();
    expect(log.slice(before.length, before.length + 2).map(({ text }) => text)).toEqual(CHANGES);
    expect(changesIn((await match.get(undefined, '?since=2')).log)).toEqual(CHANGES);

    const { status: _, ...record } = await match.get(undefined, '/record');
    expect(record.setUp.names).toEqual({ grendel: 'Ann', beowulf: 'Bo' });
    expect(openMatch(record).exact).toBe(true);
    expect(openMatch(record).log()).toEqual(log);
  });

  test('is not undone by a take-back', async () => {
    const match = await newDuel();
    await match.step(passive);
    await handOver(match);
    for (const seat of ['grendel', 'beowulf']) await match.post(seat, 'take-back', { version: 1, agree: true });
    const { version, log } = await match.get();
    expect(version).toBe(2);
    expect(changesIn(log)).toEqual(CHANGES);
  });

  test('shows in a page of a long log that has been served before', async () => {
    const match = await newDuel();
    const file = new Sqlite(database);
    file
      .prepare("update matches set version = 500, hall = json_set(hall, '$.anchored', 500) where id = ?")
      .run(match.id);
    file.close();
    await match.get();
    await handOver(match);
    expect(changesIn((await match.get()).log)).toEqual(CHANGES);
  });
});

describe('a table that nobody has joined', () => {
  const REQUEST = { game: 'grendel', name: 'Ann', free: ['beowulf'], listed: true };
  const isListed = async ({ id }) => (await api(url, '/lobby')).matches.some((match) => match.id === id);

  test('leaves the lobby with its host', async () => {
    const match = await newMatch(url, REQUEST, newKey());
    await leave(match, 'grendel');
    expect(await isListed(match)).toBe(false);
  });

  test('can be cancelled by a host without a seat, and not by the first guest', async () => {
    const host = newKey();
    const request = { ...REQUEST, free: ['grendel', 'beowulf'] };
    const [empty, joined] = [await newMatch(url, request, host), await newMatch(url, request, host)];
    await sitDown(joined, 'grendel', 'Bo');
    expect((await joined.post('grendel', 'cancel', {})).status).toBe(409);
    empty.seats.host = host;
    expect((await empty.post('host', 'cancel', {})).status).toBe(200);
  });

  test('is one again, without a clock, when a guest gets up after only the host has moved', async () => {
    const match = await newMatch(url, REQUEST, newKey());
    await match.step(passive);
    await sitDown(match, 'beowulf', 'Bo');
    const { unjoined, toMove, waitingSince } = await leave(match, 'beowulf');
    expect({ unjoined, toMove, waitingSince }).toEqual({ unjoined: true, toMove: ['grendel'], waitingSince: {} });
    expect((await match.post('grendel', 'cancel', {})).status).toBe(200);
  });

  test('is not one at which two people stay, whose clocks go on', async () => {
    const people = { p1: ['Ann'], p2: ['Bo'], p3: ['Cy'] };
    const match = await newTable(url, { game: 'valhalla', options: { players: 3 } }, people);
    await match.step();
    expect(await leave(match, 'p3')).toMatchObject({ unjoined: false, waitingSince: { p2: expect.any(Number) } });
  });

  test('is not one that a rival has played at and left', async () => {
    const match = await newDuel();
    await match.step(passive);
    await leave(match, 'grendel');
    expect((await match.post('beowulf', 'cancel', {})).status).toBe(409);
  });

  test('that is a rematch makes room for another when it is cancelled', async () => {
    const match = await newDuel();
    await match.post('beowulf', 'gestures', { version: 0, gesture: 'resign' });
    const { rematch } = await match.post('grendel', 'rematch', { free: ['beowulf'] });
    await api(url, `/matches/${rematch}/cancel`, { token: match.seats.grendel, body: {} });
    expect((await match.get()).rematch).toBeNull();
  });
});
