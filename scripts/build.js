// Builds the library and the command line with tsc, then the page with Vite. Says nothing on stdout,
// which belongs to `npm pack`. Checking the types would double its time, and is left to `npm run check`.
import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { compress } from './compress.js';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p . --noEmit false --noCheck', { stdio: ['ignore', 2, 2] });
chmodSync('dist/cli/main.js', 0o755);
execSync('vite build --logLevel warn', { stdio: ['ignore', 2, 2] });
compress('dist/web');
