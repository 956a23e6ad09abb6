import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { findProgram } from '../scripts/programs.js';

/** A real server on a fresh SQLite file. */
export async function serve(...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'meadhall-bench-'));
  const server = spawn(
    process.execPath,
    ['dist/cli/main.js', 'serve', '--port', '0', '--database', join(folder, 'bench.sqlite'), ...flags],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const [url] = String((await once(server.stdout, 'data'))[0]).match(/http:\S+/);
  async function stop() {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  }
  return { url, pid: server.pid, stop };
}

/** Gives what `use` makes of Chromium and a server's address, and ends both. */
export async function inChromium(use) {
  const server = await serve('--rate-limit', '0');
  const browser = await chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-gpu'],
  });
  try {
    return await use(browser, server.url);
  } finally {
    await browser.close();
    await server.stop();
  }
}
