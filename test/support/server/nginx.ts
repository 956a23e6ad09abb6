// An nginx of the test's own, on loopback, with the configuration that docs/hosting.md gives.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findProgram } from '../../../scripts/programs.js';
import { freePort } from '../ports.ts';

const nginx = findProgram('nginx');
if (!nginx && process.env.CI) throw new Error('nginx is missing, and CI skips nothing.');

export const hasNginx = nginx !== undefined;

/** Stands before the server at `port`, and asks for a login. Its files go into `folder`. */
export async function startNginx(folder, port, { username, password }) {
  const [, documented] = /```nginx\n([^`]+)```/.exec(readFileSync('docs/hosting.md', 'utf8'));
  const location = documented.replace(':8793', `:${port}`).replace('/etc/nginx', folder);
  const address = `127.0.0.1:${await freePort()}`;
  const tempPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  // Started by root, it reads the passwords as another user.
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'meadhall.passwords'), `${username}:{PLAIN}${password}\n`);
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid nginx.pid; error_log error.log; events {}
     http { access_log off; ${tempPaths.join(' ')} server { listen ${address}; ${location} } }`,
  );
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf'], { stdio: 'inherit' });
  const ended = once(child, 'exit');
  const url = `http://${address}/meadhall`;
  await vi.waitFor(() => fetch(`${url}/`), 20_000);
  return {
    url,
    async stop() {
      child.kill();
      await ended;
    },
  };
}
