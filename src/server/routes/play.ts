// Beginning a match, and playing it.
import { z } from 'zod';
import { sure } from '../../engine/errors.ts';
import { movesAt, waitedFor } from '../../engine/match/position.ts';
import { GESTURES, toRecord } from '../../engine/match/record.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { create, rematch } from '../matches/create.ts';
import { makeGesture } from '../matches/gestures.ts';
import type { Pieces } from '../matches/logs.ts';
import { act, remark } from '../matches/moves.ts';
import { withPlayers } from '../matches/seat-changes.ts';
import { requireSeats, rulesFor, seatsHeldBy } from '../matches/seats.ts';
import { agreeToTakeBack, refuseTakeBack } from '../matches/take-back.ts';
import type { Services } from '../services.ts';
import type { Change, SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { isKey } from '../tokens.ts';
import { changeAndReport } from './changing.ts';
import {
  type Call,
  checkReached,
  checkVersion,
  NOTHING,
  name,
  type Router,
  SINCE,
  seat,
  version,
  words,
} from './router.ts';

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

function actingChair(match: StoredMatch, held: SeatEntry[], named: string | undefined): SeatEntry {
  const waited = waitedFor(rulesFor(match), match.position);
  const chair =
    named === undefined
      ? (held.find((one) => waited.includes(one.seat)) ?? held[0])
      : held.find((one) => one.seat === named);
  if (!chair) throw new HttpError(403, 'not-this-seat', 'This token does not hold that seat.');
  return chair;
}

function checkMayMove(match: StoredMatch, chair: SeatEntry): void {
  const rules = rulesFor(match);
  const waited = waitedFor(rules, match.position);
  if (waited.length > 0 && !waited.includes(chair.seat) && movesAt(rules, match.position, chair.seat).length === 0)
    throw new HttpError(403, 'not-this-seat', `The game is waiting for ${waited.join(', ')}.`);
}

export function addPlayRoutes(router: Router, services: Services): void {
  const { service, matches, reports, botTurns } = services;

  const takeTurn = (
    call: Call<z.infer<typeof TURN>>,
    decide: (match: StoredMatch, held: SeatEntry[]) => Change,
  ): Promise<Pieces> => {
    const { token, input } = call;
    return changeAndReport(services, { ...call, since: input.version }, (match) => {
      const held = requireSeats(match, token);
      if (input.key && held.some(({ key }) => key === input.key)) return undefined;
      return decide(match, held);
    });
  };

  router.post(
    '/api/matches',
    'Starts a match. Answers 201 with its id and a token for each seat that is neither free nor a bot’s.',
    NEW_MATCH,
    async ({ token, input }, reply) => {
      if (token?.startsWith('key_') && !isKey(token))
        throw new HttpError(401, 'bad-key', 'A key is "key_" and 32 to 200 random letters or digits.');
      const [newMatch, seats] = create(input, isKey(token) ? token : undefined);
      if (
        newMatch.match.meta.chairs.every(({ bot }) => bot) &&
        (await botTurns.countAlone()) >= LIMITS.matchesOfBotsAlone
      )
        throw new HttpError(
          429,
          'bots-busy',
          `Bots are already playing ${LIMITS.matchesOfBotsAlone} matches by themselves. Try again later.`,
        );
      await service.create(newMatch);
      void reply.code(201);
      return { id: newMatch.match.id, seats };
    },
  );

  router.get(
    '/api/matches/:id',
    'The match, as the token’s seat or a spectator knows it.',
    SINCE,
    async ({ id, token, input }) => {
      const match = await service.load(id);
      return reports.write({ match }, seatsHeldBy(match, token), input.since);
    },
  );

  router.post(
    '/api/matches/:id/moves',
    'Plays a move, and answers once it is stored. 409: stale version. 422: illegal. 401, 403: not this seat.',
    TURN.extend({ move: z.string().max(300) }),
    (call) =>
      takeTurn(call, (match, held) => {
        checkVersion(match, call.input.version);
        const chair = actingChair(match, held, call.input.seat);
        checkMayMove(match, chair);
        return act(match, { seat: chair.seat, move: call.input.move }, call.input.key);
      }),
  );

  router.post(
    '/api/matches/:id/gestures',
    'Resigns, or offers, accepts or declines a draw. It counts also if others have moved since `version`.',
    TURN.extend({ gesture: z.enum(GESTURES) }),
    (call) =>
      takeTurn(call, (match, held) => {
        const { version, seat, gesture, key } = call.input;
        checkReached(match, version);
        return makeGesture(match, held, actingChair(match, held, seat), gesture, key);
      }),
  );

  router.post(
    '/api/matches/:id/take-back',
    'Asks to take back the token’s last move, agrees to the request that stands, or refuses it.',
    z.strictObject({ version, agree: z.boolean() }),
    ({ id, token, input }) =>
      changeAndReport(services, { id, token, since: input.version }, (match) => {
        const held = requireSeats(match, token);
        (input.agree ? checkVersion : checkReached)(match, input.version);
        return input.agree ? agreeToTakeBack(matches, match, held) : refuseTakeBack(match, held);
      }),
  );

  router.post(
    '/api/matches/:id/chat',
    'Says something to all who watch the match.',
    z.strictObject({ text: words(LIMITS.remarkLength) }),
    (call) =>
      changeAndReport(services, call, (match) =>
        remark(match, sure(requireSeats(match, call.token)[0]), call.input.text),
      ),
  );

  router.post(
    '/api/matches/:id/rematch',
    'Begins a match with the same seats and tokens. Its id is in `rematch`.',
    z.strictObject({
      free: z.array(seat).max(6).optional().describe('Seats to leave free; by default, any that ran out of time.'),
    }),
    (call) =>
      changeAndReport(services, call, (match) => {
        requireSeats(match, call.token);
        return rematch(match, call.input.free);
      }),
  );

  router.get('/api/matches/:id/record', 'The record, once the match has ended.', NOTHING, async ({ id }) => {
    const match = await service.load(id);
    const { game, options, version: last, position } = match;
    const { state, outcome } = position;
    if (!outcome)
      throw new HttpError(
        403,
        'not-over',
        'The record holds every secret, so it is given out only when the match has ended.',
      );
    const { setUp } = await matches.origins(id);
    const steps = await matches.versionedSteps(id, 0, last);
    return toRecord({ game, options, ...withPlayers(match, setUp, steps), state, outcome });
  });
}
