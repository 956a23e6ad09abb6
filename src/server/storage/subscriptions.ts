// Where each player's browsers take Web Push.
import type { Kysely } from 'kysely';
import type { PushSubscription } from 'web-push';
import { LIMITS } from '../limits.ts';
import type { Tables } from './schema.ts';

export class Subscriptions {
  constructor(private readonly db: Kysely<Tables>) {}

  /** A key keeps its newest ones. */
  async add(hash: string, { endpoint, keys }: PushSubscription): Promise<void> {
    const row = { endpoint, hash, keys: JSON.stringify(keys), created: Date.now() };
    await this.db
      .insertInto('subscriptions')
      .values(row)
      .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(row))
      .execute();
    const newest = this.db
      .selectFrom('subscriptions')
      .select('endpoint')
      .where('hash', '=', hash)
      .orderBy('created', 'desc')
      .limit(LIMITS.subscriptionsPerKey);
    await this.db.deleteFrom('subscriptions').where('hash', '=', hash).where('endpoint', 'not in', newest).execute();
  }

  /** An endpoint is a secret of its browser, so knowing it is proof enough. */
  async remove(endpoint: string): Promise<void> {
    await this.db.deleteFrom('subscriptions').where('endpoint', '=', endpoint).execute();
  }

  async of(hashes: string[]): Promise<PushSubscription[]> {
    const rows = await this.db
      .selectFrom('subscriptions')
      .select(['endpoint', 'keys'])
      .where('hash', 'in', hashes)
      .execute();
    return rows.map(({ endpoint, keys }) => ({ endpoint, keys: JSON.parse(keys) }));
  }

  /** Those of keys that have no match left. A page subscribes again with its next match. */
  async removeUnused(): Promise<void> {
    const holders = this.db.selectFrom('holders').select('hash');
    await this.db.deleteFrom('subscriptions').where('hash', 'not in', holders).execute();
  }
}
