// Lists of matches: a player's, the lobby's, and all of them for the host.
import type { WordedOutcome } from '../../engine/match/log.ts';
import type { Database } from './connection.ts';
import { MATCH_COLUMNS, matchIn } from './matches.ts';
import type { Departure, MatchMeta, SeatEntry, StoredMatch } from './stored-match.ts';

export interface TimestampedMatch {
  match: StoredMatch;
  updated: number;
}

/** A match without its position, which is the large part. */
export interface MatchHeader {
  id: string;
  game: string;
  version: number;
  updated: number;
  chairs: SeatEntry[];
  departures: Departure[];
  outcome: WordedOutcome | null;
}

export interface Filter {
  /** The hash of a token or key that holds a seat. */
  holder?: string | undefined;
  finished?: boolean | undefined;
  /** A bot sits in every seat. */
  botsAlone?: boolean | undefined;
  game?: string | undefined;
  /** In milliseconds. */
  changedBefore?: number | undefined;
  listed?: boolean | undefined;
}

export class Lists {
  constructor(private readonly database: Database) {}

  /** The one that changed last comes first. */
  private matching({ holder, finished, botsAlone, game, changedBefore, listed }: Filter, most?: number) {
    const { db } = this.database;
    let query = db.selectFrom('matches').orderBy('updated', 'desc');
    if (holder !== undefined)
      query = query.where('id', 'in', db.selectFrom('holders').select('match_id').where('hash', '=', holder));
    if (finished !== undefined) query = query.where('outcome', finished ? 'is not' : 'is', null);
    if (botsAlone) query = query.where('bots_alone', '=', 1);
    if (game !== undefined) query = query.where('game', '=', game);
    if (changedBefore !== undefined) query = query.where('updated', '<', changedBefore);
    if (listed) query = query.where('listed_until', '>', Date.now());
    return most === undefined ? query : query.limit(most);
  }

  async matches(filter: Filter, most: number): Promise<TimestampedMatch[]> {
    const rows = await this.matching(filter, most).select(MATCH_COLUMNS).execute();
    return rows.map((row) => ({ match: matchIn(row), updated: row.updated }));
  }

  async headers(filter: Filter, most?: number): Promise<MatchHeader[]> {
    const rows = await this.matching(filter, most)
      .select(['id', 'game', 'version', 'updated', 'hall', 'outcome'])
      .execute();
    const headers = rows.map(({ hall, outcome, ...row }) => {
      const { chairs, departures = [] } = JSON.parse(hall) as MatchMeta;
      return { ...row, chairs, departures, outcome: outcome === null ? null : JSON.parse(outcome) };
    });
    // The column also marks a table that waits for people, or whose people are out.
    return filter.botsAlone ? headers.filter(({ chairs }) => chairs.every(({ bot }) => bot)) : headers;
  }
}
