// What belongs to a player and not to one match, and the lobby.

import { ECDH } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { LobbyReport, PlayerReport } from '../../engine/online.ts';
import { HttpError, LIMITS } from '../limits.ts';
import { adopt } from '../matches/seat-actions.ts';
import { summaryOf } from '../matches/serialize.ts';
import { standingsOf } from '../matches/standings.ts';
import { say } from '../messages/index.ts';
import { hashOf, isKey } from '../tokens.ts';
import type { Routes } from './input.ts';
import { routeSchema } from './input.ts';

function isPublicKey(text: string): boolean {
  try {
    return ECDH.convertKey(text, 'prime256v1', 'base64url').length === Buffer.byteLength(text, 'base64url');
  } catch {
    return false;
  }
}

/** A browser writes addresses in ASCII. PostgreSQL can store no NUL, and index no more than about 2,700 bytes. */
const endpoint = z
  .string()
  .max(2000)
  .regex(/^[ -~]*$/, 'An address has only printable ASCII characters');
/** As a browser's `PushSubscription.toJSON()` gives it. */
const SUBSCRIPTION = z.object({
  endpoint,
  keys: z.object({
    p256dh: z.base64url().max(100).refine(isPublicKey, 'Not a public key on the curve P-256'),
    auth: z.base64url().length(22),
  }),
});

/** The server's own https address, as the browser or a trusted proxy tells it. */
function siteOf({ headers, protocol, host }: FastifyRequest): string | null {
  const site = [headers.origin ?? '', `${protocol}://${host}`].find(
    (one) => one.startsWith('https://') && URL.canParse(one),
  );
  return site ? new URL(site).origin : null;
}

function hashOfPlayer(token: string | undefined): string {
  if (!token) throw new HttpError(401, 'no-token', 'This takes a key or a token, as "Authorization: Bearer KEY".');
  return hashOf(token);
}

export const playerRoutes: Routes = async (app, { services }) => {
  const { service, lists, presence, subscriptions, webPush } = services;

  app.get(
    '/api/player',
    routeSchema('The matches of a key, running and finished, and the standings among those it has played.'),
    async ({ token }): Promise<PlayerReport> => {
      const holder = hashOfPlayer(token);
      const running = await lists.matches({ holder, finished: false }, LIMITS.matchesPerPlayer);
      const finished = await lists.matches({ holder, finished: true }, LIMITS.matchesPerPlayer);
      return {
        matches: [...running, ...finished].map((dated) => summaryOf(dated, holder)),
        standings: standingsOf(await lists.headers({ holder, finished: true }, LIMITS.matchesInStandings), holder),
        now: Date.now(),
      };
    },
  );

  app.post(
    '/api/player/adopt',
    routeSchema('Lets the key hold every seat of a token or of another key, which goes on holding them too.', {
      body: z.strictObject({ token: z.string().max(300) }),
    }),
    async ({ token: key, body }) => {
      if (!isKey(key)) throw new HttpError(401, 'no-key', 'This takes a key: "key_" and 32 or more random letters.');
      const holder = hashOf(body.token);
      const found = await lists.headers({ holder }, LIMITS.matchesInStandings);
      for (const { id } of found) await service.change(id, (match) => adopt(match, holder, hashOf(key)));
      return { matches: found.map(({ id }) => id) };
    },
  );

  app.get('/api/push', routeSchema('The public key to subscribe to Web Push with.'), async () => ({
    publicKey: (await webPush.loadKeys()).publicKey,
  }));

  app.post(
    '/api/push/subscribe',
    routeSchema('Sends Web Push to this browser, for all matches of the key. 422: not a known push service.', {
      body: SUBSCRIPTION,
    }),
    async (request) => {
      const { token, body } = request;
      const holder = hashOfPlayer(token);
      if (!webPush.allows(body.endpoint)) throw new HttpError(422, 'unknown-push-service', say('unknown-push-service'));
      if ((await lists.headers({ holder }, 1)).length === 0)
        throw new HttpError(403, 'not-seated', say('take-a-seat-first'));
      await subscriptions.add({ ...body, hash: holder, site: siteOf(request) });
      return {};
    },
  );

  app.post(
    '/api/push/unsubscribe',
    routeSchema('Ends a subscription.', { body: z.strictObject({ endpoint }) }),
    async ({ body }) => {
      await subscriptions.remove(body.endpoint);
      return {};
    },
  );

  app.get(
    '/api/lobby',
    routeSchema('The listed matches that have a free seat.'),
    async ({ token }): Promise<LobbyReport> => {
      const listed = await lists.matches({ listed: true }, LIMITS.listedMatches);
      return {
        matches: listed.map((dated) => ({
          ...summaryOf(dated, token && hashOf(token)),
          present: presence.of(dated.match.id).present,
        })),
      };
    },
  );
};
