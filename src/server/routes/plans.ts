// The companions' plan, and people's wishes for it.

import { z } from 'zod';
import { sentAdvice, sentBriefing } from '../../bots/sent-advice.ts';
import { makeWish, withdrawWish } from '../bots/plans.ts';
import { requireSeats } from '../matches/seats.ts';
import { matchRouteSchema, type Routes, seat } from './input.ts';
import { changeAndReport } from './responses.ts';

export const planRoutes: Routes = async (app, { services }) => {
  const { service, plans } = services;

  app.get(
    '/api/matches/:id/briefing',
    matchRouteSchema('The plan that the companions follow, in a game that has one.'),
    async ({ params: { id } }) => {
      const match = await service.load(id);
      return { version: match.version, ...sentBriefing(await plans.briefing(match)) };
    },
  );

  app.get(
    '/api/matches/:id/hint',
    matchRouteSchema('The move that the plan has for the token’s seat, and why.'),
    async ({ params: { id }, token }) => {
      const match = await service.load(id);
      return { version: match.version, ...sentAdvice(await plans.hint(match, requireSeats(match, token))) };
    },
  );

  app.post(
    '/api/matches/:id/wishes',
    matchRouteSchema('Claims a job of the briefing for one of the token’s seats, or sends a bot to a space.', {
      body: z.discriminatedUnion('kind', [
        z.strictObject({ kind: z.literal('claim'), seat, job: z.string().max(300) }),
        z.strictObject({ kind: z.literal('send'), seat, space: z.int() }),
      ]),
    }),
    async (request) => {
      // Checked once and beforehand: it may take a search, during which bots move on.
      const match = await service.load(request.params.id);
      await plans.checkWish(match, requireSeats(match, request.token), request.body);
      return changeAndReport(services, request, (now) => makeWish(now, request.body));
    },
  );

  app.post(
    '/api/matches/:id/wishes/withdraw',
    matchRouteSchema('Withdraws the wish for one of the token’s seats, or for a bot’s.', {
      body: z.strictObject({ seat }),
    }),
    (request) =>
      changeAndReport(services, request, (match) =>
        withdrawWish(match, requireSeats(match, request.token), request.body.seat),
      ),
  );
};
