// A PostgreSQL of the test's own, on loopback.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { findProgram } from '../../../scripts/programs.js';
import { freePort } from '../ports.ts';

const initdb = findProgram('postgresql');
if (!initdb && process.env.CI) throw new Error('PostgreSQL is missing, and CI skips nothing.');

export const hasPostgres = initdb !== undefined;

export async function startPostgres() {
  if (!initdb) return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'meadhall-pg-'));
  // It refuses to run as root.
  const [uid, gid] =
    process.getuid() === 0 ? ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody']))) : [];
  if (uid) chownSync(folder, uid, gid);
  chmodSync(folder, 0o700);
  const run = (program, ...args) =>
    execFileSync(join(dirname(initdb), program), args, { uid, gid, cwd: folder, stdio: 'ignore' });
  const port = await freePort();
  const control = (...args) =>
    run('pg_ctl', '-D', 'data', '-l', 'log', '-w', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`, ...args);
  run('initdb', '-D', 'data', '-U', 'meadhall', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  control('start');
  afterAll(() => {
    control('stop', '-m', 'immediate');
    rmSync(folder, { recursive: true });
  });
  let made = 0;
  return {
    stop: () => control('stop', '-m', 'immediate'),
    start: () => control('start'),
    /** The URL of a new, empty database. The flags go to `createdb`. */
    fresh(...flags) {
      run('createdb', '-h', '127.0.0.1', '-p', port, '-U', 'meadhall', ...flags, `db${++made}`);
      return `postgres://meadhall@127.0.0.1:${port}/db${made}`;
    },
  };
}
