import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { meadhall, scratchFolder, start } from '../../test/command.ts';
import { hasPostgres, startPostgres } from '../../test/postgres.ts';
import { simulate } from '../index.ts';
import { openDatabase } from '../server/storage/database.ts';
import { rateOf } from './findings.ts';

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
    section('Card played').length,
    section('Length').reduce((sum, { count }) => sum + count, 0),
  ]).toEqual([8, 20, 51, 80]);
  const { label, example } = section('How games ended').at(-1);
  expect(JSON.parse(run(`${line} --record ${example.join(':')}`)).outcome.reason).toBe(label);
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
  expect(parse(run(`${line} csv`)).map(([, label]) => label)).toContain('\'=SUM(1,"2")');
  expect(run(`${line} html`)).toMatch(/^(?![\s\S]*(<script|https?:))[\s\S]*&#60;script&#62;x/);
});

test('a study that is stopped reports what it has', async () => {
  const study = await start(['lab', 'grendel', '--games', '9000000', '--format', 'json'], /Ctrl-C/);
  await new Promise((done) => setTimeout(done, 1000));
  await study.stop('SIGINT');
  const [{ games, wins }] = JSON.parse(study.output().match(/\{.*\}/)[0]).runs;
  expect([games > 0 && games < 9_000_000, wins.grendel + wins.beowulf]).toEqual([true, games]);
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
