import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { sure } from '../engine/errors.ts';
import type { Report } from '../engine/online.ts';
import { movesAt, waitedFor } from '../engine/position.ts';
import { GESTURES, toRecord } from '../engine/record.ts';
import { plainText } from '../engine/text.ts';
import { act, create, remark, rematch, takeBack, takeSeat } from './changes.ts';
import { HttpError, LIMITS } from './limits.ts';
import type { Live } from './live.ts';
import type { MatchService } from './match-service.ts';
import { makeWish, type Plans, withdrawWish } from './plans.ts';
import { report, rulesFor, seatsHeldBy } from './reports.ts';
import type { SeatEntry, StoredMatch } from './storage/matches.ts';
import { newToken } from './tokens.ts';

const words = (most: number) => z.string().max(most).overwrite(plainText).min(1);
const name = words(LIMITS.nameLength);
const seat = z.string().max(100);
const version = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const SINCE = z.object({
  since: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31 - 1)
    .optional()
    .describe('Only the log after this version.'),
});

function parse<Value>(format: z.ZodType<Value>, given: unknown): Value {
  const result = format.safeParse(given ?? {});
  if (result.success) return result.data;
  const { path, message } = sure(result.error.issues[0]);
  throw new HttpError(400, 'bad-request', `${path.join('.').slice(0, 60) || 'The body'}: ${message.slice(0, 200)}.`);
}

/** A browser cannot set headers on a socket, so there the token may come as the subprotocol `bearer.TOKEN`. */
function tokenOf({ headers }: FastifyRequest): string | undefined {
  if (headers.authorization !== undefined) return /^bearer +(\S+)$/i.exec(headers.authorization)?.[1] ?? '';
  return /\bbearer\.([\w-]+)/.exec(String(headers['sec-websocket-protocol']))?.[1];
}

function requireSeats(match: StoredMatch, token: string | undefined): SeatEntry[] {
  if (token === undefined)
    throw new HttpError(401, 'no-token', 'This takes a seat’s token, as "Authorization: Bearer TOKEN".');
  return seatsHeldBy(match, token);
}

function checkVersion(match: StoredMatch, expected: number): void {
  if (match.version !== expected)
    throw new HttpError(409, 'stale-version', `The match is at version ${match.version}, not ${expected}.`);
}

interface Call<Body> {
  id: string;
  token: string | undefined;
  body: Body;
  since: number | undefined;
}

export function addRoutes(app: FastifyInstance, service: MatchService, live: Live, plans: Plans): void {
  const { matches } = service;
  const idOf = (request: FastifyRequest): string => (request.params as { id: string }).id;
  const described = (format: z.ZodType): object => z.toJSONSchema(format, { io: 'input', target: 'openapi-3.0' });
  const get = (path: string, summary: string, answer: (call: Call<undefined>) => unknown): void =>
    void app.get(`/api/matches${path}`, { schema: { summary, querystring: described(SINCE) } }, (request) =>
      answer({ id: idOf(request), token: tokenOf(request), body: undefined, since: parse(SINCE, request.query).since }),
    );
  const post = <Body>(
    path: string,
    summary: string,
    format: z.ZodType<Body>,
    answer: (call: Call<Body>, reply: FastifyReply) => unknown,
  ): void =>
    void app.post(`/api/matches${path}`, { schema: { summary, body: described(format) } }, (request, reply) =>
      answer(
        { id: idOf(request), token: tokenOf(request), body: parse(format, request.body), since: undefined },
        reply,
      ),
    );
  const reportOn = async (
    changing: ReturnType<MatchService['change']>,
    token: string | undefined,
    since?: number,
  ): Promise<Report> => {
    const { match, steps } = await changing;
    return report(
      matches,
      match,
      token,
      since ?? match.version,
      steps && since === match.version - steps.length ? steps : undefined,
    );
  };

  post(
    '',
    'Starts a match. Answers 201 with its id and a token for each seat that is neither free nor a bot’s.',
    z.strictObject({
      game: z.string(),
      options: z.unknown().optional(),
      bots: z.record(seat, z.string()).optional(),
      free: z.array(seat).max(6).optional(),
      name: name.optional(),
    }),
    async ({ body }, reply) => {
      const [newMatch, seats] = create(body);
      if (
        body.bots &&
        Object.keys(body.bots).length > 0 &&
        (await matches.waitingForBots(0, LIMITS.waitingBots)).length >= LIMITS.waitingBots
      )
        throw new HttpError(
          429,
          'bots-busy',
          `The bots already have ${LIMITS.waitingBots} matches waiting. Try again soon.`,
        );
      await matches.create(newMatch);
      if (newMatch.botToMove) service.scheduleBot(newMatch.match.id);
      return reply.code(201).send({ id: newMatch.match.id, seats });
    },
  );

  get('/:id', 'The match, as the token’s seat or a spectator knows it.', async ({ id, token, since }) =>
    report(matches, await service.load(id), token, since),
  );

  const turn = {
    version,
    seat: seat.optional().describe('Which of the token’s seats, if not the one that is waited for.'),
    key: z.string().max(64).optional().describe('A repeat with the same key is answered 200, and not applied.'),
  };
  const acting = (
    actionFor: (seat: string) => Parameters<typeof act>[1],
    { id, token, body }: Call<z.infer<z.ZodObject<typeof turn>>>,
  ): Promise<Report> =>
    reportOn(
      service.change(id, (match) => {
        const held = requireSeats(match, token);
        if (body.key && held.some(({ key }) => key === body.key)) return undefined;
        checkVersion(match, body.version);
        const rules = rulesFor(match);
        const waited = waitedFor(rules, match.position);
        const entry =
          body.seat === undefined
            ? (held.find((one) => waited.includes(one.seat)) ?? held[0])
            : held.find((one) => one.seat === body.seat);
        if (!entry) throw new HttpError(403, 'not-this-seat', 'This token does not hold that seat.');
        const action = actionFor(entry.seat);
        if ('move' in action && waited.length > 0 && movesAt(rules, match.position, entry.seat).length === 0)
          throw new HttpError(403, 'not-this-seat', `The game is waiting for ${waited.join(', ')}.`);
        return act(match, action, body.key);
      }),
      token,
      body.version,
    );

  post(
    '/:id/moves',
    'Plays a move, and answers once it is stored. 409: stale version. 422: illegal. 401, 403: not this seat.',
    z.strictObject({ ...turn, move: z.string().max(300) }),
    (call) => acting((actor) => ({ seat: actor, move: call.body.move }), call),
  );

  post(
    '/:id/gestures',
    'Resigns, or offers, accepts or declines a draw.',
    z.strictObject({ ...turn, gesture: z.enum(GESTURES) }),
    (call) => acting((actor) => ({ seat: actor, gesture: call.body.gesture }), call),
  );

  post(
    '/:id/seats',
    'Takes a free seat, and answers with its token. With a token, that token holds this seat too.',
    z.strictObject({ seat, name }),
    async ({ id, token, body }) => {
      const key = token ?? newToken();
      await service.change(id, (match) => {
        seatsHeldBy(match, token);
        return takeSeat(match, body.seat, body.name, key);
      });
      return { token: key };
    },
  );

  post(
    '/:id/take-back',
    'Asks to take back the token’s last move, agrees to the request that stands, or refuses it.',
    z.strictObject({ version, agree: z.boolean() }),
    ({ id, token, body }) =>
      reportOn(
        service.change(id, (match) => {
          const held = requireSeats(match, token);
          checkVersion(match, body.version);
          return takeBack(matches, match, held, body.agree);
        }),
        token,
        body.version,
      ),
  );

  post(
    '/:id/chat',
    'Says something to all who watch the match.',
    z.strictObject({ text: words(LIMITS.remarkLength) }),
    ({ id, token, body }) =>
      reportOn(
        service.change(id, (match) => remark(match, requireSeats(match, token), body.text)),
        token,
      ),
  );

  post(
    '/:id/rematch',
    'Begins a match with the same seats and tokens. Its id is in `rematch`.',
    z.strictObject({}),
    ({ id, token }) =>
      reportOn(
        service.change(id, (match) => requireSeats(match, token) && rematch(match)),
        token,
      ),
  );

  get('/:id/briefing', 'The plan that the companions follow, in a game that has one.', async ({ id }) => {
    const match = await service.load(id);
    return { version: match.version, ...(await plans.briefing(match)) };
  });

  get('/:id/hint', 'The move that the plan has for the token’s seat, and why.', async ({ id, token }) => {
    const match = await service.load(id);
    return { version: match.version, ...(await plans.hint(match, requireSeats(match, token))) };
  });

  post(
    '/:id/wishes',
    'Claims a job of the briefing for one of the token’s seats, or sends a bot to a space.',
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('claim'), seat, job: z.string().max(300) }),
      z.strictObject({ kind: z.literal('send'), seat, space: z.int() }),
    ]),
    async ({ id, token, body }) => {
      // Checked once and beforehand: it may take a search, during which bots move on.
      const match = await service.load(id);
      await plans.checkWish(match, requireSeats(match, token), body);
      return reportOn(
        service.change(id, (now) => makeWish(now, body)),
        token,
      );
    },
  );

  post(
    '/:id/wishes/withdraw',
    'Withdraws the wish for one of the token’s seats, or for a bot’s.',
    z.strictObject({ seat }),
    ({ id, token, body }) =>
      reportOn(
        service.change(id, (match) => withdrawWish(match, requireSeats(match, token), body.seat)),
        token,
      ),
  );

  get('/:id/record', 'The record, once the match has ended.', async ({ id }) => {
    const { game, options, version: last, position } = await service.load(id);
    if (!position.outcome)
      throw new HttpError(
        403,
        'not-over',
        'The record holds every secret, so it is given out only when the match has ended.',
      );
    return toRecord({
      game,
      options,
      setUp: (await matches.origins(id)).setUp,
      steps: await matches.steps(id, 0, last),
      state: position.state,
      outcome: position.outcome,
    });
  });

  const admitted = new WeakMap<FastifyRequest, string[]>();
  app.get(
    '/api/matches/:id/live',
    {
      websocket: true,
      schema: {
        summary: 'A WebSocket that pushes the match on each change, with the chat and who is present.',
        querystring: described(SINCE),
      },
      async preValidation(request) {
        parse(SINCE, request.query);
        admitted.set(
          request,
          seatsHeldBy(await service.load(idOf(request)), tokenOf(request)).map((entry) => entry.seat),
        );
        live.checkCapacity(idOf(request));
      },
    },
    (socket, request) => {
      socket.on('message', () => socket.close(1008, 'This socket only listens. Send moves by POST.'));
      live.subscribe(
        idOf(request),
        socket,
        tokenOf(request),
        admitted.get(request) ?? [],
        parse(SINCE, request.query).since,
      );
    },
  );
}
