// Installing and starting, where the packages do not fit the machine.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/command.ts';

const DRIVER = 'node_modules/better-sqlite3';
const BINARY = `${DRIVER}/build/Release/better_sqlite3.node`;
const folder = scratchFolder();
// Every package but the driver is found in this folder, above each copy.
symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));

function write(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

/** A copy of some files of the project, and of the driver. The driver's binary has this content, if any. */
function copyWith(name, parts, binary) {
  const home = join(folder, name);
  for (const part of ['package.json', `${DRIVER}/package.json`, `${DRIVER}/lib`, ...parts])
    cpSync(part, join(home, part), { recursive: true });
  if (binary) write(join(home, BINARY), binary);
  return home;
}

/** Node refuses this with the same error code as a binary that was built for another version. */
const UNLOADABLE = 'Not a binary for this Node';

test.each([
  ['has not been built', undefined, 'npm approve-scripts better-sqlite3'],
  ['does not fit this Node', UNLOADABLE, 'another version of Node'],
])('where the SQLite driver %s, the error says what to do', (name, binary, advice) => {
  const cwd = copyWith(name, ['dist/cli'], binary);
  const args = ['dist/cli/main.js', 'serve', '--port', '0', '--database', ':memory:'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 30_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining(advice)]);
});

test.each([
  ['installs anew when the driver does not fit this Node', () => UNLOADABLE, /^npm ci /],
  ['installs nothing while the driver fits', () => readFileSync(BINARY), /^$/],
])('`npm start` %s', (name, binary, commands) => {
  const cwd = copyWith(name, ['scripts/ready.js', 'scripts/programs.js'], binary());
  // Each of these is at least as new as those before it, so all is up to date.
  for (const file of ['src/a', 'docs/a', 'package-lock.json', 'node_modules/.package-lock.json', 'dist/web/index.html'])
    write(join(cwd, file), '');
  write(join(cwd, 'bin/npm'), '#!/bin/sh\necho npm "$@"', 0o755);
  const env = { PATH: join(cwd, 'bin') + delimiter + process.env.PATH };
  expect(spawnSync(process.execPath, ['scripts/ready.js'], { cwd, env, encoding: 'utf8' }).stderr).toMatch(commands);
});

test('every package accepts the oldest Node that Meadhall does, so that npm warns of none', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const oldest = semver.minVersion(packages[''].engines.node);
  const refusing = Object.entries(packages).filter(
    ([, { engines }]) => !semver.satisfies(oldest, engines?.node ?? '*'),
  );
  expect(refusing.map(([name, { engines }]) => `${name} needs ${engines.node}`)).toEqual([]);
});
