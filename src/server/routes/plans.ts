// The companions' plan, and people's wishes for it.
import { z } from 'zod';
import { makeWish, withdrawWish } from '../bots/plans.ts';
import { requireSeats } from '../matches/seats.ts';
import type { Services } from '../services.ts';
import { changeAndReport } from './changing.ts';
import { NOTHING, type Router, seat } from './router.ts';

export function addPlanRoutes(router: Router, services: Services): void {
  const { service, plans } = services;

  router.get(
    '/api/matches/:id/briefing',
    'The plan that the companions follow, in a game that has one.',
    NOTHING,
    async ({ id }) => {
      const match = await service.load(id);
      return { version: match.version, ...(await plans.briefing(match)) };
    },
  );

  router.get(
    '/api/matches/:id/hint',
    'The move that the plan has for the token’s seat, and why.',
    NOTHING,
    async ({ id, token }) => {
      const match = await service.load(id);
      return { version: match.version, ...(await plans.hint(match, requireSeats(match, token))) };
    },
  );

  router.post(
    '/api/matches/:id/wishes',
    'Claims a job of the briefing for one of the token’s seats, or sends a bot to a space.',
    z.discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('claim'), seat, job: z.string().max(300) }),
      z.strictObject({ kind: z.literal('send'), seat, space: z.int() }),
    ]),
    async (call) => {
      // Checked once and beforehand: it may take a search, during which bots move on.
      const match = await service.load(call.id);
      await plans.checkWish(match, requireSeats(match, call.token), call.input);
      return changeAndReport(services, call, (now) => makeWish(now, call.input));
    },
  );

  router.post(
    '/api/matches/:id/wishes/withdraw',
    'Withdraws the wish for one of the token’s seats, or for a bot’s.',
    z.strictObject({ seat }),
    (call) =>
      changeAndReport(services, call, (match) => withdrawWish(match, requireSeats(match, call.token), call.input.seat)),
  );
}
