// Beginning a match, and playing it.

import { z } from 'zod';
import { sure } from '../../engine/errors.ts';
import { movesAt, waitedFor } from '../../engine/match/position.ts';
import { GESTURES, toRecord } from '../../engine/match/record.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { create, rematch } from '../matches/create.ts';
import { makeGesture } from '../matches/gestures.ts';
import { applyAction, remark } from '../matches/moves.ts';
import { withPlayers } from '../matches/seat-changes.ts';
import { requireSeats, rulesFor, seatsHeldBy } from '../matches/seats.ts';
import { agreeToTakeBack, refuseTakeBack } from '../matches/take-back.ts';
import { say } from '../messages/index.ts';
import type { Change, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { isKey } from '../tokens.ts';
import {
  boundedText,
  checkReached,
  checkVersion,
  matchRouteSchema,
  name,
  type Routes,
  routeSchema,
  SINCE,
  seat,
  version,
} from './input.ts';
import { bodyOf, changeAndReport, type JsonBody, type MatchRequest } from './responses.ts';

const NEW_MATCH = z.strictObject({
  game: z.string(),
  options: z.unknown().optional(),
  bots: z.record(seat, z.string()).optional(),
  free: z.array(seat).max(6).optional(),
  name: name.optional(),
  patience: z
    .number()
    .min(1)
    .max(LIMITS.longestPatience)
    .optional()
    .describe('The seconds that a seat may keep the table waiting; three days by default.'),
  listed: z.boolean().optional().describe('Shows it in the lobby while it has a free seat.'),
});

const TURN = z.strictObject({
  version,
  seat: seat.optional().describe('Which of the token’s seats, if not the one that is waited for.'),
  key: z.string().max(64).optional().describe('A repeat with the same key is answered 200, and not applied.'),
});

function actingEntry(match: StoredMatch, held: SeatEntry[], named: string | undefined): SeatEntry {
  const waited = waitedFor(rulesFor(match), match.position);
  const entry =
    named === undefined
      ? (held.find((one) => waited.includes(one.seat)) ?? held[0])
      : held.find((one) => one.seat === named);
  if (!entry) throw new HttpError(403, 'not-this-seat', say('not-this-seat'));
  return entry;
}

function checkMayMove(match: StoredMatch, entry: SeatEntry): void {
  const rules = rulesFor(match);
  const waited = waitedFor(rules, match.position);
  if (waited.length > 0 && !waited.includes(entry.seat) && movesAt(rules, match.position, entry.seat).length === 0)
    throw new HttpError(403, 'not-this-seat', say('waiting-for', { seats: waited }));
}

export const playRoutes: Routes = async (app, { services }) => {
  const { service, matches, reports, botTurns } = services;

  const takeTurn = (
    request: MatchRequest & { body: z.infer<typeof TURN> },
    decide: (match: StoredMatch, held: SeatEntry[]) => Change,
  ): Promise<JsonBody> => {
    const { token, body } = request;
    return changeAndReport(
      services,
      request,
      (match) => {
        const held = requireSeats(match, token);
        if (body.key && held.some(({ key }) => key === body.key)) return undefined;
        return decide(match, held);
      },
      body.version,
    );
  };

  app.post(
    '/api/matches',
    routeSchema('Starts a match. Answers 201 with its id and a token for each seat that is neither free nor a bot’s.', {
      body: NEW_MATCH,
    }),
    async ({ token, body }, reply) => {
      if (token?.startsWith('key_') && !isKey(token))
        throw new HttpError(401, 'bad-key', 'A key is "key_" and 32 to 200 random letters or digits.');
      const [newMatch, seats] = create(body, isKey(token) ? token : undefined);
      if (
        newMatch.match.meta.chairs.every(({ bot }) => bot) &&
        (await botTurns.countAlone()) >= LIMITS.matchesOfBotsAlone
      )
        throw new HttpError(429, 'bots-busy', say('bots-alone', { matches: LIMITS.matchesOfBotsAlone }));
      await service.create(newMatch);
      void reply.code(201);
      return { id: newMatch.match.id, seats };
    },
  );

  app.get(
    '/api/matches/:id',
    matchRouteSchema('The match, as the token’s seat or a spectator knows it.', { querystring: SINCE }),
    async ({ params: { id }, token, query }) => {
      const match = await service.load(id);
      return bodyOf(await reports.write({ match }, seatsHeldBy(match, token), query.since));
    },
  );

  app.post(
    '/api/matches/:id/moves',
    matchRouteSchema(
      'Plays a move, and answers once it is stored. 409: stale version. 422: illegal. 401, 403: not this seat.',
      { body: TURN.extend({ move: z.string().max(300) }) },
    ),
    (request) =>
      takeTurn(request, (match, held) => {
        checkVersion(match, request.body.version);
        const entry = actingEntry(match, held, request.body.seat);
        checkMayMove(match, entry);
        return applyAction(match, { seat: entry.seat, move: request.body.move }, request.body.key);
      }),
  );

  app.post(
    '/api/matches/:id/gestures',
    matchRouteSchema(
      'Resigns, or offers, accepts or declines a draw. It counts also if others have moved since `version`.',
      { body: TURN.extend({ gesture: z.enum(GESTURES) }) },
    ),
    (request) =>
      takeTurn(request, (match, held) => {
        const { version, seat, gesture, key } = request.body;
        checkReached(match, version);
        return makeGesture(match, held, actingEntry(match, held, seat), gesture, key);
      }),
  );

  app.post(
    '/api/matches/:id/take-back',
    matchRouteSchema('Asks to take back the token’s last move, agrees to the request that stands, or refuses it.', {
      body: z.strictObject({ version, agree: z.boolean() }),
    }),
    ({ params, token, body }) =>
      changeAndReport(
        services,
        { params, token },
        (match) => {
          const held = requireSeats(match, token);
          (body.agree ? checkVersion : checkReached)(match, body.version);
          return body.agree ? agreeToTakeBack(matches, match, held) : refuseTakeBack(match, held);
        },
        body.version,
      ),
  );

  app.post(
    '/api/matches/:id/chat',
    matchRouteSchema('Says something to all who watch the match.', {
      body: z.strictObject({ text: boundedText(LIMITS.remarkLength) }),
    }),
    (request) =>
      changeAndReport(services, request, (match) =>
        remark(match, sure(requireSeats(match, request.token)[0]), request.body.text),
      ),
  );

  app.post(
    '/api/matches/:id/rematch',
    matchRouteSchema('Begins a match with the same seats and tokens. Its id is in `rematch`.', {
      body: z.strictObject({
        free: z.array(seat).max(6).optional().describe('Seats to leave free; by default, any that ran out of time.'),
      }),
    }),
    (request) =>
      changeAndReport(services, request, (match) => {
        requireSeats(match, request.token);
        return rematch(match, request.body.free);
      }),
  );

  app.get('/api/matches/:id/options', matchRouteSchema('The options, which never change.'), async ({ params }) => {
    const { options } = await service.load(params.id);
    return { options };
  });

  app.get(
    '/api/matches/:id/record',
    matchRouteSchema('The record, once the match has ended.'),
    async ({ params: { id } }) => {
      const match = await service.load(id);
      const { game, options, version: last, position } = match;
      const { state, outcome } = position;
      if (!outcome) throw new HttpError(403, 'not-over', say('record-is-secret'));
      const { setUp } = await matches.origins(id);
      const steps = await matches.versionedSteps(id, 0, last);
      return toRecord({ game, options, ...withPlayers(match, setUp, steps), state, outcome });
    },
  );
};
