// Every limit of the server. docs/hosting.md states them.
export const LIMITS = {
  bodyBytes: 256 * 1024,
  socketMessageBytes: 1024,
  socketBacklogBytes: 16 * 2 ** 20,
  socketsPerMatch: 50,
  sockets: 10_000,
  requestsPerMinute: 1200,
  nameLength: 30,
  remarkLength: 500,
  remarksPerMatch: 2000,
  stepsPerMatch: 100_000,
  /** While this many matches wait for a bot, no new match with bots begins. */
  waitingBots: 200,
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
