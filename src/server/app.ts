import { fileURLToPath } from 'node:url';
import helmet from '@fastify/helmet';
import rateLimit from '@fastify/rate-limit';
import files from '@fastify/static';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { messageOf, Refusal } from '../engine/errors.ts';
import { openBotPool } from './bot-pool.ts';
import { startBots } from './bots.ts';
import { HttpError, LIMITS } from './limits.ts';
import { Live } from './live.ts';
import { MatchService } from './match-service.ts';
import { Notebooks } from './notebooks.ts';
import { Plans } from './plans.ts';
import { addRoutes } from './routes.ts';
import { openDatabase } from './storage/database.ts';
import { Matches } from './storage/matches.ts';

export interface ServerSettings {
  database: string;
  /** Requests a minute from one address; 0 for no limit. */
  rateLimit: number;
  /** How many proxies stand in front. */
  trustProxy: number;
}

const SELF = ["'self'"];
const POLICY = {
  defaultSrc: SELF,
  imgSrc: [...SELF, 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: SELF,
  frameAncestors: ["'none'"],
};

function httpErrorFor(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Refusal)
    return new HttpError(error.code === 'illegal-move' ? 422 : 400, error.code, error.message);
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413)
    return new HttpError(413, 'too-large', `The limit for a body is ${LIMITS.bodyBytes / 1024} kB.`);
  if (statusCode < 500) return new HttpError(statusCode, 'bad-request', messageOf(error).slice(0, 200));
  console.error(`A request failed: ${messageOf(error)}`);
  return new HttpError(503, 'unavailable', 'The server could not read or store the match. Try again.');
}

function sendError(error: unknown, reply: FastifyReply): void {
  const { status, code, message } = httpErrorFor(error);
  void reply.code(status).send({ error: { code, message } });
}

export async function createApp({
  database: location,
  rateLimit: most,
  trustProxy,
}: ServerSettings): Promise<FastifyInstance> {
  const database = await openDatabase(location);
  const service = new MatchService(new Matches(database));
  const live = new Live(service);
  const pool = openBotPool();
  const notebooks = new Notebooks((task) => pool.run(task));
  const stopBots = await startBots(service, notebooks);
  const app = fastify({
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    trustProxy: (_, hop) => hop < trustProxy,
    frameworkErrors: (error, _, reply) => sendError(error, reply as FastifyReply),
  });
  app.addHook('onClose', async () => {
    live.close();
    await Promise.all([stopBots(), pool.destroy()]);
    await database.close();
  });
  // The routes check their input with zod; their JSON Schemas are for the description.
  app.setValidatorCompiler(() => () => true);
  app.setErrorHandler((error, _, reply) => sendError(error, reply));
  app.setNotFoundHandler((_, reply) =>
    sendError(new HttpError(404, 'not-found', 'There is no such page or route.'), reply),
  );
  // A home network has no HTTPS, so nothing insists on it.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(websocket, { options: { maxPayload: LIMITS.socketMessageBytes } });
  await app.register(swagger, {
    openapi: {
      info: { title: 'Meadhall', version: '1', description: 'Every error is { error: { code, message } }.' },
      components: { securitySchemes: { seat: { type: 'http', scheme: 'bearer' } } },
      security: [{}, { seat: [] }],
    },
  });
  await app.register(files, { root: fileURLToPath(new URL('../../dist/web', import.meta.url)) });
  app.get('/healthz', { schema: { summary: 'Answers 200 while the server runs.' } }, () => ({ meadhall: true }));
  await app.register(async (api) => {
    if (most > 0)
      await api.register(rateLimit, {
        max: most,
        timeWindow: 60_000,
        errorResponseBuilder: (_, { after }) =>
          new HttpError(429, 'rate-limit', `The limit is ${most} requests a minute. Try again in ${after}.`),
      });
    api.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'));
    api.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
    addRoutes(api, service, live, new Plans(service, notebooks));
  });
  return app;
}
