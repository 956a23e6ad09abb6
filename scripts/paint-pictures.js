// A Vite plugin that paints the pictures of each file `*.pictures.ts`, and gives the page their addresses instead.
// They are kept between builds, and painted again when any code that they are made with changes.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Canvas, Path2D } from '@napi-rs/canvas';
import { runnerImport } from 'vite';

const CACHE = resolve('node_modules/.cache/pictures');
const PAINTER = resolve('src/web/paint/picture.ts');
const QUALITY = 74;

Object.assign(globalThis, { OffscreenCanvas: Canvas, Path2D });

const hashOf = (files) =>
  files.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex');

async function paintInto(file, picture, painted) {
  // Another build may be looking for the same file, and must not find half of it.
  const unfinished = `${file}.${process.pid}`;
  writeFileSync(unfinished, await painted(picture).canvas.encode('webp', QUALITY));
  renameSync(unfinished, file);
}

async function load(id) {
  const [source, painter] = await Promise.all([runnerImport(id), runnerImport(PAINTER)]);
  const code = [...new Set([id, PAINTER, ...source.dependencies, ...painter.dependencies])].sort();
  for (const file of code) this.addWatchFile(file);
  const folder = join(CACHE, hashOf([...code, import.meta.filename, 'package.json']));
  mkdirSync(folder, { recursive: true });
  const [imports, entries] = [[], []];
  for (const [name, picture] of Object.entries(source.module.pictures)) {
    const file = join(folder, `${name}.webp`);
    if (!existsSync(file)) await paintInto(file, picture, painter.module.painted);
    entries.push(`${JSON.stringify(name)}: picture${imports.length}`);
    imports.push(`import picture${imports.length} from ${JSON.stringify(file)};`);
  }
  return `${imports.join('\n')}\nexport default { ${entries.join(', ')} };`;
}

export function paintPictures() {
  return {
    name: 'paint-pictures',
    enforce: 'pre',
    load: { filter: { id: /\.pictures\.ts$/ }, handler: load },
  };
}
