#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { messageOf, Refusal } from '../engine/errors.ts';
import { checkCommand } from './check.ts';
import { gamesCommand } from './games.ts';
import { labCommand } from './lab.ts';
import { matchesCommand } from './matches.ts';
import { playCommand } from './play.ts';
import { replayCommand } from './replay.ts';
import { serveCommand } from './serve.ts';
import { simulateCommand } from './simulate.ts';
import { workerCommand } from './worker.ts';

const FAILED = 1;
const WRONG_USE = 2;

const { description, version } = createRequire(import.meta.url)('../../package.json');
const program = new Command('meadhall').description(description).version(version).exitOverride();
for (const add of [
  serveCommand,
  matchesCommand,
  gamesCommand,
  checkCommand,
  playCommand,
  simulateCommand,
  labCommand,
  workerCommand,
  replayCommand,
])
  add(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : FAILED));

try {
  const [first] = process.argv.slice(2);
  const serves = first === undefined || (first.startsWith('-') && !['-h', '--help', '-V', '--version'].includes(first));
  await program.parseAsync([...(serves ? ['serve'] : []), ...process.argv.slice(2)], { from: 'user' });
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USE;
  else {
    console.error(`meadhall: ${messageOf(error)}`);
    // A connection that was opened before the failure must not keep the process alive.
    process.exit(error instanceof Refusal && error.code === 'wrong-use' ? WRONG_USE : FAILED);
  }
}
