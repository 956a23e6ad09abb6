// The notifications that are still to be sent. A row says only that a browser must be notified about a match. The text
// is made when it is sent, so a late one never announces a turn that has passed.
import type { CompiledQuery, Kysely, Selectable } from 'kysely';
import { prepared } from './prepared.ts';
import type { Tables } from './schema.ts';
import type { Recipient } from './stored-match.ts';

export type PendingPush = Selectable<Tables['pending_pushes']>;

type Addition = Omit<PendingPush, 'endpoint'> & { hash: string };

/** Gives the queries that add a row for each browser of each recipient, to be stored together with the change. */
export function addingPushes(
  db: Kysely<Tables>,
): (match: string, revision: number, to: Recipient[]) => CompiledQuery[] {
  const fresh = ['seat', 'revision', 'created', 'due', 'watch_until', 'failures'] as const;
  const add = prepared((row: Addition) =>
    db
      .insertInto('pending_pushes')
      .columns(['endpoint', 'match_id', ...fresh])
      .expression(
        db
          .selectFrom('subscriptions')
          .select('endpoint')
          .select(({ val }) => (['match_id', ...fresh] as const).map((column) => val(row[column]).as(column)))
          .where('hash', '=', row.hash),
      )
      .onConflict((conflict) =>
        conflict
          .columns(['endpoint', 'match_id'])
          .doUpdateSet(({ ref }) => Object.fromEntries(fresh.map((column) => [column, ref(`excluded.${column}`)]))),
      ),
  );
  return (match_id, revision, recipients) => {
    const now = Date.now();
    return recipients.map(({ hash, seat, watchMillis }) =>
      add({ hash, match_id, seat, revision, created: now, due: now, watch_until: now + watchMillis, failures: 0 }),
    );
  };
}

export class PendingPushes {
  constructor(private readonly db: Kysely<Tables>) {}

  /** The oldest first. Those of a browser that is being posted to, or whose service asked for a pause, are left out. */
  due(): Promise<PendingPush[]> {
    const now = Date.now();
    const held = this.db.selectFrom('subscriptions').select('endpoint').where('held_until', '>', now);
    return this.db
      .selectFrom('pending_pushes')
      .selectAll()
      .where('due', '<=', now)
      .where('endpoint', 'not in', held)
      .orderBy('created')
      .execute();
  }

  /** False once it has been posted or put off, also by another server. */
  async isDue({ endpoint, match_id }: PendingPush): Promise<boolean> {
    const row = await this.db
      .selectFrom('pending_pushes')
      .select('due')
      .where('endpoint', '=', endpoint)
      .where('match_id', '=', match_id)
      .executeTakeFirst();
    return row !== undefined && row.due <= Date.now();
  }

  /** The row stays if a later revision of the match has renewed it meanwhile. */
  async remove({ endpoint, match_id, revision }: PendingPush): Promise<void> {
    await this.db
      .deleteFrom('pending_pushes')
      .where('endpoint', '=', endpoint)
      .where('match_id', '=', match_id)
      .where('revision', '<=', revision)
      .execute();
  }

  /** Notes a failure. A row that has been renewed meanwhile stays due. */
  async putOff({ endpoint, match_id, revision, failures }: PendingPush, due: number): Promise<void> {
    await this.db
      .updateTable('pending_pushes')
      .set({ due, failures: failures + 1 })
      .where('endpoint', '=', endpoint)
      .where('match_id', '=', match_id)
      .where('revision', '<=', revision)
      .execute();
  }
}
