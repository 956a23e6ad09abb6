// A database that release 31fa722 left, with keys, wishes and a subscription. Never regenerate it.
import { createECDH } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { decrypt } from 'http_ece';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../support/command.ts';
import { storedBytes, storedJson } from '../support/released.ts';
import { api, matchAt } from '../support/server/client.ts';
import { databases } from '../support/server/databases.ts';
import { soon } from '../support/waiting.ts';

const pushed = [];
const pushService = createServer(async (request, response) => {
  pushed.push(await buffer(request));
  response.writeHead(201).end();
}).listen(0, '127.0.0.1');
await once(pushService, 'listening');
afterAll(() => pushService.close());
const origin = `http://127.0.0.1:${pushService.address().port}`;

/** The stored subscription names the port of the stand-in that it was made with. */
const MOVE_THE_SUBSCRIPTION = `update public.subscriptions set endpoint = '${origin}/stored'`;

const RESTORE = {
  SQLite(path) {
    writeFileSync(path, storedBytes('2/players.sqlite'));
    new Sqlite(path).exec(MOVE_THE_SUBSCRIPTION.replace('public.', '')).close();
  },
  async PostgreSQL(url) {
    const client = new pg.Client(url);
    await client.connect();
    await client.query(`${storedBytes('2/players.sql')}\n${MOVE_THE_SUBSCRIPTION}`).finally(() => client.end());
  },
};

for (const { kind, fresh, isMissing } of await databases()) {
  describe.skipIf(isMissing)(kind, () => {
    const { keys, keyThatAdoptedAnns, matches, push } = storedJson(`2/players-${kind.toLowerCase()}.json`);
    let server = null;
    beforeAll(async () => {
      const database = fresh();
      await RESTORE[kind](database);
      server = await serve('--database', database, '--push-origin', origin);
    });
    afterAll(() => server.stop());

    function storedMatch(name) {
      const { id, people } = matches[name];
      const seats = Object.fromEntries(Object.entries(people).map(([seat, person]) => [seat, keys[person]]));
      return matchAt(server.url, { id, seats });
    }
    const idsOf = async (token) => (await api(server.url, '/player', { token })).matches.map(({ id }) => id).sort();

    test('a key finds its matches, also one that has taken over another', async () => {
      const anns = Object.values(matches).filter(({ people }) => Object.values(people).includes('Ann'));
      expect(await idsOf(keys.Ann)).toEqual(anns.map(({ id }) => id).sort());
      expect(await idsOf(keyThatAdoptedAnns)).toEqual(await idsOf(keys.Ann));
    });

    test.each(['party', 'wizards', 'legend', 'deck', 'changed-hands'])(
      'the match "%s" has its log and its wishes, and plays on',
      async (name) => {
        const match = storedMatch(name);
        for (const [seat, seen] of Object.entries(matches[name].seen))
          expect(await match.get(seat)).toMatchObject(seen);
        expect((await match.step()).status).toBe(200);
      },
    );

    test('a free seat can still be taken', async () => {
      const body = { seat: 'beowulf', name: 'Ann' };
      expect((await api(server.url, `/matches/${matches.waiting.id}/seats`, { token: keys.Ann, body })).status).toBe(
        200,
      );
    });

    test('the server signs with the same key, and the subscriber is told of the end', async () => {
      expect((await api(server.url, '/push')).publicKey).toBe(push.publicKey);
      const privateKey = createECDH('prime256v1');
      privateKey.setPrivateKey(push.privateKey, 'base64url');
      const read = (bytes) =>
        JSON.parse(decrypt(bytes, { version: 'aes128gcm', privateKey, authSecret: push.keys.auth }));
      const match = storedMatch('deck');
      await match.post('grendel', 'gestures', { version: (await match.get()).version, gesture: 'resign' });
      await soon(() => pushed.map(read)).toContainEqual(expect.objectContaining({ title: 'You have won' }));
    });
    afterAll(() => pushed.splice(0));
  });
}
