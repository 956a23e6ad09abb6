// Where each player's browsers take Web Push.
import type { Kysely } from 'kysely';
import type { PushSubscription } from 'web-push';
import { LIMITS } from '../limits.ts';
import type { Tables } from './schema.ts';

export interface Subscription extends PushSubscription {
  /** Of its key. */
  hash: string;
  /** The server's own https address, if it is known. */
  site: string | null;
}

export class Subscriptions {
  constructor(private readonly db: Kysely<Tables>) {}

  /** A key keeps its newest ones. */
  async add({ endpoint, keys, hash, site }: Subscription): Promise<void> {
    const row = { endpoint, hash, site, keys: JSON.stringify(keys), created: Date.now() };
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

  /** Keeps all other servers from posting to it until that time, unless one holds it already. */
  async hold(endpoint: string, until: number): Promise<Subscription | 'held' | 'gone'> {
    const row = await this.db
      .updateTable('subscriptions')
      .set({ held_until: until })
      .where('endpoint', '=', endpoint)
      .where('held_until', '<=', Date.now())
      .returning(['hash', 'keys', 'site'])
      .executeTakeFirst();
    if (row)
      return { endpoint, hash: row.hash, keys: JSON.parse(row.keys), site: row.site ?? (await this.latestSite()) };
    const held = await this.db
      .selectFrom('subscriptions')
      .select('hash')
      .where('endpoint', '=', endpoint)
      .executeTakeFirst();
    return held ? 'held' : 'gone';
  }

  /** From that time on, any server may post to it. */
  async release(endpoint: string, from: number): Promise<void> {
    await this.db.updateTable('subscriptions').set({ held_until: from }).where('endpoint', '=', endpoint).execute();
  }

  /** For a subscription that was made without the server's address, the one that the latest browser gave. */
  private async latestSite(): Promise<string | null> {
    const row = await this.db
      .selectFrom('subscriptions')
      .select('site')
      .where('site', 'is not', null)
      .orderBy('created', 'desc')
      .limit(1)
      .executeTakeFirst();
    return row?.site ?? null;
  }

  /** Those of keys that have no match left. A page subscribes again with its next match. */
  async removeUnused(): Promise<void> {
    const holders = this.db.selectFrom('holders').select('hash');
    await this.db.deleteFrom('subscriptions').where('hash', 'not in', holders).execute();
  }
}
