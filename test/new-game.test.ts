// The guide in docs/architecture.md, followed to the letter with the example game.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect } from 'vitest';
import { pig } from './pig/game/index.ts';
import { begin, longBrowserTest, offered, staticHost, touch, visit } from './support/browser.ts';
import { scratchFolder } from './support/command.ts';
import { keepsTheContract } from './support/games/contract.ts';

const home = scratchFolder();

describe('Pig', () => keepsTheContract(pig, {}));

longBrowserTest('two folders and two lines give a game its terminal, its bots and its table', async () => {
  for (const part of ['src', 'docs', 'scripts', 'package.json', 'tsconfig.json', 'vite.config.js'])
    cpSync(part, join(home, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(home, 'node_modules'));
  const edit = (file, change) => writeFileSync(join(home, file), change(readFileSync(join(home, file), 'utf8')));
  cpSync('test/pig/game', join(home, 'src/games/pig'), { recursive: true });
  cpSync('test/pig/table', join(home, 'src/web/tables/pig'), { recursive: true });
  edit('src/games/pig/index.ts', (text) => text.replaceAll('../../../src/', '../../'));
  edit('src/web/tables/pig/index.tsx', (text) =>
    text.replaceAll('../../../src/web/', '../../').replace('../game/', '../../../games/pig/'),
  );
  edit('src/games/index.ts', (text) =>
    text.replace('const byId = {', "import { pig } from './pig/index.ts';\nconst byId = { pig,"),
  );
  edit('src/web/tables/index.ts', (text) =>
    text.replace(
      'Listing[] = [',
      "Listing[] = [{ id: 'pig', title: 'Pig', blurb: '', players: '', emblem: icon('pig'), load: () => import('./pig/index.tsx') },",
    ),
  );
  execFileSync(resolve('node_modules/.bin/tsc'), ['-p', '.'], { cwd: home, stdio: 'pipe' });
  execFileSync('npm', ['run', 'build'], { cwd: home, stdio: 'pipe' });

  const { wins } = JSON.parse(
    execFileSync('node', 'dist/cli/main.js simulate pig --bots random,strong --games 30 --seed 1 --json'.split(' '), {
      cwd: home,
    }),
  );
  expect(wins.sow).toBeGreaterThan(wins.boar);
  const page = await visit(`${await staticHost(join(home, 'dist/web'))}#/new/pig`);
  await page.getByRole('textbox', { name: 'Goal' }).fill('10');
  await begin(page);
  for (let moves = await offered(page); moves.length > 0; moves = await offered(page)) await touch(page, moves.at(-1));
  expect(await page.locator('.ending').innerText()).toContain('has reached the goal');
});
