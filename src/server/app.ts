import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';

export async function createApp(): Promise<FastifyInstance> {
  const app = fastify();
  await app.register(files, { root: fileURLToPath(new URL('../../dist/web', import.meta.url)) });
  app.get('/healthz', () => ({ ok: true }));
  return app;
}
