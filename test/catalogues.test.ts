// What holds for the catalogues as files, and for the modules that are generated from them.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/command.ts';

const FILES = readdirSync('src', { recursive: true }).map((path) => join('src', path).replaceAll('\\', '/'));
const read = (path) => readFileSync(path, 'utf8');
const FOLDERS = FILES.filter((path) => path.endsWith('/messages/en')).map(dirname);
const SOURCES = FILES.filter((path) => /\.tsx?$/.test(path) && !/\/messages\/|\.test\.ts$/.test(path));

const importsOf = (path) => [...read(path).matchAll(/from '(\.[^']*)'/g)].map(([, to]) => resolve(dirname(path), to));

test.each(FOLDERS)('every message in %s is used', (folder) => {
  const fluent = FILES.filter((path) => path.startsWith(`${folder}/en/`))
    .map(read)
    .join('\n');
  const code = SOURCES.filter((path) => importsOf(path).includes(resolve(folder, 'index.ts')))
    .map(read)
    .join('\n');
  // An id may be an event's kind, or be put together, as in `card-${id}`.
  const templates = [...code.matchAll(/`((?:[a-z\d-]|\$\{[^}]*\})*)`/g)]
    .map(([, template]) => template.replace(/\$\{[^}]*\}/g, '.+'))
    .filter((pattern) => /[a-z]/.test(pattern))
    .map((pattern) => new RegExp(`^${pattern}$`));
  const isUsed = (id) =>
    code.includes(`'${id}'`) || fluent.includes(`{ ${id} }`) || templates.some((template) => template.test(id));
  const ids = [...fluent.matchAll(/^([a-z][\w-]*) =/gm)].map(([, id]) => id);
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});

test('no two catalogues have the same name', () => {
  const names = FOLDERS.map((folder) => folder.split('/').at(-2));
  expect(names).toEqual([...new Set(names)]);
});

test('a wrong id, a missing argument and an argument of the wrong type do not compile', () => {
  const folder = scratchFolder();
  const lines = [
    `import { say } from '${relative(folder, 'src/games/grendel/messages/index.ts').replaceAll('\\', '/')}';`,
    "say('roll', { name: 'Ann', die: 3, stride: 2 });",
    "say('rol', { name: 'Ann', die: 3, stride: 2 });",
    "say('roll', { name: 'Ann', die: 3 });",
    "say('roll');",
    "say('roll', { name: 'Ann', die: 3, stride: 'two' });",
    "say(Date.now() > 0 ? 'reshuffle' : 'discard', { name: 'Ann' });",
  ];
  writeFileSync(join(folder, 'use.mts'), lines.join('\n'));
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext';
  const { stdout } = spawnSync(`npx tsc ${flags} ${join(folder, 'use.mts')}`, { shell: true, encoding: 'utf8' });
  expect([...stdout.matchAll(/use\.mts\((\d+),/g)].map(([, line]) => Number(line))).toEqual([3, 4, 5, 6, 7]);
});

test.each([
  ['is not Fluent', 'fine = Yes\nbroken = { $name', /a\.ftl:2: Expected token/],
  ['defines a message twice', 'twice = One\ntwice = Two', /twice is defined twice/],
  ['refers to a message that it lacks', 'lonely = { friend }', /lonely refers to friend/],
  ['calls an unknown function', 'loud = { SHOUT($name) }', /loud calls SHOUT/],
])('a catalogue that %s fails the build, with the cause', (_, source, cause) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'src/game/messages/en'), { recursive: true });
  writeFileSync(join(folder, 'src/game/messages/en/a.ftl'), source);
  const { status, stderr } = spawnSync('node', [resolve('scripts/catalogues.js')], { cwd: folder, encoding: 'utf8' });
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
});
