// What a release stored must open in every later one. Never regenerate these files; add a folder for a new format.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createMatch, openMatch } from '../../src/index.ts';
import { meadhall, scratchFolder, serve } from '../support/command.ts';
import { logOf } from '../support/released.ts';
import { call } from '../support/server/client.ts';

const folder = scratchFolder();
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/1/${name}`, 'utf8'));

test.each(['grendel', 'classics', 'tavern-turmoil', 'valhalla'])(
  'a %s record of format 1 opens with its whole log, and play goes on',
  (game) => {
    const record = fixture(`${game}.json`);
    const match = openMatch(record);
    const told = [record.setUp, ...record.steps]
      .flatMap(({ events = [] }) => events)
      .filter(({ audience }) => !audience);
    expect(match.log()).toEqual(told);
    match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
    expect(match.record().steps).toHaveLength(record.steps.length + 1);
  },
);

const playIdly = (match, seat) =>
  match.play(
    seat,
    ['stay', 'pass', 'first'].find((move) => match.moves(seat).includes(move)),
  );

test('a record of format 1 with its five spells at work opens, and they run out as they were cast', () => {
  const record = fixture('classics-spells.json');
  const match = openMatch(record);
  const atWork = () => match.view().figures.flatMap(({ effects }) => effects.map(({ kind }) => kind));
  const waitFor = (turn) => {
    while (match.view().turn < turn) {
      const [seat] = match.toMove;
      playIdly(match, seat);
    }
  };
  expect(match.log()).toEqual(logOf(record));
  expect([atWork(), match.view().shadows.length]).toEqual([['stone-flesh', 'aid', 'confusion', 'controlled'], 1]);
  waitFor(3);
  expect([atWork(), match.view().shadows, match.view().figures.at(-1).side]).toEqual([
    ['stone-flesh', 'confusion'],
    [],
    'steel',
  ]);
  waitFor(4);
  expect(atWork()).toEqual([]);
});

test('its wizards, who have spells above their IQ, still cast them', () => {
  const match = createMatch('classics', { seed: 1, options: fixture('classics-spells.json').options });
  const offered = new Set();
  while (match.view().turn < 2) {
    const [seat] = match.toMove;
    for (const move of match.moves(seat)) offered.add(move);
    playIdly(match, seat);
  }
  expect([...offered]).toEqual(
    expect.arrayContaining([
      'cast:stone-flesh:groa',
      'cast:shadow:heid',
      'cast:aid:busla',
      'cast:confusion:ulf',
      'cast:control-person:orm',
    ]),
  );
});

test.each(['tavern-turmoil', 'andor'])('a %s record of format 2 opens with its whole log, and play goes on', (game) => {
  const record = JSON.parse(gunzipSync(readFileSync(`test/fixtures/2/${game}.json.gz`)));
  const match = openMatch(record);
  expect([match.log(), match.view().narrator]).toEqual([logOf(record), record.state.narrator]);
  match.play(match.toMove[0], match.moves(match.toMove[0])[0]);
  expect(match.record().steps).toHaveLength(record.steps.length + 1);
});

test.each([
  ['classics', 'file', '1/scenario.yaml'],
  ['classics', 'file', '2/scenario.yaml'],
  ['valhalla', 'cards', '1/cards.csv'],
  ['grendel', 'cards', '2/grendel-cards.csv'],
  ['andor', 'legend', '2/legend.yaml'],
])('a %s %s fixture, %s, is played', (game, option, file) => {
  expect(
    JSON.parse(
      meadhall(['simulate', game, '--games', '1', '--json', '--set', `${option}=test/fixtures/${file}`]).stdout,
    ),
  ).toMatchObject({ games: 1, unfinished: 0 });
});

test('a database of format 1 opens, and its tokens still play', async () => {
  const { id, seats, seen } = fixture('database.json');
  copyFileSync('test/fixtures/1/database.sqlite', join(folder, 'old.sqlite'));
  const server = await serve('--database', join(folder, 'old.sqlite'));
  try {
    const token = seats[seen.toMove[0]];
    expect(await call(server.url, `/${id}`, { token })).toMatchObject(seen);
    expect(
      (await call(server.url, `/${id}/moves`, { token, body: { version: seen.version, move: seen.moves[0] } })).status,
    ).toBe(200);
  } finally {
    await server.stop();
  }
});

test('a Valhalla game of format 1 keeps the cards that it was played with, and so its scores and its replay', () => {
  const record = JSON.parse(gunzipSync(readFileSync('test/fixtures/1/valhalla-ended.json.gz')));
  const match = openMatch(record);
  const scores = logOf(record).flatMap(({ kind, sums }) => (kind === 'score' ? sums[0].total : []));
  expect(Object.values(match.view().players).map(({ glory }) => glory)).toEqual(scores);
  expect([scores.length, match.exact, match.outcome]).toEqual([3, true, record.outcome]);
});
