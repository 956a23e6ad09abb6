// PostgreSQL goes away and comes back, under servers and under the lab's workers.

import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { gameById } from '../../src/games/index.ts';
import { planOf } from '../../src/lab/simulation.ts';
import { remoteExecutor } from '../../src/server/batches/executor.ts';
import { serve, start, startProgram } from '../support/command.ts';
import { longTest, shortOrLong } from '../support/length.ts';
import { newMatch, passive } from '../support/server/client.ts';
import { hasPostgres, startPostgres } from '../support/server/postgres.ts';
import { relayTo } from '../support/server/relay.ts';
import { soon } from '../support/waiting.ts';

const RESTARTS = shortOrLong(5, 20);
const postgres = await startPostgres();
const boot = (database) => serve('--database', database, '--rate-limit', '0');

/** A person plays Grendel against a bot, at what the socket pushes, and begins anew when a game ends. */
function playOn(url) {
  const player = { moves: 0, isDone: false };
  async function playOne() {
    const match = await newMatch(url, { game: 'grendel', bots: { beowulf: 'casual' } });
    if (!match.id) return;
    let page = match.listen('grendel');
    for (; !player.isDone && !page.last()?.outcome; await sleep(50)) {
      if (page.last()?.error) page = match.listen('grendel');
      const { version, toMove, moves } = page.last() ?? {};
      if (toMove?.[0] !== 'grendel') continue;
      if ((await match.post('grendel', 'moves', { version, move: passive(moves) })).status === 200) player.moves++;
    }
    page.socket.terminate();
  }
  player.ended = (async () => {
    for (; !player.isDone; await sleep(50)) await playOne();
  })();
  return player;
}

/** Grendel has at most four decisions in a row, so the bot has moved in between. */
async function allGoOn(players) {
  const before = players.map(({ moves }) => moves);
  await soon(() => players.filter(({ moves }, index) => moves < before[index] + 8)).toEqual([]);
}

async function withPlayers(database, disturb) {
  const server = await boot(database);
  const players = Array.from({ length: 20 }, () => playOn(server.url));
  try {
    await allGoOn(players);
    await disturb(server);
    await allGoOn(players);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  } finally {
    for (const player of players) player.isDone = true;
    await Promise.allSettled(players.map(({ ended }) => ended));
    await server.stop();
  }
}

describe.skipIf(!hasPostgres)('a server', () => {
  test(`outlives ${RESTARTS} restarts of the database, and every match goes on`, () =>
    withPlayers(postgres.fresh(), async ({ url }) => {
      for (let restart = 0; restart < RESTARTS; restart++) {
        postgres.stop();
        expect((await fetch(`${url}/healthz`)).status).toBe(503);
        postgres.start();
        await sleep(100 + 10 * restart);
      }
    }));

  longTest('outlives a failover that silences its connections, and every match goes on', async () => {
    const database = new URL(postgres.fresh());
    const relay = await relayTo(database.port);
    database.port = relay.port;
    await withPlayers(database.href, relay.silence).finally(relay.close);
  });

  test('shares a match with another, and play goes on when one is killed or the database restarts', async () => {
    const database = postgres.fresh();
    const [one, two] = await Promise.all([1, 2].map(() => boot(database)));
    try {
      const match = await newMatch(one.url, { game: 'valhalla', options: { players: 3 }, bots: { p3: 'casual' } });
      match.listen('p1', one.url);
      const far = match.listen('p2', two.url);
      await match.step();
      await soon(() => far.last()).toMatchObject({
        version: 1,
        toMove: ['p2'],
        present: expect.arrayContaining(['p1', 'p2']),
      });
      await one.stop();
      match.url = two.url;
      postgres.stop();
      expect((await match.post('p2', 'moves', { version: 1, move: far.last().moves[0] })).status).toBe(503);
      postgres.start();
      await soon(async () => (await match.post('p2', 'moves', { version: 1, move: far.last().moves[0] })).status).toBe(
        200,
      );
      await soon(() => far.last()).toMatchObject({ version: 4, toMove: ['p2'] });
    } finally {
      await Promise.all([one.stop(), two.stop()]);
    }
  });
});

describe.skipIf(!hasPostgres)('a lab batch', () => {
  const plan = planOf(gameById('grendel'), { games: 1, seed: 1, bots: ['random'] });

  test('that throws is not sent again, and its fault is told', async () => {
    const url = postgres.fresh();
    const worker = await start(['worker', '--database', url], /waiting/);
    const executor = await remoteExecutor(url, 1);
    try {
      await expect(executor.play({ ...plan, game: 'chess' }, 0, 1)).rejects.toThrow(/could not play.*chess/);
      expect(worker.output().match(/A batch failed/g)).toHaveLength(1);
    } finally {
      await Promise.all([executor.close(), worker.stop()]);
    }
  });

  test('that takes long is played once', async () => {
    const url = postgres.fresh();
    const worker = await startProgram(['test/support/server/slow-worker.js', url], /waiting/);
    const executor = await remoteExecutor(url, 1);
    try {
      expect(await executor.play(plan, 0, 1)).toEqual({ games: 1 });
      await sleep(500);
      expect(worker.output().match(/playing/g)).toHaveLength(1);
    } finally {
      await Promise.all([executor.close(), worker.stop()]);
    }
  });
});
