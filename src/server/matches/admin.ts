// What a server's host does to its matches, from outside the server. A running server notices each change.
import { existsSync } from 'node:fs';
import type { Seat } from '../../engine/game.ts';
import type { Database } from '../storage/connection.ts';
import { defaultLocation, isUrl, openDatabase } from '../storage/database.ts';
import { type Filter, Lists, type MatchHeader } from '../storage/lists.ts';
import { Matches } from '../storage/matches.ts';
import { Subscriptions } from '../storage/subscriptions.ts';
import { hashOf, newToken } from '../tokens.ts';
import { reissue } from './seat-actions.ts';
import { MatchService } from './service.ts';

export class MatchAdmin {
  private readonly lists: Lists;
  private readonly service: MatchService;

  private constructor(private readonly database: Database) {
    this.lists = new Lists(database);
    this.service = new MatchService(new Matches(database));
  }

  /** A mistyped path must not become a new, empty database, and a look at a backup must not upgrade it. */
  static async open(location = defaultLocation()): Promise<MatchAdmin> {
    if (!isUrl(location) && !existsSync(location)) throw new Error(`There is no database at ${location}.`);
    return new MatchAdmin(await openDatabase(location, 'refuse'));
  }

  list(filter: Filter): Promise<MatchHeader[]> {
    return this.lists.headers(filter);
  }

  async has(id: string): Promise<boolean> {
    return (await this.service.matches.revisions([id])).has(id);
  }

  /** Says how many were deleted. With `changedBefore`, any that has been played since is spared. */
  async delete(ids: string[], changedBefore?: number): Promise<number> {
    let deleted = 0;
    for (const id of ids) if (await this.service.matches.delete(id, { changedBefore })) deleted++;
    await new Subscriptions(this.database.db).removeUnused();
    return deleted;
  }

  /** Gives the seat's new token. */
  async reissue(id: string, seat: Seat): Promise<string> {
    const token = newToken();
    await this.service.change(id, (match) => reissue(match, seat, hashOf(token)));
    return token;
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
