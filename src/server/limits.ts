// The main limits on requests, matches and connections. docs/hosting.md states them.

import { ExplainedError } from '../engine/errors.ts';
import type { Phrase } from '../engine/language/message.ts';

export const LIMITS = {
  bodyBytes: 256 * 1024,
  socketMessageBytes: 1024,
  socketBacklogBytes: 16 * 2 ** 20,
  spectatorsPerMatch: 50,
  /** Counted separately from the spectators, so that a crowd cannot shut the players out. */
  socketsPerSeat: 10,
  sockets: 10_000,
  requestsPerMinute: 1200,
  nameLength: 30,
  remarkLength: 500,
  remarksPerMatch: 2000,
  stepsPerMatch: 100_000,
  /** The longest time limit per move, in seconds. */
  longestPatience: 365 * 86_400,
  /**
   * In seconds. A match stays in the lobby for its time limit per move after its last change, but at least this long.
   */
  shortestListing: 3600,
  /** The moves that a seat must wait between two offers of a draw. */
  movesBetweenOffers: 10,
  keysPerSeat: 10,
  /** After this many departures from a match, only bots can take its seats. */
  departuresPerMatch: 100,
  subscriptionsPerKey: 10,
  listedMatches: 50,
  /** The most running matches that are listed for a player, and the most finished ones. */
  matchesPerPlayer: 200,
  matchesInStandings: 2000,
  /** While bots play this many matches by themselves, no other such match begins. */
  matchesOfBotsAlone: 100,
  /** While a request has waited this long for its turn, new ones are refused. */
  queueMillis: 1000,
  cachedLogBytes: 32 * 2 ** 20,
  /** The most briefings and hints that are being computed or are queued. */
  waitingPlans: 50,
  /** The most matches whose bots' plans are kept in memory. */
  notebooks: 1000,
};

/** A refusal with its HTTP status. */
export class HttpError extends ExplainedError {
  constructor(
    readonly status: number,
    readonly code: string,
    phrase: Phrase,
  ) {
    super(phrase);
  }
}
