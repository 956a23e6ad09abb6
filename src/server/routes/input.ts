// What the routes read from a request. Fastify checks it against each route's zod schemas, and types it by them.

import type { FastifyRequest } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { TOKEN_HEADER } from '../../engine/online.ts';
import { plainText } from '../../engine/text.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { say } from '../messages/index.ts';
import type { Services } from '../services.ts';
import type { StoredMatch } from '../storage/stored-match.ts';

declare module 'fastify' {
  interface FastifyRequest {
    /** The seat token or key that came with the request. */
    token: string | undefined;
  }
}

/** A group of routes. `app.ts` registers each. */
export type Routes = FastifyPluginAsyncZod<{ services: Services }>;

const LARGEST_NUMBER = 2 ** 31 - 1;

export const boundedText = (most: number): z.ZodString => z.string().max(most).overwrite(plainText).min(1);
export const name = boundedText(LIMITS.nameLength);
export const seat = z.string().max(100);
export const version = z.int().min(0).max(LARGEST_NUMBER);
export const numberInQuery = z.coerce.number().int().min(0).max(LARGEST_NUMBER).optional();
export const SINCE = z.object({ since: numberInQuery.describe('Only the log after this version.') });
/** The parameters of every path under `/api/matches/:id`. */
export const params = z.object({ id: z.string() });

/**
 * A browser cannot set headers on a socket, so there the token may come as the subprotocol `bearer.TOKEN`.
 * `Authorization` is read last, and only with the scheme `Bearer`, since a proxy in front may use it for its own login.
 */
export function tokenOf({ headers }: FastifyRequest): string | undefined {
  const { authorization, [TOKEN_HEADER]: inHeader, 'sec-websocket-protocol': protocols = '' } = headers;
  const own = inHeader?.toString() ?? /\bbearer\.([\w-]+)/.exec(protocols)?.[1];
  if (own !== undefined || authorization === undefined) return own;
  const isOtherScheme = /^(?!bearer )\S+ /i.test(authorization);
  // A malformed token holds no seat, and so is refused.
  return isOtherScheme ? undefined : (/^bearer +(\S+)$/i.exec(authorization)?.[1] ?? '');
}

export function checkVersion(match: StoredMatch, expected: number): void {
  if (match.version !== expected)
    throw new HttpError(409, 'stale-version', say('stale-version', { version: match.version, expected }));
}

/**
 * Accepts any version that the match has reached, for actions such as resigning. Bots may move faster than a request
 * can follow.
 */
export function checkReached(match: StoredMatch, seen: number): void {
  if (seen > match.version) checkVersion(match, seen);
}

interface InputSchemas {
  body?: z.ZodType;
  querystring?: z.ZodType;
}

/** The options of a route: its summary for `/api/openapi.json`, and the schemas of its `body` or `querystring`. */
export const routeSchema = <Input extends InputSchemas = object>(
  summary: string,
  input = {} as Input,
): { schema: Input & { summary: string } } => ({
  schema: { summary, ...input },
});

/** The same, for a path under `/api/matches/:id`. */
export const matchRouteSchema = <Input extends InputSchemas = object>(
  summary: string,
  input = {} as Input,
): { schema: Input & { params: typeof params } } => routeSchema(summary, { params, ...input });
