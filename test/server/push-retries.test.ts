// What becomes of a notification that a push service does not take at once. The tests move the clock.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { movesAt } from '../../src/engine/match/position.ts';
import { create } from '../../src/server/matches/create.ts';
import { applyAction } from '../../src/server/matches/moves.ts';
import { rulesFor } from '../../src/server/matches/seats.ts';
import { MatchService } from '../../src/server/matches/service.ts';
import { Notifier } from '../../src/server/push/notifier.ts';
import { WebPushClient } from '../../src/server/push/web-push-client.ts';
import { openDatabase } from '../../src/server/storage/database.ts';
import { Matches } from '../../src/server/storage/matches.ts';
import { Subscriptions } from '../../src/server/storage/subscriptions.ts';
import { hashOf } from '../../src/server/tokens.ts';
import { databases } from '../support/server/databases.ts';
import { startPushService } from '../support/server/push-service.ts';

const { origin, newBrowser } = await startPushService();
const NOBODY_IS_THERE = { of: () => ({ present: [], spectators: 0 }) };

let printed = null;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  printed = vi.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterEach(() => {
  vi.useRealTimers();
  printed.mockRestore();
});

for (const { kind, fresh, isMissing } of await databases()) {
  describe.skipIf(isMissing)(kind, () => {
    let [database, service] = [];
    beforeAll(async () => {
      database = await openDatabase(fresh());
      service = new MatchService(new Matches(database));
    });
    afterAll(() => database.close());

    const newNotifier = (settings = {}) =>
      new Notifier(
        service.matches,
        NOBODY_IS_THERE,
        new WebPushClient(database, { pushOrigin: [origin], ...settings }),
      );

    /** Moves the clock on, and lets a server post what is due. */
    function after(seconds) {
      vi.setSystemTime(Date.now() + 1000 * seconds);
      return newNotifier().flush();
    }

    /** A game of Valhalla that has just come to the second player, whose push service gives these answers. */
    async function turnOfOneWhoIsAway(answers, site = null) {
      const [begun, tokens] = create({ game: 'valhalla' });
      const { subscription, heard } = newBrowser(answers);
      const play = (decide) => service.change(begun.match.id, (match) => applyAction(match, decide(match)));
      const move = (seat) => play((match) => ({ seat, move: movesAt(rulesFor(match), match.position, seat)[0] }));
      await service.create(begun);
      await new Subscriptions(database.db).add({ ...subscription, hash: hashOf(tokens.p2), site });
      await move('p1');
      return {
        heard,
        posts: () => heard.map(({ title, status }) => `${status} ${title}`),
        resign: (seat) => play(() => ({ seat, gesture: 'resign' })),
      };
    }

    test('"Your move" is not tried again once the game has been won', async () => {
      const { posts, resign } = await turnOfOneWhoIsAway([{ status: 503 }, { status: 503 }]);
      await after(0);
      await after(2);
      await resign('p1');
      await after(0);
      await after(3600);
      expect(posts()).toEqual(['503 Your move', '503 Your move', '201 You have won']);
    });

    test('nor after the player has ended the game themselves', async () => {
      const { posts, resign } = await turnOfOneWhoIsAway([{ status: 503 }]);
      await after(0);
      await resign('p2');
      await after(3600);
      expect(posts()).toEqual(['503 Your move']);
    });

    test('another server does not overtake a post that is under way', async () => {
      async function meanwhile() {
        await game.resign('p1');
        await after(1);
        game.heard.push({ status: 'answered', title: 'now' });
      }
      const game = await turnOfOneWhoIsAway([{ status: 201, meanwhile }]);
      await after(0);
      await after(1);
      expect(game.posts()).toEqual(['201 Your move', 'answered now', '201 You have won']);
    });

    test('two servers post a notification once', async () => {
      const { posts } = await turnOfOneWhoIsAway([]);
      await Promise.all([after(0), after(0)]);
      await after(60);
      expect(posts()).toEqual(['201 Your move']);
    });

    // RFC 8030, section 8.4, and RFC 9110, section 10.2.3.
    test.each([
      ['in seconds', () => '600'],
      ['as a date', () => new Date(Date.now() + 600_000).toUTCString()],
    ])('a 429 with Retry-After %s holds back every post to that browser until then', async (_, retryAfter) => {
      const { posts, resign } = await turnOfOneWhoIsAway([{ status: 429, headers: { 'retry-after': retryAfter() } }]);
      await after(0);
      await resign('p1');
      await after(598);
      expect(posts()).toEqual(['429 Your move']);
      await after(2);
      expect(posts()).toEqual(['429 Your move', '201 You have won']);
    });

    test('a 403 is not tried again, its reason is printed, and the subscription stays', async () => {
      const body = `{"reason":"BadJwtToken"}\n${kind}`;
      const { posts, resign } = await turnOfOneWhoIsAway([{ status: 403, body }]);
      await after(0);
      await after(3600);
      expect(printed).toHaveBeenCalledWith(expect.stringContaining(`answered 403 {"reason":"BadJwtToken"} ${kind}`));
      await resign('p1');
      await after(0);
      expect(posts()).toEqual(['403 Your move', '201 You have won']);
    });

    test('a service that stays down is tried after growing pauses, and given up after a week', async () => {
      const { heard } = await turnOfOneWhoIsAway(Array(20).fill({ status: 500 }));
      await after(0);
      for (const [failures, pause] of [2, 20, 120, 600, 3600, 3600].entries()) {
        await after(pause - 1);
        expect(heard, `before ${pause} seconds`).toHaveLength(failures + 1);
        await after(1);
      }
      await after(7 * 86_400);
      expect(heard).toHaveLength(7);
    });

    test('`--push-contact` goes before the server’s address, which also serves subscriptions that lack it', async () => {
      const withSite = await turnOfOneWhoIsAway([], 'https://mead.test');
      await newNotifier({ pushContact: 'mailto:host@mead.test' }).flush();
      const without = await turnOfOneWhoIsAway([]);
      await after(0);
      expect(withSite.heard).toMatchObject([{ contact: 'mailto:host@mead.test' }]);
      expect(without.heard).toMatchObject([{ contact: 'https://mead.test' }]);
    });
  });
}
