// Who sits at a match.
import { z } from 'zod';
import { botName } from '../../bots/names.ts';
import { HttpError } from '../limits.ts';
import { cancel } from '../matches/cancel.ts';
import { changed } from '../matches/moves.ts';
import { claim, seatBot, takeSeat, vacate } from '../matches/seat-actions.ts';
import { entriesHeldBy, requireSeatOrHost, seatsHeldBy, withMeta } from '../matches/seats.ts';
import type { SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { hashOf, newToken } from '../tokens.ts';
import { matchRouteSchema, name, type Routes, seat } from './input.ts';
import { changeAndReport } from './responses.ts';

const heldOrNone = (match: StoredMatch, token: string | undefined): SeatEntry[] =>
  entriesHeldBy(match, token && hashOf(token));

export const seatRoutes: Routes = async (app, { services }) => {
  app.post(
    '/api/matches/:id/seats',
    matchRouteSchema(
      'Takes a free seat under a `name`, and answers with its token: the one that was sent, if any. Or seats a `bot` there.',
      { body: z.strictObject({ seat, name: name.optional(), bot: z.string().optional() }) },
    ),
    async ({ params: { id }, token, body }) => {
      const holder = token ?? newToken();
      await services.service.change(id, (match) => {
        if (body.bot !== undefined) {
          requireSeatOrHost(match, token);
          return seatBot(match, body.seat, botName(body.bot));
        }
        if (body.name === undefined) throw new HttpError(400, 'bad-request', 'name: Give a name, or a bot.');
        seatsHeldBy(match, token);
        return takeSeat(match, body.seat, body.name, hashOf(holder));
      });
      return { token: holder };
    },
  );

  app.post(
    '/api/matches/:id/vacate',
    matchRouteSchema(
      'Frees a seat or hands it to a bot: one’s own, or all seats of a person who is overdue. Else 403.',
      {
        body: z.strictObject({ seat, to: z.enum(['free', 'bot']) }),
      },
    ),
    (request) =>
      changeAndReport(services, request, (match) =>
        vacate(match, heldOrNone(match, request.token), request.body.seat, request.body.to, services.outages),
      ),
  );

  app.post(
    '/api/matches/:id/claim',
    matchRouteSchema('Puts a person who is overdue out of the game, as if they had resigned. Else 403.', {
      body: z.strictObject({ seat }),
    }),
    (request) =>
      changeAndReport(services, request, (match) =>
        claim(match, heldOrNone(match, request.token), request.body.seat, services.outages),
      ),
  );

  app.post(
    '/api/matches/:id/cancel',
    matchRouteSchema('Deletes a table that nobody has joined. Else 409.'),
    async ({ params: { id }, token }) => {
      await cancel(services.service, id, token);
      return {};
    },
  );

  app.post(
    '/api/matches/:id/listing',
    matchRouteSchema('Shows the match in the lobby while it has a free seat, or takes it out.', {
      body: z.strictObject({ listed: z.boolean() }),
    }),
    (request) =>
      changeAndReport(services, request, (match) => {
        requireSeatOrHost(match, request.token);
        return changed(withMeta(match, request.body));
      }),
  );
};
