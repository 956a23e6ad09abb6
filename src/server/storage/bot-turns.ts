// Which server plays a bot's turn. The server that stores a move claims the next turn, and keeps renewing the claim. If
// the claim lapses, any server takes the turn.
import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

const nowInSeconds = (): number => Date.now() / 1000;

export class BotTurns {
  constructor(private readonly db: Kysely<Tables>) {}

  async hold(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.db
      .updateTable('matches')
      .set({ bot_due: nowInSeconds() })
      .where('id', 'in', ids)
      .where('bot_due', 'is not', null)
      .execute();
  }

  /** Takes the turns whose claim is this many seconds old. Matches with people come first. */
  async takeOver(seconds: number, most: number): Promise<{ id: string; botsAlone: boolean }[]> {
    const since = nowInSeconds() - seconds;
    const found = await this.db
      .selectFrom('matches')
      .select('id')
      .where('bot_due', '<=', since)
      .orderBy('bots_alone')
      .limit(most)
      .execute();
    if (found.length === 0) return [];
    const ids = found.map(({ id }) => id);
    const taken = await this.db
      .updateTable('matches')
      .set({ bot_due: nowInSeconds() })
      .where('id', 'in', ids)
      .where('bot_due', '<=', since)
      .returning(['id', 'bots_alone'])
      .execute();
    return taken.map(({ id, bots_alone }) => ({ id, botsAlone: bots_alone === 1 }));
  }

  /** How many matches bots are playing by themselves. */
  async countAlone(): Promise<number> {
    const { matches } = await this.db
      .selectFrom('matches')
      .select(({ fn }) => fn.countAll().as('matches'))
      .where('bot_due', 'is not', null)
      .where('bots_alone', '=', 1)
      .executeTakeFirstOrThrow();
    return Number(matches);
  }
}
