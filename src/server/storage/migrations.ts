// Each version of the database. A migration names the tables as they were then, so it uses none of today's types.
import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const primary = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const zeroAtFirst = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

/** The first release ran this without a transaction, so a database may hold a part of it already. */
async function createMatches({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('matches')
    .ifNotExists()
    .addColumn('id', 'text', primary)
    .addColumn('game', 'text', required)
    .addColumn('options', 'text', required)
    .addColumn('set_up', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('position', 'text', required)
    .addColumn('anchor', 'text')
    .addColumn('hall', 'text', required)
    .addColumn('bot_due', 'double precision')
    .execute();
  await schema
    .createIndex('matches_bot_due')
    .ifNotExists()
    .on('matches')
    .column('bot_due')
    .where('bot_due', 'is not', null)
    .execute();
  await schema
    .createTable('steps')
    .ifNotExists()
    .addColumn('match_id', 'text', required)
    .addColumn('version', 'integer', required)
    .addColumn('step', 'text', required)
    .addPrimaryKeyConstraint('steps_key', ['match_id', 'version'])
    .execute();
  await schema
    .createTable('remarks')
    .ifNotExists()
    .addColumn('match_id', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('name', 'text', required)
    .addColumn('text', 'text', required)
    .addPrimaryKeyConstraint('remarks_key', ['match_id', 'number'])
    .execute();
  await schema
    .createTable('batches')
    .ifNotExists()
    .addColumn('run', 'text', required)
    .addColumn('first', 'integer', required)
    .addColumn('tally', 'text', required)
    .addPrimaryKeyConstraint('batches_key', ['run', 'first'])
    .execute();
}

async function addPlayers({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('matches').addColumn('updated', 'double precision', zeroAtFirst).execute();
  await schema.alterTable('matches').addColumn('outcome', 'text').execute();
  await schema.alterTable('matches').addColumn('listed_until', 'double precision').execute();
  await schema.alterTable('matches').addColumn('bots_alone', 'integer', zeroAtFirst).execute();
  await schema
    .createIndex('matches_listed')
    .on('matches')
    .column('listed_until')
    .where('listed_until', 'is not', null)
    .execute();
  await schema
    .createTable('holders')
    .addColumn('hash', 'text', required)
    .addColumn('match_id', 'text', required)
    .addPrimaryKeyConstraint('holders_key', ['hash', 'match_id'])
    .execute();
  await schema.createIndex('holders_match').on('holders').column('match_id').execute();
  await schema
    .createTable('subscriptions')
    .addColumn('endpoint', 'text', primary)
    .addColumn('hash', 'text', required)
    .addColumn('keys', 'text', required)
    .addColumn('created', 'double precision', required)
    .execute();
  await schema.createIndex('subscriptions_hash').on('subscriptions').column('hash').execute();
  await schema
    .createTable('settings')
    .addColumn('name', 'text', primary)
    .addColumn('value', 'text', required)
    .execute();
  await schema
    .createTable('claims')
    .addColumn('run', 'text', required)
    .addColumn('first', 'integer', required)
    .addColumn('beats', 'integer', required)
    .addColumn('failure', 'text')
    .addPrimaryKeyConstraint('claims_key', ['run', 'first'])
    .execute();
}

interface SecondTables {
  matches: { id: string; position: string; hall: string; updated: number; outcome: string | null; bots_alone: number };
  holders: { hash: string; match_id: string };
}

/** Version 1 kept no times, so every match counts as changed now, and nobody begins overdue. */
async function fillLists(db: Kysely<SecondTables>): Promise<void> {
  for (let after = ''; ; ) {
    const rows = await db
      .selectFrom('matches')
      .select(['id', 'position', 'hall'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(200)
      .execute();
    if (rows.length === 0) return;
    for (const { id, position, hall } of rows) {
      const { outcome } = JSON.parse(position) as { outcome: object | null };
      const { chairs } = JSON.parse(hall) as { chairs: { hash?: string }[] };
      const holders = [...new Set(chairs.flatMap(({ hash }) => hash ?? []))].map((hash) => ({ hash, match_id: id }));
      await db
        .updateTable('matches')
        .set({
          updated: Date.now(),
          outcome: outcome && JSON.stringify(outcome),
          bots_alone: Number(holders.length === 0),
        })
        .where('id', '=', id)
        .execute();
      if (holders.length > 0) await db.insertInto('holders').values(holders).execute();
      after = id;
    }
  }
}

async function addPendingPushes({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('subscriptions').addColumn('site', 'text').execute();
  await schema.alterTable('subscriptions').addColumn('held_until', 'double precision', zeroAtFirst).execute();
  await schema.createIndex('subscriptions_held').on('subscriptions').column('held_until').execute();
  await schema
    .createTable('pending_pushes')
    .addColumn('endpoint', 'text', required)
    .addColumn('match_id', 'text', required)
    .addColumn('seat', 'text')
    .addColumn('watch_until', 'double precision', required)
    .addColumn('revision', 'integer', required)
    .addColumn('created', 'double precision', required)
    .addColumn('due', 'double precision', required)
    .addColumn('failures', 'integer', required)
    .addPrimaryKeyConstraint('pending_pushes_key', ['endpoint', 'match_id'])
    .execute();
}

export const MIGRATIONS: Record<string, Migration> = {
  '001-matches': { up: createMatches },
  '002-players': {
    async up(db) {
      await addPlayers(db);
      await fillLists(db);
    },
  },
  '003-pending-pushes': { up: addPendingPushes },
};
