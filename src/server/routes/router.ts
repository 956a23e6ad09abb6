// What all routes share: checking their input, finding the token, and describing themselves.
import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { sure } from '../../engine/errors.ts';
import { TOKEN_HEADER } from '../../engine/online.ts';
import { plainText } from '../../engine/text.ts';
import { HttpError, LIMITS } from '../limits.ts';
import type { Pieces } from '../matches/logs.ts';
import type { StoredMatch } from '../storage/stored-match.ts';

const LARGEST_NUMBER = 2 ** 31 - 1;

export const words = (most: number): z.ZodString => z.string().max(most).overwrite(plainText).min(1);
export const name = words(LIMITS.nameLength);
export const seat = z.string().max(100);
export const version = z.int().min(0).max(LARGEST_NUMBER);
export const numberInQuery = z.coerce.number().int().min(0).max(LARGEST_NUMBER).optional();
export const SINCE = z.object({ since: numberInQuery.describe('Only the log after this version.') });
export const NOTHING = z.object({});

export function parse<Value>(format: z.ZodType<Value>, given: unknown): Value {
  const result = format.safeParse(given ?? {});
  if (result.success) return result.data;
  const { path, message } = sure(result.error.issues[0]);
  throw new HttpError(400, 'bad-request', `${path.join('.').slice(0, 60) || 'The body'}: ${message.slice(0, 200)}.`);
}

export const described = (format: z.ZodType): object => z.toJSONSchema(format, { io: 'input', target: 'openapi-3.0' });

export const idOf = (request: FastifyRequest): string => (request.params as { id: string }).id;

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
    throw new HttpError(409, 'stale-version', `The match is at version ${match.version}, not ${expected}.`);
}

/** For what does not depend on the position, such as resigning. A bot may move faster than any request can follow. */
export function checkReached(match: StoredMatch, seen: number): void {
  if (seen > match.version) checkVersion(match, seen);
}

export interface Call<Input> {
  id: string;
  token: string | undefined;
  /** The body of a POST, or the query of a GET. */
  input: Input;
}

/** It answers with an object, or with JSON that is written already. */
type Handler<Input> = (call: Call<Input>, reply: FastifyReply) => Promise<object | Pieces>;

async function answer<Input>(handler: Handler<Input>, input: Input, reply: FastifyReply): Promise<unknown> {
  const { request } = reply;
  const result = await handler({ id: idOf(request), token: tokenOf(request), input }, reply);
  if (!Array.isArray(result)) return result;
  void reply.type('application/json; charset=utf-8');
  return result.length === 1 ? result[0] : Readable.from(result, { objectMode: false });
}

export class Router {
  constructor(private readonly app: FastifyInstance) {}

  get<Input>(path: string, summary: string, format: z.ZodType<Input>, handler: Handler<Input>): void {
    this.app.get(path, { schema: { summary, querystring: described(format) } }, (request, reply) =>
      answer(handler, parse(format, request.query), reply),
    );
  }

  post<Input>(path: string, summary: string, format: z.ZodType<Input>, handler: Handler<Input>): void {
    this.app.post(path, { schema: { summary, body: described(format) } }, (request, reply) =>
      answer(handler, parse(format, request.body), reply),
    );
  }
}
