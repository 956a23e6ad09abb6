import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { messageOf, Refusal } from '../engine/errors.ts';
import { TOKEN_HEADER } from '../engine/online.ts';
import { HttpError, LIMITS } from './limits.ts';
import type { PushSettings } from './push/services.ts';
import { Admission } from './request-queue.ts';
import { addFollowingRoutes } from './routes/following.ts';
import { addHealthRoute } from './routes/health.ts';
import { addPlanRoutes } from './routes/plans.ts';
import { addPlayRoutes } from './routes/play.ts';
import { addPlayerRoutes } from './routes/players.ts';
import { Router } from './routes/router.ts';
import { addSeatRoutes } from './routes/seats.ts';
import { startServices } from './services.ts';
import { addFiles } from './static-files.ts';
import { openDatabase } from './storage/database.ts';
import { warn } from './warnings.ts';
import { WebSocketOnlyRequest } from './websocket-upgrades.ts';

export interface ServerSettings extends PushSettings {
  database: string;
  /** Requests a minute from one address; 0 for no limit. */
  rateLimit: number;
  /** How many proxies stand in front. */
  trustProxy: number;
}

const API_HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

function httpErrorFor(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Refusal)
    return new HttpError(error.code === 'illegal-move' ? 422 : 400, error.code, error.message);
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413)
    return new HttpError(413, 'too-large', `The limit for a body is ${LIMITS.bodyBytes / 1024} kB.`);
  if (statusCode < 500) return new HttpError(statusCode, 'bad-request', messageOf(error).slice(0, 200));
  warn(`A request failed: ${messageOf(error)}`);
  return new HttpError(503, 'unavailable', 'The server could not read or store the match. Try again.');
}

function sendError(error: unknown, reply: FastifyReply): void {
  const { status, code, message } = httpErrorFor(error);
  if (status === 503) void reply.header('retry-after', 1);
  void reply.code(status).send({ error: { code, message } });
}

export async function createApp(settings: ServerSettings): Promise<FastifyInstance> {
  const { rateLimit: most, trustProxy } = settings;
  const database = await openDatabase(settings.database);
  const services = await startServices(database, settings);
  const admission = new Admission(database.backlog);
  const app = fastify({
    http: { IncomingMessage: WebSocketOnlyRequest },
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    trustProxy: (_, hop) => hop < trustProxy,
    frameworkErrors: (error, _, reply) => sendError(error, reply as FastifyReply),
  });
  app.server.on('connection', () => admission.noteConnection());
  app.addHook('onClose', async () => {
    await services.close();
    await database.close();
  });
  // The routes check their input with zod; their JSON Schemas are for the description.
  app.setValidatorCompiler(() => () => true);
  app.setErrorHandler((error, _, reply) => sendError(error, reply));
  app.setNotFoundHandler((_, reply) =>
    sendError(new HttpError(404, 'not-found', 'There is no such page or route.'), reply),
  );
  await app.register(websocket, { options: { maxPayload: LIMITS.socketMessageBytes } });
  await app.register(swagger, {
    openapi: {
      info: { title: 'Meadhall', version: '1', description: 'Every error is { error: { code, message } }.' },
      components: {
        securitySchemes: {
          seat: { type: 'http', scheme: 'bearer' },
          seatBehindPassword: { type: 'apiKey', in: 'header', name: TOKEN_HEADER },
        },
      },
      security: [{}, { seat: [] }, { seatBehindPassword: [] }],
    },
  });
  await app.register(addFiles);
  addHealthRoute(app, database);
  await app.register(async (api) => {
    if (most > 0)
      await api.register(rateLimit, {
        max: most,
        timeWindow: 60_000,
        errorResponseBuilder: (_, { after }) =>
          new HttpError(429, 'rate-limit', `The limit is ${most} requests a minute. Try again in ${after}.`),
      });
    api.addHook('onRequest', (_, reply, proceed) => {
      reply.headers(API_HEADERS);
      proceed();
    });
    api.addHook('preValidation', (_, __, proceed) => admission.enter(proceed));
    api.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
    const router = new Router(api);
    for (const add of [addPlayRoutes, addSeatRoutes, addPlanRoutes, addPlayerRoutes]) add(router, services);
    addFollowingRoutes(api, router, services);
  });
  return app;
}
