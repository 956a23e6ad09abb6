import type { Command } from 'commander';
import { wholeNumber } from './arguments.ts';

async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  const { createApp } = await import('../server/app.ts');
  const app = await createApp();
  console.log(`Meadhall is open at ${await app.listen({ port, host })}`);
}

export function serveCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the tabletop (the default command)')
    .option('--port <number>', '0 takes any free port', wholeNumber(0, 65535), 8793)
    .option('--host <address>', '0.0.0.0 opens it to the network', '127.0.0.1')
    .action(serve);
}
