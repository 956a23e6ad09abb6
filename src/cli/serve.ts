import type { Command } from 'commander';
import { messageOf } from '../engine/errors.ts';
import { LIMITS } from '../server/limits.ts';
import { wholeNumber } from './arguments.ts';

interface Flags {
  port: number;
  host: string;
  database?: string;
  rateLimit: number;
  trustProxy: number;
}

async function serve({ port, host, database, ...settings }: Flags): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const [{ createApp }, { defaultLocation }] = await Promise.all([
    import('../server/app.ts'),
    import('../server/storage/database.ts'),
  ]);
  const app = await createApp({ ...settings, database: database ?? defaultLocation() });
  try {
    console.log(`Meadhall is open at ${await app.listen({ port, host })}`);
  } catch (error) {
    await app.close();
    throw new Error(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port.`
        : `Cannot listen on ${host}: ${messageOf(error)}.`,
    );
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => app.close().finally(() => process.exit()));
}

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the tabletop (the default command)')
    .option('--port <number>', '0 takes any free port', wholeNumber(0, 65535), 8793)
    .option('--host <address>', '0.0.0.0 opens it to the network', '127.0.0.1')
    .option(
      '--database <file-or-url>',
      'an SQLite file or a postgres:// URL (default: DATABASE_URL, or a file in your data folder)',
    )
    .option(
      '--rate-limit <number>',
      'requests a minute from one address; 0 is no limit',
      wholeNumber(0),
      LIMITS.requestsPerMinute,
    )
    .option('--trust-proxy <number>', 'how many reverse proxies stand in front', wholeNumber(0, 10), 0)
    .action(serve);
}
