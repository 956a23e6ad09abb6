// Makes a fresh clone ready: installs the packages and builds, each only when out of date.
// With --system it also sees to the system programs that the tests need, and with --long to those of the long tests too.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { installPrograms } from './programs.js';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });
const changed = (path) => (existsSync(path) ? statSync(path).mtimeMs : 0);
const newestIn = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((name) => changed(join(folder, name))));

/** SQLite's driver is compiled for one version of Node. It is tried in another process, which leaves its file free. */
function isBuiltForAnotherNode() {
  const { stderr } = spawnSync(process.execPath, ['--eval', "require('better-sqlite3')(':memory:')"]);
  return stderr.includes('ERR_DLOPEN_FAILED');
}

if (process.argv.includes('--system')) installPrograms(process.argv.includes('--long'));
if (changed('node_modules/.package-lock.json') < changed('package-lock.json') || isBuiltForAnotherNode())
  run('npm ci --include=dev --no-audit --no-fund --no-dry-run');
if (changed('dist/web/index.html') < Math.max(newestIn('src'), newestIn('docs'))) run('npm run build');
