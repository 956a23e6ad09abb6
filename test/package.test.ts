// The package as somebody else gets it: installed in a folder far from this checkout.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/command.ts';
import { longTest } from './support/length.ts';

const folder = scratchFolder();
// With no Python the optional SQLite driver is skipped, which saves compiling it for minutes.
const env = { ...process.env, NODE_GYP_FORCE_PYTHON: '/bin/false' };
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', env });

const USE = `import { createBot, createMatch, openMatch } from 'meadhall';
const match = createMatch('grendel', { seed: 7 });
const bot = createBot('grendel', 'casual', { seed: 1 });
while (!match.outcome) {
  const [seat] = match.toMove;
  match.play(seat, bot.choose(match.view(seat), match.moves(seat)));
}
console.log(openMatch(match.record()).outcome?.reason, match.view().hits.beowulf);`;

const TYPED = `import { type Bot, createMatch, defineGame, imagineMatch, simulate } from 'meadhall';
const wary: Bot<'grendel'> = { choose: (view, moves) => (view.hits.grendel > 5 ? moves[0] : 'pass') };
simulate('grendel', { games: 1, bots: [wary, 'casual'] });
const seen = createMatch('grendel').view('grendel');
imagineMatch('grendel', seen).play(seen.seat, wary.choose(seen, ['pass']));
simulate('valhalla', { games: 1, bots: { choose: (view) => imagineMatch('valhalla', view).view().hand[0] } });
const count = defineGame({
  id: 'count',
  title: 'Count',
  options: { to: 3 },
  seats: () => ['me'],
  setUp: ({ to }) => ({ left: to }),
  toMove: () => ['me'],
  moves: () => ['down'],
  apply: (state) => void state.left--,
  outcome: ({ left }) => (left > 0 ? undefined : { winners: ['me'], reason: 'Done.' }),
});
createMatch(count).view().left.toFixed();`;

function worksFrom(name, source) {
  const home = join(folder, name);
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  for (const file of ['use.js', 'use.ts']) writeFileSync(join(home, file), USE);
  writeFileSync(join(home, 'bot.ts'), TYPED);
  run(home, 'npm', 'install', '--prefer-offline', '--no-audit', '--omit=optional', source);
  expect(run(home, 'node', 'use.js')).toMatch(/has slain/);
  run(
    home,
    resolve('node_modules/.bin/tsc'),
    '--strict',
    '--noEmit',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'use.ts',
    'bot.ts',
  );
  expect(run(home, 'node', 'node_modules/meadhall/examples/pig/play.js')).toMatch(/has reached the goal/);
  expect(
    JSON.parse(run(home, 'node_modules/.bin/meadhall', 'simulate', 'grendel', '--games', '4', '--json')).games,
  ).toBe(4);
  expect(existsSync(join(home, 'node_modules/meadhall/dist/web/index.html'))).toBe(true);
}

/** The checkout's files without its build, so that packing them disturbs no other test. */
function freshCopy(name) {
  const copy = join(folder, name);
  for (const file of run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .trim()
    .split('\n')
    .filter(existsSync))
    cpSync(file, join(copy, file));
  return copy;
}

test('it works from npm pack', () => {
  const copy = freshCopy('to-pack');
  cpSync('dist', join(copy, 'dist'), { recursive: true });
  // The build is there already.
  run(copy, 'npm', 'pkg', 'delete', 'scripts.prepare', 'scripts.prepack');
  worksFrom('packed', join(copy, run(copy, 'npm', 'pack', '--silent').trim()));
});

longTest('a fresh clone packs', { timeout: 420_000 }, () => {
  const copy = freshCopy('fresh');
  worksFrom('freshly-packed', join(copy, run(copy, 'npm', 'pack', '--silent').trim()));
});

longTest('it works from a git URL', { timeout: 420_000 }, () => {
  const copy = freshCopy('repository');
  run(copy, 'git', 'init');
  run(copy, 'git', 'add', '.');
  run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-m', 'All');
  worksFrom('cloned', `git+file://${copy}`);
});
