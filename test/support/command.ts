import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { keptInWorker } from './kept.ts';
import { NODE_FLAGS } from './node-flags.js';

export const MAIN = resolve('dist/cli/main.js');
const CLOCK = resolve('test/support/server/clock.js');

/** A folder that is gone when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'meadhall-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without the caller's settings, such as a `DATABASE_URL`. */
const env = { PATH: process.env.PATH, HOME: process.env.HOME };

export const meadhall = (args, input = '') =>
  spawnSync(process.execPath, [...NODE_FLAGS, MAIN, ...args], { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 });

/** Starts a Node program that runs on, and waits until it has printed `ready`. */
export async function startProgram(args, ready = /./) {
  const child = spawn(process.execPath, [...NODE_FLAGS, ...args], { env, stdio: ['pipe', 'pipe', 'pipe', 'ipc'] });
  const ended = once(child, 'exit');
  let output = '';
  await new Promise((done, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk;
        if (ready.test(output)) done();
      });
    }
    ended.then(() => fail(new Error(`meadhall ended early: ${output}`)));
  });
  let ahead = 0;
  async function setClockAhead(millis) {
    ahead = millis;
    child.send(millis);
    await once(child, 'message');
  }
  return {
    ended,
    output: () => output,
    /** These two move the clock of a server. */
    skip: (millis) => setClockAhead(ahead + millis),
    resetClock: () => setClockAhead(0),
    async stop(signal = 'SIGKILL') {
      child.kill(signal);
      await ended;
    },
  };
}

export const start = (args, ready) => startProgram([MAIN, ...args], ready);

export async function serve(...args) {
  const server = await startProgram(
    [
      ...['--import', CLOCK, MAIN, 'serve'],
      ...(args.includes('--port') ? [] : ['--port', '0']),
      ...(args.includes('--database') ? [] : ['--database', ':memory:']),
      ...args,
    ],
    /http:\S+\s/,
  );
  const [url] = server.output().match(/http:\S+/);
  return { ...server, url, port: new URL(url).port };
}

/** For tests that neither stop a server nor move its clock. */
export const sharedServer = () => keptInWorker('server', () => serve('--rate-limit', '0'));
