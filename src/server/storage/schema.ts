// The tables as they are today. JSON is kept as text, which keeps the order of its keys.
import type { Generated } from 'kysely';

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
    /** While a bot is to move: when a server last renewed its claim on that turn, in seconds. */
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
  subscriptions: {
    endpoint: string;
    hash: string;
    keys: string;
    created: number;
    /** This server's https address, as the browser knows it. */
    site: string | null;
    /** Until this time in milliseconds, a server is posting to it, or its push service has asked for a pause. */
    held_until: Generated<number>;
  };
  /** A browser that is still to be told of a match. The times are in milliseconds. */
  pending_pushes: {
    endpoint: string;
    match_id: string;
    /** This and `watch_until` are those of a `Recipient`. */
    seat: string | null;
    watch_until: number;
    /** Of the match, when the row was last renewed. */
    revision: number;
    created: number;
    due: number;
    failures: number;
  };
  settings: { name: string; value: string };
  batches: { run: string; first: number; tally: string };
  /** A batch of a simulation that a worker has taken. `beats` rises while it plays. */
  claims: { run: string; first: number; beats: number; failure: string | null };
}

export const TABLE_NAMES: Record<keyof Tables, true> = {
  matches: true,
  steps: true,
  remarks: true,
  holders: true,
  subscriptions: true,
  pending_pushes: true,
  settings: true,
  batches: true,
  claims: true,
};

/** What is done about a database whose tables are not today's. */
export type IfOlder = 'upgrade' | 'refuse';
