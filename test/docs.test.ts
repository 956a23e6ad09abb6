import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { words } from '../src/engine/language/words.ts';
import { legendFile } from '../src/games/andor/written-legends/file/index.ts';
import { scenarioFile } from '../src/games/classics/file/index.ts';
import { SPELLS, spellOf } from '../src/games/classics/magic/book/index.ts';
import { spellName } from '../src/games/classics/words/names.ts';
import { readCards } from '../src/games/valhalla/card-reader.ts';
import { OUR_CARDS } from '../src/games/valhalla/our-cards.ts';
import { checkFile, createMatch, simulate } from '../src/index.ts';
import { MAIN, scratchFolder } from './support/command.ts';
import { contentIn, warningsIn } from './support/files.ts';
import { NODE_FLAGS } from './support/node-flags.js';

const folder = scratchFolder();
cpSync('examples', join(folder, 'examples'), { recursive: true });
mkdirSync(join(folder, 'node_modules'));
symlinkSync(resolve('.'), join(folder, 'node_modules/meadhall'));
const blocks = (page, language) =>
  [...readFileSync(page, 'utf8').matchAll(new RegExp(`\`\`\`${language}\\n([^\`]+)\`\`\``, 'g'))].map(
    ([, code]) => code,
  );

test.each(blocks('docs/library.md', 'js'))('library example %# runs', (input) => {
  expect(execFileSync('node', [...NODE_FLAGS, '--input-type=module'], { input, encoding: 'utf8' })).toMatch(/\w/);
});

test.each([...blocks('docs/command-line.md', 'sh'), ...blocks('docs/legends.md', 'sh')])(
  'command-line example %# runs',
  (script) => {
    expect(
      execSync(`set -e; meadhall() { node ${NODE_FLAGS.join(' ')} "${MAIN}" "$@"; }\n${script}`, {
        cwd: folder,
        input: '',
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    ).toMatch(/\w/);
  },
);

test.each(blocks('docs/formats.md', 'yaml'))('scenario example %# is played to a win', (text) => {
  const options = { custom: contentIn(scenarioFile, text) };
  expect(warningsIn(scenarioFile, text)).toEqual([]);
  expect(simulate('classics', { bots: 'casual', games: 5, seed: 1, options })).toMatchObject({
    draws: 0,
    unfinished: 0,
  });
});

test.each(blocks('docs/legends.md', 'yaml'))(
  'legend example %# has no warning, and is won as it was parsed',
  (text) => {
    const warnings = warningsIn(legendFile, text);
    const { wins } = simulate('andor', { bots: 'casual', games: 2, seed: 1, options: { legend: parse(text) } });
    expect([warnings, wins.warrior > 0]).toEqual([[], true]);
  },
);

test('the examples of the card lists are read', () => {
  const [cards, list] = blocks('docs/formats.md', 'csv');
  expect(createMatch('grendel', { options: { cards } }).view()).toMatchObject({
    hits: { grendel: 26, beowulf: 20 },
    space: { grendel: 2, beowulf: 1 },
  });
  expect(checkFile('grendel', cards)).toMatchObject({ faults: [], warnings: [] });
  const games = simulate('grendel', { bots: 'casual', games: 20, seed: 1, options: { cards } });
  expect(games).toMatchObject({ draws: 0, unfinished: 0 });
  expect(readCards(list + OUR_CARDS)[0]).toMatchObject({
    name: 'Axe Brother',
    weapons: ['axe', 'shield'],
    effects: { kin: 1 },
  });
});

test('the rules list every spell, with its IQ, kind and words', () => {
  const rows = readFileSync('docs/games/classics.md', 'utf8').replace(/ +/g, ' ').split('\n');
  const isListed = (id) => {
    const { iq, kind, says } = spellOf(id);
    return rows.some(
      (row) => row.startsWith(`| ${iq} | ${words(spellName(id))} | ${kind} |`) && row.endsWith(`| ${words(says)} |`),
    );
  };
  expect(SPELLS.filter((id) => !isListed(id))).toEqual([]);
});

test('every link between the pages leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync('docs', { recursive: true })
      .filter((name) => name.endsWith('.md'))
      .map((name) => join('docs', name)),
  ];
  const links = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, to]) => join(dirname(page), to)),
  );
  expect([links.length > 10, links.filter((link) => !existsSync(link))]).toEqual([true, []]);
});
