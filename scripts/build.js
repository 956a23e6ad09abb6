// Builds the library with tsc, then the command line and the page with Vite. Says nothing on stdout,
// which belongs to `npm pack`. Checking the types would double its time, and is left to `npm run check`.
import './catalogues.js';
import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { bundleCommand } from './bundle-command.js';
import { compress } from './compress.js';

rmSync('dist', { recursive: true, force: true });
execSync('tsc -p . --noEmit false --noCheck', { stdio: ['ignore', 2, 2] });
await bundleCommand();
chmodSync('dist/cli/main.js', 0o755);
execSync('vite build --logLevel warn', { stdio: ['ignore', 2, 2] });
compress('dist/web');
