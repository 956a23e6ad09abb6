// The tables as they are today. JSON is kept as text, which keeps the order of its keys.
import { type Kysely, Migrator } from 'kysely';
import { MIGRATIONS } from './migrations.ts';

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
    /** While a bot is to move: when a server last said that it would see to it, in seconds. */
    bot_due: number | null;
    /** The time of the last change, in milliseconds. The columns from here on serve the lists. */
    updated: number;
    outcome: string | null;
    /** Until when the lobby shows it, in milliseconds. */
    listed_until: number | null;
    /** 1 while no person has a seat in play. */
    bots_alone: number;
  };
  steps: { match_id: string; version: number; step: string };
  remarks: { match_id: string; number: number; name: string; text: string };
  /** The matches of each key or token, by its hash. */
  holders: { hash: string; match_id: string };
  /** Where a key's browsers take Web Push. */
  subscriptions: { endpoint: string; hash: string; keys: string; created: number };
  settings: { name: string; value: string };
  batches: { run: string; first: number; tally: string };
  /** A batch of a simulation that a worker has taken. `beats` rises while it plays. */
  claims: { run: string; first: number; beats: number; failure: string | null };
}

/** What is done about a database whose tables are not today's. */
export type IfOlder = 'upgrade' | 'refuse';

const migratorOf = (db: Kysely<Tables>): Migrator =>
  new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });

async function refuseOlder(db: Kysely<Tables>): Promise<void> {
  const migrations = await migratorOf(db).getMigrations();
  const done = migrations.filter(({ executedAt }) => executedAt);
  if (done.length === 0) throw new Error('no Meadhall server has used it');
  if (done.length < migrations.length)
    throw new Error('it is of an older release, and was left as it is. `meadhall serve` upgrades it');
}

/** All migrations that are due run in one transaction, so one that is killed leaves nothing behind. */
export async function migrate(db: Kysely<Tables>, ifOlder: IfOlder): Promise<void> {
  if (ifOlder === 'refuse') await refuseOlder(db);
  const { error } = await migratorOf(db).migrateToLatest();
  if (error) throw /corrupted migrations/.test(String(error)) ? new Error('a newer Meadhall has upgraded it') : error;
}
