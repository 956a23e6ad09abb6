// The routes for live updates of a match: a WebSocket, and polling.
import type { FastifyRequest } from 'fastify';
import { seatsHeldBy } from '../matches/seats.ts';
import type { StoredMatch } from '../storage/stored-match.ts';
import { hashOf } from '../tokens.ts';
import { matchRouteSchema, numberInQuery, params, type Routes, SINCE } from './input.ts';
import { bodyOf } from './responses.ts';

const SOCKET_QUERY = SINCE.extend({ beat: numberInQuery.describe('With 1, `{ beat: true }` comes every 5 seconds.') });
const NEWS_QUERY = SINCE.extend({ remarks: numberInQuery.describe('Only the chat after this number.') });

export const liveUpdateRoutes: Routes = async (app, { services }) => {
  const { service, matches, reports, presence, live } = services;

  app.get(
    '/api/matches/:id/news',
    matchRouteSchema('What the socket would push. A seat that asks counts as present for a few seconds.', {
      querystring: NEWS_QUERY,
    }),
    async ({ params: { id }, token, query: { since, remarks = 0 } }) => {
      const match = await service.load(id);
      const held = seatsHeldBy(match, token);
      presence.notePoll(
        id,
        held.map(({ seat }) => seat),
      );
      const chat = match.meta.remarks > remarks ? await matches.remarks(id, remarks) : [];
      return bodyOf(await reports.write({ match }, held, since, { chat, ...presence.of(id), now: Date.now() }));
    },
  );

  const admitted = new WeakMap<FastifyRequest, StoredMatch>();
  app.get(
    '/api/matches/:id/live',
    {
      websocket: true,
      schema: {
        summary: 'A WebSocket that pushes the match on each change, with the chat and who is present.',
        params,
        querystring: SOCKET_QUERY,
      },
      async preHandler(request) {
        const match = await service.load(request.params.id);
        live.checkCapacity(match.id, seatsHeldBy(match, request.token));
        admitted.set(request, match);
      },
    },
    (socket, request) => {
      const { since, beat } = request.query;
      const [match, token] = [admitted.get(request), request.token];
      admitted.delete(request);
      socket.on('message', () => socket.close(1008, 'This socket only listens. Send moves by POST.'));
      if (match)
        live.subscribe(match, { socket, hash: token && hashOf(token), version: since, wantsBeats: beat === 1 });
    },
  );
};
