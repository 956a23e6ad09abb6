// Each version of the database, as a server of its time left it, opens whole.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, test } from 'vitest';
import { MAIN, meadhall, serve } from '../support/command.ts';
import { api, matchAt, newMatch } from '../support/server/client.ts';
import { databases } from '../support/server/databases.ts';

const unpacked = (version, name) => gunzipSync(readFileSync(`test/fixtures/${version}/${name}.gz`));

const WAYS = {
  SQLite: {
    restore: (path, version) => writeFileSync(path, unpacked(version, 'hall.sqlite')),
    run(path, text) {
      const file = new Sqlite(path, { timeout: 0 });
      try {
        return text.startsWith('select') ? file.prepare(text).all() : file.exec(text);
      } finally {
        file.close();
      }
    },
    // The rows that a long transaction changes spill into the journal before it ends.
    isMigrating: (path) => statSync(`${path}-wal`, { throwIfNoEntry: false })?.size > 500_000,
  },
  PostgreSQL: {
    restore: (url, version) => WAYS.PostgreSQL.run(url, String(unpacked(version, 'hall.sql'))),
    async run(url, text) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    },
    isMigrating: async (url) =>
      (await WAYS.PostgreSQL.run(url, `select 1 from pg_stat_activity where query like 'update "matches"%'`)).length >
      0,
  },
};

const MANY_MORE_MATCHES = `
  with recursive numbers(number) as (select 1 union all select number + 1 from numbers where number < 1500)
  insert into matches (id, game, options, set_up, revision, version, position, hall)
  select 'copy ' || number, game, options, set_up, revision, version, position || '${' '.repeat(20_000)}', '{"chairs":[]}'
  from matches, numbers where game = 'grendel'`;

/** What Kysely leaves in the database of a program that uses it with its defaults. */
const strangersMigrations = (schema) => `
  create table ${schema}kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null);
  create table ${schema}kysely_migration_lock (id varchar(255) primary key, is_locked integer not null default 0);
  insert into ${schema}kysely_migration values ('2024-add-recipes', '2024-01-01T00:00:00.000Z')`;

async function expectToPlay(database) {
  const server = await serve('--database', database);
  try {
    const match = await newMatch(server.url, { game: 'grendel', name: 'Łucja' });
    expect(await match.step()).toMatchObject({ version: 1, sitters: { grendel: { name: 'Łucja' } } });
  } finally {
    await server.stop();
  }
}

for (const { kind, fresh, isMissing } of await databases()) {
  const { restore, run, isMigrating } = WAYS[kind];

  async function expectWhole(database, version) {
    const server = await serve('--database', database);
    try {
      for (const stored of JSON.parse(readFileSync(`test/fixtures/${version}/hall-${kind.toLowerCase()}.json`))) {
        const match = matchAt(server.url, stored);
        for (const [seat, seen] of Object.entries(stored.seen)) {
          expect(await match.get(seat, '/news')).toMatchObject({
            ...seen,
            chat: [
              { name: 'Ann', text: 'Hail!' },
              { name: 'Bjørn', text: 'Wæs þu hál' },
            ],
          });
          const { matches } = await api(server.url, '/player', { token: stored.seats[seat] });
          expect(matches).toContainEqual(expect.objectContaining({ id: stored.id, outcome: seen.outcome }));
        }
        const { outcome } = await match.get();
        expect((await (outcome ? match.get(undefined, '/record') : match.step())).status).toBe(200);
      }
    } finally {
      await server.stop();
    }
  }

  describe.skipIf(isMissing)(kind, () => {
    test.each([1, 2])('version %i opens with its matches, chat and tokens', async (version) => {
      const database = fresh();
      await restore(database, version);
      await expectWhole(database, version);
    });

    test('a migration that is killed halfway begins again', async () => {
      const database = fresh();
      await restore(database, 1);
      await run(database, MANY_MORE_MATCHES);
      const server = spawn(process.execPath, [MAIN, 'serve', '--port', '0', '--database', database]);
      await expect.poll(() => isMigrating(database), { timeout: 30_000, interval: 2 }).toBe(true);
      server.kill('SIGKILL');
      await once(server, 'exit');
      expect(await run(database, 'select name from kysely_migration')).toEqual([{ name: '001-matches' }]);
      await expectWhole(database, 1);
    });

    test('one whose first migration was left half done is mended', async () => {
      const database = fresh();
      await restore(database, 1);
      await run(database, 'delete from kysely_migration; drop table batches');
      await expectWhole(database, 1);
    });

    test('`meadhall matches` leaves an older database, or a stranger’s, as it is', async () => {
      const [older, strangers] = [fresh(), fresh()];
      await restore(older, 1);
      await run(strangers, 'create table recipes (name text)');
      expect(meadhall(['matches', '--database', older]).stderr).toMatch(/older release/);
      expect(meadhall(['matches', '--database', strangers]).stderr).toMatch(/no Meadhall server has used it/);
      expect(await run(older, 'select name from kysely_migration')).toEqual([{ name: '001-matches' }]);
      await expect(async () => run(strangers, 'select name from meadhall_migration')).rejects.toThrow(
        /meadhall_migration/,
      );
    });

    test('another program’s migrations in the same schema are left alone', async () => {
      const database = fresh();
      await run(database, strangersMigrations(''));
      await expectToPlay(database);
      await expectToPlay(database);
      expect(await run(database, 'select name from kysely_migration')).toEqual([{ name: '2024-add-recipes' }]);
    });

    test('so is a table `kysely_migration` with other columns', async () => {
      const database = fresh();
      await run(database, 'create table kysely_migration (id integer)');
      await expectToPlay(database);
    });

    test('another program’s table with one of our names is not taken over', async () => {
      const database = fresh();
      await run(database, 'create table steps (recipe text)');
      await expect(serve('--database', database)).rejects.toThrow(/another program has tables .*: steps/);
    });

    test.runIf(kind === 'PostgreSQL').for([
      ['an empty database', undefined],
      ['version 2', 2],
    ])('%s opens beside another program’s migrations in another schema', async ([, version]) => {
      const database = fresh();
      if (version) await restore(database, version);
      await run(database, `create schema kitchen; ${strangersMigrations('kitchen.')}`);
      await (version ? expectWhole(database, version) : expectToPlay(database));
    });

    test.runIf(kind === 'PostgreSQL')('a schema of its own keeps it apart from a program in `public`', async () => {
      const database = fresh();
      await run(database, `create table matches (team text); ${strangersMigrations('')}; create schema games`);
      await expectToPlay(`${database}?options=-csearch_path%3Dgames`);
      expect(await run(database, 'select game from games.matches')).toEqual([{ game: 'grendel' }]);
    });

    test.runIf(kind === 'PostgreSQL')('a LATIN1 database is refused at start', async () => {
      const database = fresh('-E', 'LATIN1', '-T', 'template0');
      await expect(serve('--database', database)).rejects.toThrow(/its encoding is LATIN1.*UTF8/);
    });

    test('one of a newer release is refused', async () => {
      const database = fresh();
      await restore(database, 2);
      await run(database, "insert into kysely_migration values ('999-later', '2999-01-01')");
      await expect(serve('--database', database)).rejects.toThrow(/a newer Meadhall has upgraded it/);
    });
  });
}
