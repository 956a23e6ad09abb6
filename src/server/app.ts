import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { hasZodFastifySchemaValidationErrors, jsonSchemaTransform, validatorCompiler } from 'fastify-type-provider-zod';
import { messageOf, Refusal, sure } from '../engine/errors.ts';
import { worded } from '../engine/match/log.ts';
import { TOKEN_HEADER } from '../engine/online.ts';
import { HttpError, LIMITS } from './limits.ts';
import { warn } from './logging.ts';
import { say } from './messages/index.ts';
import type { PushSettings } from './push/web-push-client.ts';
import { RequestQueue } from './request-queue.ts';
import { addHealthRoute } from './routes/health.ts';
import { tokenOf } from './routes/input.ts';
import { liveUpdateRoutes } from './routes/live-updates.ts';
import { planRoutes } from './routes/plans.ts';
import { playRoutes } from './routes/play.ts';
import { playerRoutes } from './routes/players.ts';
import { seatRoutes } from './routes/seats.ts';
import { startServices } from './services.ts';
import { addFiles } from './static-files.ts';
import { openDatabase } from './storage/database.ts';
import { WebSocketOnlyRequest } from './websocket-upgrades.ts';

export interface ServerSettings extends PushSettings {
  database: string;
  /** Requests a minute from one address; 0 for no limit. */
  rateLimit: number;
  /** How many proxies stand in front. */
  trustProxy: number;
}

const API_HEADERS = {
  'content-type': 'application/json; charset=utf-8',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

function httpErrorFor(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Refusal)
    return new HttpError(error.code === 'illegal-move' ? 422 : 400, error.code, error.phrase);
  if (hasZodFastifySchemaValidationErrors(error)) {
    const { instancePath, message = '' } = sure(error.validation[0]);
    const field = instancePath.slice(1, 61).replaceAll('/', '.') || 'The body';
    return new HttpError(400, 'bad-request', `${field}: ${message.slice(0, 200)}.`);
  }
  const { statusCode = 500 } = error as FastifyError;
  if (statusCode === 413)
    return new HttpError(413, 'too-large', say('body-too-large', { kilobytes: LIMITS.bodyBytes / 1024 }));
  if (statusCode < 500) return new HttpError(statusCode, 'bad-request', messageOf(error).slice(0, 200));
  warn(`A request failed: ${messageOf(error)}`);
  return new HttpError(503, 'unavailable', say('unavailable'));
}

function sendError(error: unknown, reply: FastifyReply): void {
  const { status, code, message, phrase } = httpErrorFor(error);
  if (status === 503) void reply.header('retry-after', 1);
  void reply.code(status).send({ error: { code, message, translatable: worded(phrase).translatable } });
}

export async function createApp(settings: ServerSettings): Promise<FastifyInstance> {
  const { rateLimit: most, trustProxy } = settings;
  const database = await openDatabase(settings.database);
  const services = await startServices(database, settings);
  const queue = new RequestQueue(database.backlog);
  const app = fastify({
    http: { IncomingMessage: WebSocketOnlyRequest },
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    trustProxy: (_, hop) => hop < trustProxy,
    frameworkErrors: (error, _, reply) => sendError(error, reply as FastifyReply),
  });
  app.server.on('connection', () => queue.noteConnection());
  app.addHook('onClose', async () => {
    await services.close();
    await database.close();
  });
  app.setValidatorCompiler(validatorCompiler);
  app.decorateRequest('token');
  app.setErrorHandler((error, _, reply) => sendError(error, reply));
  app.setNotFoundHandler((_, reply) => sendError(new HttpError(404, 'not-found', say('not-found')), reply));
  await app.register(websocket, { options: { maxPayload: LIMITS.socketMessageBytes } });
  await app.register(swagger, {
    transform: jsonSchemaTransform,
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
        errorResponseBuilder: (_, { ttl }) =>
          new HttpError(429, 'rate-limit', say('rate-limit', { most, seconds: Math.ceil(ttl / 1000) })),
      });
    api.addHook('onRequest', (request, reply, proceed) => {
      request.token = tokenOf(request);
      reply.headers(API_HEADERS);
      proceed();
    });
    api.addHook('preValidation', (request, _, proceed) => {
      // A POST whose fields are all optional may come without a body.
      request.body ??= {};
      queue.enter(proceed);
    });
    api.get('/api/openapi.json', { schema: { hide: true } }, () => app.swagger());
    for (const routes of [playRoutes, seatRoutes, planRoutes, playerRoutes, liveUpdateRoutes])
      await api.register(routes, { services });
  });
  return app;
}
