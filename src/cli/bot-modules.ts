// Own bots on the command line: each is the path of a module whose default export is `({ seed }) => bot`.
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { BOT_NAMES } from '../bots/names.ts';
import { messageOf, Refusal } from '../engine/errors.ts';
import type { OwnBots } from '../lab/own-bots.ts';

export const modulesAmong = (bots: string): string[] =>
  [...new Set(bots.split(','))].filter((name) => !BOT_NAMES.some((known) => known === name) && /[./\\]/.test(name));

async function makerIn(path: string): Promise<() => unknown> {
  if (!existsSync(path)) throw new Refusal('wrong-use', `Cannot load the bot ${path}: there is no such file.`);
  const module = await import(pathToFileURL(path).href).catch((error) => {
    throw new Refusal('bad-file', `Cannot load the bot ${path}: ${messageOf(error)}`);
  });
  if (typeof module.default === 'function') return module.default;
  throw new Refusal('bad-file', `The default export of ${path} must be a function: ({ seed }) => bot.`);
}

export const loadBots = async (paths: string[]): Promise<OwnBots> =>
  new Map(await Promise.all(paths.map(async (path) => [path, await makerIn(path)] as const)));
