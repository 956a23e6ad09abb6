// Who sits at a match.
import { z } from 'zod';
import { botName } from '../../bots/bot.ts';
import { HttpError } from '../limits.ts';
import { cancel } from '../matches/cancel.ts';
import { changed } from '../matches/moves.ts';
import { claim, seatBot, takeSeat, vacate } from '../matches/seat-actions.ts';
import { chairsHeldBy, requireSeatOrHost, seatsHeldBy, withMeta } from '../matches/seats.ts';
import type { Services } from '../services.ts';
import type { SeatEntry, StoredMatch } from '../storage/stored-match.ts';
import { hashOf, newToken } from '../tokens.ts';
import { changeAndReport } from './changing.ts';
import { NOTHING, name, type Router, seat } from './router.ts';

const heldOrNone = (match: StoredMatch, token: string | undefined): SeatEntry[] =>
  chairsHeldBy(match, token && hashOf(token));

export function addSeatRoutes(router: Router, services: Services): void {
  router.post(
    '/api/matches/:id/seats',
    'Takes a free seat under a `name`, and answers with its token: the one that was sent, if any. Or seats a `bot` there.',
    z.strictObject({ seat, name: name.optional(), bot: z.string().optional() }),
    async ({ id, token, input }) => {
      const holder = token ?? newToken();
      await services.service.change(id, (match) => {
        if (input.bot !== undefined) {
          requireSeatOrHost(match, token);
          return seatBot(match, input.seat, botName(input.bot));
        }
        if (input.name === undefined) throw new HttpError(400, 'bad-request', 'name: Give a name, or a bot.');
        seatsHeldBy(match, token);
        return takeSeat(match, input.seat, input.name, hashOf(holder));
      });
      return { token: holder };
    },
  );

  router.post(
    '/api/matches/:id/vacate',
    'Frees a seat or hands it to a bot: one’s own, or all seats of a person who is overdue. Else 403.',
    z.strictObject({ seat, to: z.enum(['free', 'bot']) }),
    (call) =>
      changeAndReport(services, call, (match) =>
        vacate(match, heldOrNone(match, call.token), call.input.seat, call.input.to, services.outages),
      ),
  );

  router.post(
    '/api/matches/:id/claim',
    'Puts a person who is overdue out of the game, as if they had resigned. Else 403.',
    z.strictObject({ seat }),
    (call) =>
      changeAndReport(services, call, (match) =>
        claim(match, heldOrNone(match, call.token), call.input.seat, services.outages),
      ),
  );

  router.post(
    '/api/matches/:id/cancel',
    'Deletes a table that nobody has joined. Else 409.',
    NOTHING,
    async ({ id, token }) => {
      await cancel(services.service, id, token);
      return {};
    },
  );

  router.post(
    '/api/matches/:id/listing',
    'Shows the match in the lobby while it has a free seat, or takes it out.',
    z.strictObject({ listed: z.boolean() }),
    (call) =>
      changeAndReport(services, call, (match) => {
        requireSeatOrHost(match, call.token);
        return changed(withMeta(match, call.input));
      }),
  );
}
