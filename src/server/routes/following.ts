// Following a match: by a socket, or by asking again and again where sockets are refused.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { seatsHeldBy } from '../matches/seats.ts';
import type { Services } from '../services.ts';
import type { StoredMatch } from '../storage/stored-match.ts';
import { hashOf } from '../tokens.ts';
import { described, idOf, numberInQuery, parse, type Router, SINCE, tokenOf } from './router.ts';

const SOCKET_QUERY = SINCE.extend({ beat: numberInQuery.describe('With 1, `{ beat: true }` comes every 5 seconds.') });
const NEWS_QUERY = SINCE.extend({ remarks: numberInQuery.describe('Only the chat after this number.') });

export function addFollowingRoutes(app: FastifyInstance, router: Router, services: Services): void {
  const { service, matches, reports, presence, live } = services;

  router.get(
    '/api/matches/:id/news',
    'What the socket would push. A seat that asks counts as present for a few seconds.',
    NEWS_QUERY,
    async ({ id, token, input: { since, remarks = 0 } }) => {
      const match = await service.load(id);
      const held = seatsHeldBy(match, token);
      presence.notePoll(
        id,
        held.map(({ seat }) => seat),
      );
      const chat = match.meta.remarks > remarks ? await matches.remarks(id, remarks) : [];
      return reports.write({ match }, held, since, { chat, ...presence.of(id), now: Date.now() });
    },
  );

  const admitted = new WeakMap<FastifyRequest, StoredMatch>();
  app.get(
    '/api/matches/:id/live',
    {
      websocket: true,
      schema: {
        summary: 'A WebSocket that pushes the match on each change, with the chat and who is present.',
        querystring: described(SOCKET_QUERY),
      },
      async preHandler(request) {
        parse(SOCKET_QUERY, request.query);
        const match = await service.load(idOf(request));
        live.checkCapacity(match.id, seatsHeldBy(match, tokenOf(request)));
        admitted.set(request, match);
      },
    },
    (socket, request) => {
      const { since, beat } = parse(SOCKET_QUERY, request.query);
      const [match, token] = [admitted.get(request), tokenOf(request)];
      admitted.delete(request);
      socket.on('message', () => socket.close(1008, 'This socket only listens. Send moves by POST.'));
      if (match)
        live.subscribe(match, { socket, hash: token && hashOf(token), version: since, wantsBeats: beat === 1 });
    },
  );
}
