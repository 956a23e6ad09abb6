import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../src/index.ts';
import { meadhall, scratchFolder } from './support/command.ts';

const folder = scratchFolder();
const run = (line, input) => meadhall(line.split(' '), input);

test('games lists every game with its options and bots', () => {
  expect(run('games').stdout).toMatch(/grendel: Grendel & Beowulf[\s\S]*mother=false[\s\S]*random, casual, strong/);
  expect(JSON.parse(run('games --json').stdout)).toEqual(games);
});

test('a whole game is played in the terminal, and its record replays', () => {
  const file = join(folder, 'whole.json');
  const { status, stdout } = run(
    `play grendel --as beowulf --seed 3 --save ${file}`,
    `nonsense\n999\nhint\n${'2\n1\n'.repeat(3000)}`,
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/has slain/);
  expect(JSON.parse(run(`replay ${file} --json`).stdout)).toMatchObject({
    game: 'grendel',
    options: { mother: false },
    exact: true,
    outcome: { winners: [expect.any(String)] },
  });
});

test('the terminal lists and reads the cards in play, and its bots act out of turn', () => {
  const { stdout, stderr } = run(
    'play tavern-turmoil --as dwarf --seed 1 --set task=healing-potion --set heroes=dwarf,warrior',
    'cards\ncards healing-potion\ncards korat\ngold:dwarf:3\nstrength:dwarf:2\npass\n',
  );
  expect(stdout).toMatch(
    /cards healing-potion +The healing potion[\s\S]*- Once both are picked up[\s\S]*Warrior empties the well/,
  );
  expect(stderr).toMatch(/Unknown card "korat"/);
});

test('the terminal prints the party’s plan, where the game has one', () => {
  const { stdout } = run(
    'play tavern-turmoil --as dwarf --seed 1 --set task=spell --set heroes=dwarf,warrior',
    'gold:dwarf:3\nstrength:dwarf:2\nplan\n',
  );
  expect(stdout).toMatch(/chance to win is .*%\.\nNext:\n {2}Dwarf \(a suggestion\): .+\n {2}Warrior: /);
  expect(run('play grendel', 'plan\n').stdout).toContain('This game has no plan for a party.');
});

test('a saved game goes on, and another file is never overwritten', () => {
  const file = join(folder, 'saved.json');
  run(`play grendel --seed 3 --save ${file}`, '1\n1\n');
  const { steps } = JSON.parse(readFileSync(file, 'utf8'));
  run(`play grendel --save ${file}`, 'resign\n');
  expect(JSON.parse(readFileSync(file, 'utf8')).steps.slice(0, -1)).toEqual(steps);
  writeFileSync(file, 'my notes');
  expect(run(`play grendel --save ${file}`).status).toBe(1);
  expect(readFileSync(file, 'utf8')).toBe('my notes');
});

test('simulate counts the same games with and without records', () => {
  const line = 'simulate grendel --bots casual,random --games 3 --workers 1 --seed 5 --set mother=true --json';
  const { seconds, ...plain } = JSON.parse(run(line).stdout);
  expect(seconds).toBeGreaterThan(0);
  expect(JSON.parse(run(`${line} --records ${folder}/records`).stdout)).toMatchObject({
    wins: plain.wins,
    moves: plain.moves,
    games: 3,
  });
  expect(readdirSync(`${folder}/records`)).toHaveLength(3);
  expect(JSON.parse(run(`${line} --max-moves 10`).stdout)).toMatchObject({ unfinished: 3, moves: 30 });
});

test.each([
  ['play chess', 2, /Choose from: grendel/],
  ['play grendel --set father=1', 2, /mother, range/],
  ['play grendel --set mother=perhaps', 2, /true or false/],
  ['play grendel --as wiglaf', 2, /grendel, beowulf/],
  ['simulate grendel --bots genius --games 1', 2, /random, casual, strong/],
  ['simulate grendel --games many', 2, /whole number/],
  ['frolic', 2, /unknown command/],
  ['replay nowhere.json', 1, /no such file/],
  ['replay package.json', 1, /not a Meadhall record/],
  ['replay docs', 1, /is a folder/],
])('`meadhall %s` ends with code %i and one clear line', (line, code, cause) => {
  const { status, stdout, stderr } = run(line);
  expect({ status, stdout }).toEqual({ status: code, stdout: '' });
  expect(stderr).toMatch(cause);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});
