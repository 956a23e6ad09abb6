import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { meadhall, scratchFolder, start } from '../../test/support/command.ts';
import { hasPostgres, startPostgres } from '../../test/support/server/postgres.ts';
import { lab, simulate } from '../index.ts';
import { openDatabase } from '../server/storage/database.ts';
import { formatRate, rateOf } from './rates.ts';

const folder = scratchFolder();
const postgres = await startPostgres();
const run = (line) => meadhall(line.split(' ')).stdout;
const counted = ({ seconds: _, ...count }) => count;

test('the interval is Wilson’s', () => {
  // The worked example of Newcombe (1998): 81 of 263.
  expect(rateOf('', 81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
});

test('one worker, two workers and the library give the same result for a seed', () => {
  const [one, two] = [1, 2].map((workers) =>
    counted(JSON.parse(run(`simulate valhalla --bots casual,random --games 60 --seed 4 --json --workers ${workers}`))),
  );
  expect([one, two]).toEqual(
    Array(2).fill(counted(simulate('valhalla', { bots: ['casual', 'random'], games: 60, seed: 4 }))),
  );
});

test('a study sweeps two options and swaps the sides, and any of its games is a record', () => {
  const line = 'lab grendel --bots casual,random --games 10 --seed 2 --sweep mother --sweep range=exact,up-to --swap';
  const { runs, sections } = JSON.parse(run(`${line} --format json`));
  const section = (title) => sections.find((one) => one.title.startsWith(title)).rows;
  expect(runs.slice(0, 3).map(({ setting, bots }) => `${setting} ${bots}`)).toEqual([
    'mother=false range=exact casual,random',
    'mother=false range=exact random,casual',
    'mother=false range=up-to casual,random',
  ]);
  expect([
    runs.length,
    section('Wins by bot')[0].of,
    new Set(section('Card played').map(({ setting }) => setting)).size,
    section('Length').reduce((sum, { count }) => sum + count, 0),
  ]).toEqual([8, 20, 4, 80]);
  const { label, example } = section('How games ended').at(-1);
  expect(JSON.parse(run(`${line} --record ${example.join(':')}`)).outcome.reason).toBe(label.split(' · ')[1]);
});

test('no finding pools two settings, and the swapped games have a seed of their own', () => {
  const settings = { bots: ['casual', 'random'], games: 12, seed: 2, swap: true };
  const { runs, sections } = lab('valhalla', { ...settings, sweep: { players: [2, 3] } });
  expect(runs.map(({ bots, seed }) => `${bots} ${seed}`)).toEqual([
    'casual,random 2',
    'random,casual 3',
    'casual,random,random 2',
    'random,random,casual 3',
  ]);
  const endings = sections.find(({ title }) => title === 'How games ended').rows;
  expect(endings.every(({ label, of }) => /^Players: [23] · /.test(label) && of === 24)).toBe(true);
});

test('seats of one game do not narrow an interval, and no games are no rate', () => {
  const { low, high } = rateOf('', 10, 20);
  expect(rateOf('', 30, 60, 20)).toMatchObject({ rate: 0.5, low, high });
  expect(formatRate(rateOf('', 0, 0))).toBe('no games');
});

test('a sweep of files and of a number in them changes the fight, and the export says all that was set', () => {
  const weaker = join(folder, 'weaker.yaml');
  writeFileSync(weaker, readFileSync('examples/classics/labyrinth.yaml', 'utf8').replace('dx: 14', 'dx: 6'));
  const line = `lab classics --set chainmail=later --games 12 --seed 1 --sweep minotaur.ST=4,90 --sweep file=examples/classics/labyrinth.yaml,${weaker}`;
  const { runs, options } = JSON.parse(run(`${line} --format json`));
  expect([runs.at(-1).setting, options.chainmail]).toEqual([`file=${weaker} Minotaur.st=90`, 'later']);
  expect(runs[0].wins.athens).toBeGreaterThan(runs[3].wins.athens);
});

test.each([
  ['grendel', {}, 'Axe.dam', 20, 'beowulf'],
  ['grendel', {}, 'Grendel.hits', 200, 'grendel'],
  ['classics', { scenario: 'labyrinth' }, 'crete.survive', 1, 'crete'],
])('in %s %j, %s at %i wins more for %s', (game, options, name, value, seat) => {
  const settings = { bots: 'casual', games: 60, seed: 1, options };
  const [changed] = lab(game, { ...settings, sweep: { [name]: [value] } }).runs;
  expect(changed.wins[seat]).toBeGreaterThan(simulate(game, settings).wins[seat]);
});

test('the library sweeps files, and a number of the scenario that is swept', () => {
  const list = (dam) => `name,user,type,dam,copies\nFist,E,A,${dam},30`;
  const settingsOf = (game, sweep) => lab(game, { bots: 'casual', games: 1, sweep }).runs.map(({ setting }) => setting);
  expect(settingsOf('grendel', { cards: [list(2), list(5)] })).toEqual(['cards=card list 1', 'cards=card list 2']);
  expect(settingsOf('classics', { 'Minotaur.st': [20], scenario: ['labyrinth'] })).toEqual([
    'scenario=labyrinth Minotaur.st=20',
  ]);
});

test('a sweep that changes no game says so', () => {
  expect(
    run('lab classics --set scenario=labyrinth --sweep Minotaur.iq=5,15 --games 3 --seed 1 --workers 1'),
  ).toContain('Minotaur.iq made no difference');
});

test('a number that is unknown or out of its range names what is valid', () => {
  const sweeping = (sweep) => () => lab('valhalla', { bots: 'random', games: 1, sweep });
  expect(sweeping({ 'Berserker.speed': [1] })).toThrow(/Berserker.attack, Berserker.strength/);
  expect(sweeping({ 'Berserker.glory': [31] })).toThrow(/Berserker.glory must be a whole number from 0 to 30/);
});

test('a search finds the hits at which equal fighters are even, and says when the range is too narrow', () => {
  const cards = 'name,user,type,dam,notes,copies\nFist,E,A,1,,40';
  const finding = (from, to) =>
    lab('grendel', {
      bots: 'casual',
      games: 40,
      seed: 1,
      options: { cards },
      find: { name: 'Grendel.hits', from, to, target: 0.5 },
    }).found;
  expect(Math.abs(finding(2, 60).value - 20)).toBeLessThanOrEqual(2);
  expect(finding(1, 3)).toMatchObject({ isReached: false, text: expect.stringContaining('does not reach 50%') });
});

test('an own bot plays alike from the library, and from a module on any number of workers', async () => {
  const { default: greedy } = await import('../../examples/bots/greedy.js');
  const line =
    'simulate grendel --bots examples/bots/greedy.js,random --set hits=4 --games 4 --seed 1 --json --workers 2';
  const result = counted(simulate('grendel', { bots: [greedy, 'random'], games: 4, seed: 1, options: { hits: 4 } }));
  expect(counted(JSON.parse(run(line)))).toEqual(result);
  expect(result.wins.grendel).toBeGreaterThan(result.wins.beowulf);
});

test.each([
  [{ choose: () => 'win' }, /"own bot" chose "win". The moves were: /],
  [{ choose: async (_, [move]) => move }, /choose is synchronous/],
  [{}, /has no function choose/],
])('a bot that does not choose a listed move is named', (bot, message) => {
  expect(() => simulate('grendel', { bots: bot, games: 1 })).toThrow(message);
});

test('names from a file stay text in the CSV and the report', () => {
  const file = join(folder, 'duel.yaml');
  writeFileSync(
    file,
    readFileSync('examples/classics/duel.yaml', 'utf8')
      .replace('Ragna', '\'=SUM(1,"2")\'')
      .replace('Ulf', '"<script>x</script>"'),
  );
  const line = `lab classics --set file=${file} --games 20 --seed 1 --workers 1 --format`;
  // With the BOM, Excel reads the file as UTF-8.
  expect(run(`${line} csv`)).toMatch(/^\uFEFFsection,/);
  expect(parse(run(`${line} csv`)).map(([, label]) => label)).toContain('\'=SUM(1,"2")');
  expect(run(`${line} html`)).toMatch(/^(?![\s\S]*(<script|https?:))[\s\S]*&#60;script&#62;x/);
});

test('a study that is stopped reports what it has', async () => {
  const study = await start(['lab', 'grendel', '--games', '9000000', '--format', 'json'], /Ctrl-C/);
  await new Promise((done) => setTimeout(done, 1000));
  await study.stop('SIGINT');
  const [{ games, wins, draws, unfinished }] = JSON.parse(study.output().match(/\{.*\}/)[0]).runs;
  expect(games).toBeGreaterThan(0);
  expect(games).toBeLessThan(9_000_000);
  expect(wins.grendel + wins.beowulf + draws + unfinished).toBe(games);
});

test.skipIf(!hasPostgres)('a run over many workers equals the local one, also when one is killed midway', async () => {
  const url = postgres.fresh();
  const workers = await Promise.all([1, 2].map(() => start(['worker', '--database', url], /waiting/)));
  const { db, close } = await openDatabase(url);
  const line = 'simulate grendel --bots random --games 1500 --max-moves 300 --seed 9 --json';
  try {
    const remote = await start([...line.split(' '), '--database', url], /queue/);
    await expect
      .poll(async () => (await db.selectFrom('batches').selectAll().execute()).length, {
        timeout: 30_000,
        interval: 20,
      })
      .toBeGreaterThan(18);
    await workers[0].stop('SIGKILL');
    await remote.ended;
    expect(counted(JSON.parse(remote.output().match(/\{.*\}/)[0]))).toEqual(counted(JSON.parse(run(line))));
  } finally {
    await Promise.all([close(), ...workers.map((worker) => worker.stop())]);
  }
});

test.skipIf(!hasPostgres)('workers that start together on an empty database all come up', async () => {
  const url = postgres.fresh();
  const started = await Promise.allSettled([1, 2, 3, 4].map(() => start(['worker', '--database', url], /waiting/)));
  await Promise.all(started.map(({ value }) => value?.stop()));
  expect(started.map(({ status }) => status)).toEqual(Array(4).fill('fulfilled'));
});
