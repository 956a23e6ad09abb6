// The tables, and the migrations that make them. JSON is kept as text, which keeps the order of its keys.
import { type Kysely, type Migration, Migrator } from 'kysely';

export interface Tables {
  matches: {
    id: string;
    game: string;
    options: string;
    set_up: string;
    /** Rises with every change; `version` only with a change of the position. */
    revision: number;
    version: number;
    position: string;
    anchor: string | null;
    /** A `MatchMeta`. */
    hall: string;
    /** Since when a bot is to move, in seconds. */
    bot_due: number | null;
  };
  steps: { match_id: string; version: number; step: string };
  remarks: { match_id: string; number: number; name: string; text: string };
  batches: { run: string; first: number; tally: string };
}

const MIGRATIONS: Record<string, Migration> = {
  '001-matches': {
    async up({ schema }) {
      const required = <Column extends { notNull(): Column }>(column: Column): Column => column.notNull();
      await schema
        .createTable('matches')
        .addColumn('id', 'text', (id) => id.primaryKey())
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
        .on('matches')
        .column('bot_due')
        .where('bot_due', 'is not', null)
        .execute();
      await schema
        .createTable('steps')
        .addColumn('match_id', 'text', required)
        .addColumn('version', 'integer', required)
        .addColumn('step', 'text', required)
        .addPrimaryKeyConstraint('steps_key', ['match_id', 'version'])
        .execute();
      await schema
        .createTable('remarks')
        .addColumn('match_id', 'text', required)
        .addColumn('number', 'integer', required)
        .addColumn('name', 'text', required)
        .addColumn('text', 'text', required)
        .addPrimaryKeyConstraint('remarks_key', ['match_id', 'number'])
        .execute();
      await schema
        .createTable('batches')
        .addColumn('run', 'text', required)
        .addColumn('first', 'integer', required)
        .addColumn('tally', 'text', required)
        .addPrimaryKeyConstraint('batches_key', ['run', 'first'])
        .execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw /corrupted migrations/.test(String(error)) ? new Error('a newer Meadhall has upgraded it') : error;
}
