import { type Command, InvalidArgumentError } from 'commander';
import { messageOf } from '../engine/errors.ts';
import { LIMITS } from '../server/limits.ts';
import { databaseOption, wholeNumber } from './arguments.ts';

interface Flags {
  port: number;
  host: string;
  database?: string;
  rateLimit: number;
  trustProxy: number;
  pushOrigin?: string[];
  pushContact?: string;
}

/** So many connections may wait to be accepted. A crowd that comes at once is then answered, and not reset. */
const BACKLOG = 4096;

function pushOrigins(text: string, earlier: string[] = []): string[] {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return [...earlier, new URL(text).origin];
  throw new InvalidArgumentError('Give an address such as https://push.example.org.');
}

function pushContact(text: string): string {
  if (/^(https:\/\/|mailto:)\S+$/.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give a mailto: or https:// address.');
}

async function serve({ port, host, database, pushOrigin = [], ...settings }: Flags): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const [{ createApp }, { defaultLocation }] = await Promise.all([
    import('../server/app.ts'),
    import('../server/storage/database.ts'),
  ]);
  const app = await createApp({ ...settings, pushOrigin, database: database ?? defaultLocation() });
  try {
    console.log(`Meadhall is open at ${await app.listen({ port, host, backlog: BACKLOG })}`);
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
    .addOption(databaseOption())
    .option(
      '--rate-limit <number>',
      'requests a minute from one address; 0 is no limit',
      wholeNumber(0),
      LIMITS.requestsPerMinute,
    )
    .option('--trust-proxy <number>', 'how many reverse proxies stand in front', wholeNumber(0, 10), 0)
    .option('--push-origin <url>', 'a further push service that notifications may go to; may be repeated', pushOrigins)
    .option(
      '--push-contact <url>',
      'where push services can reach you; by default, the server’s https address',
      pushContact,
    )
    .action(serve);
}
