// Turns each catalogue, which is a folder `messages/en/` of Fluent files, into two modules that git ignores:
// `messages/en.ts` has its text, and `messages/index.ts` its typed `say` and `t`.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { parse, Resource, serialize } from '@fluent/syntax';
import { argumentsOf } from './message-arguments.js';

const NOTICE = '// Written by scripts/catalogues.js from the Fluent files in en/. Do not edit.';

function entriesIn(path) {
  const source = readFileSync(path, 'utf8');
  const { body } = parse(source, {});
  for (const { annotations } of body.filter(({ type }) => type === 'Junk')) {
    const [{ message, span }] = annotations;
    throw new Error(`${path}:${source.slice(0, span.start).split('\n').length}: ${message}`);
  }
  return body.filter(({ type }) => type === 'Message' || type === 'Term');
}

const keyOf = ({ type, id }) => (type === 'Term' ? `-${id.name}` : id.name);

function readCatalogue(folder) {
  const entries = new Map();
  for (const file of readdirSync(folder).sort())
    for (const entry of entriesIn(join(folder, file))) {
      if (entries.has(keyOf(entry))) throw new Error(`${join(folder, file)}: ${keyOf(entry)} is defined twice.`);
      entries.set(keyOf(entry), entry);
    }
  return entries;
}

function typeOf(entry, entries) {
  const fields = [...argumentsOf(entry, entries)].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown';
}

function moduleOf(folder, entries) {
  const language = relative(folder, 'src/engine/language').replaceAll('\\', '/');
  const messages = [...entries.values()].filter(({ type }) => type === 'Message');
  return `${NOTICE}
import { catalogue } from '${language}/catalogue.ts';
import type { Argument } from '${language}/message.ts';
import english from './en.ts';

export interface Messages {
${messages.map((entry) => `  '${entry.id.name}': ${typeOf(entry, entries)};`).join('\n')}
}

export const { say, t } = catalogue<Messages>('${basename(dirname(folder))}', english);
`;
}

function textOf(entries) {
  const bare = [...entries.values()].map((entry) => Object.assign(entry.clone(), { comment: null }));
  return `${NOTICE}\nexport default ${JSON.stringify(serialize(new Resource(bare), {}))} as string;\n`;
}

/** An unchanged file keeps its date, so that it does not make the build look out of date. */
function update(path, text) {
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

for (const path of readdirSync('src', { recursive: true })) {
  const folder = join('src', dirname(path));
  if (basename(path) !== 'en' || basename(folder) !== 'messages') continue;
  const entries = readCatalogue(join('src', path));
  update(join(folder, 'index.ts'), moduleOf(folder, entries));
  update(join(folder, 'en.ts'), textOf(entries));
}
