import { HttpError } from './limits.ts';
import type { Change, Matches, StoredMatch } from './storage/matches.ts';

const TRIES = 20;

/** Load, check, apply, store. The server keeps nothing of a match between two changes. */
export class MatchService {
  /** Called when a stored change leaves a bot to move. */
  scheduleBot: (id: string) => void = () => undefined;

  constructor(readonly matches: Matches) {}

  async load(id: string): Promise<StoredMatch> {
    const match = /^[0-9a-f]{24}$/.test(id) ? await this.matches.load(id) : undefined;
    if (!match) throw new HttpError(404, 'no-such-match', 'There is no such match.');
    return match;
  }

  /** Where another change came first, this one is worked out anew on its result. */
  async change(
    id: string,
    decide: (match: StoredMatch) => Change | undefined | Promise<Change>,
  ): Promise<Pick<Change, 'match' | 'steps'>> {
    for (let tries = 0; tries < TRIES; tries++) {
      const match = await this.load(id);
      const change = await decide(match);
      if (!change) return { match };
      if (!(await this.matches.store(change))) continue;
      for (const stored of [change, change.nextMatch]) if (stored?.botToMove) this.scheduleBot(stored.match.id);
      return change;
    }
    throw new HttpError(503, 'busy', 'The match is changing too fast. Nothing was stored; try again.');
  }
}
