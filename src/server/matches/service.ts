import { EventEmitter } from 'node:events';
import { HttpError } from '../limits.ts';
import { say } from '../messages/index.ts';
import { recipientsOf } from '../push/messages.ts';
import type { Matches } from '../storage/matches.ts';
import type { Change, NewMatch, StoredMatch } from '../storage/stored-match.ts';

const TRIES = 20;

/** A match after a change, with the steps that it added. */
export type Result = Pick<Change, 'match' | 'steps'>;

const busy = (): HttpError => new HttpError(503, 'busy', say('busy'));

const isMatchId = (id: string): boolean => /^[0-9a-f]{24}$/.test(id);

/**
 * Changes a match: load, check, apply, store. No match is kept in memory between changes. The event `stored` reports
 * each change that this process has made.
 */
export class MatchService extends EventEmitter<{
  stored: [change: Change];
  deleted: [id: string];
}> {
  constructor(readonly matches: Matches) {
    super();
  }

  async create(newMatch: NewMatch): Promise<void> {
    await this.matches.create(newMatch);
    this.emit('stored', newMatch);
  }

  async load(id: string): Promise<StoredMatch> {
    const match = isMatchId(id) ? await this.matches.load(id) : undefined;
    if (!match) throw new HttpError(404, 'no-such-match', say('no-such-match'));
    return match;
  }

  /** If another change is stored first, `decide` is called again on the new state. */
  async change(
    id: string,
    decide: (match: StoredMatch) => Change | undefined | Promise<Change | undefined>,
  ): Promise<Result> {
    for (let tries = 0; tries < TRIES; tries++) {
      const before = await this.load(id);
      const change = await decide(before);
      if (!change) return { match: before };
      if (!(await this.matches.store({ ...change, recipients: recipientsOf(change.match, before) }))) continue;
      const stored = { ...change, match: { ...change.match, revision: before.revision + 1 } };
      this.emit('stored', stored);
      if (change.nextMatch) this.emit('stored', change.nextMatch);
      return stored;
    }
    throw busy();
  }

  /** `check` throws if the match must stay. Gives the match as it was last. */
  async delete(id: string, check: (match: StoredMatch) => void): Promise<StoredMatch> {
    for (let tries = 0; tries < TRIES; tries++) {
      const match = await this.load(id);
      check(match);
      if (!(await this.matches.delete(id, { revision: match.revision }))) continue;
      this.emit('deleted', id);
      return match;
    }
    throw busy();
  }
}
