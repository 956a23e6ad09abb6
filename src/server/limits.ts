// Every limit of the server. docs/hosting.md states them.
export const LIMITS = {
  bodyBytes: 256 * 1024,
  socketMessageBytes: 1024,
  socketBacklogBytes: 16 * 2 ** 20,
  spectatorsPerMatch: 50,
  /** Apart from the spectators', so that a crowd cannot shut the players out. */
  socketsPerSeat: 10,
  sockets: 10_000,
  requestsPerMinute: 1200,
  nameLength: 30,
  remarkLength: 500,
  remarksPerMatch: 2000,
  stepsPerMatch: 100_000,
  /** In seconds. */
  longestPatience: 365 * 86_400,
  /** A match stays in the lobby for its patience after its last change, but at least for these seconds. */
  shortestListing: 3600,
  /** So many moves lie between two offers of a draw from one seat. */
  movesBetweenOffers: 10,
  keysPerSeat: 10,
  /** Once seats have been left so often in a match, only bots can take them. */
  departuresPerMatch: 100,
  subscriptionsPerKey: 10,
  listedMatches: 50,
  /** Of a player's matches, so many running and so many finished ones are listed. */
  matchesPerPlayer: 200,
  matchesInStandings: 2000,
  /** While bots play this many matches by themselves, no other such match begins. */
  matchesOfBotsAlone: 100,
  /** While a request has waited this long for its turn, new ones are refused. */
  queueMillis: 1000,
  cachedLogBytes: 32 * 2 ** 20,
  /** Briefings and hints that are being thought out, or wait to be. */
  waitingPlans: 50,
  /** For so many matches the bots remember their plan. */
  notebooks: 1000,
};

/** A refusal with its HTTP status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
