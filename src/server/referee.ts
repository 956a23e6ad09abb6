import { Denial } from './limits.ts';
import type { Change, Matches, Stored } from './storage/matches.ts';

const TRIES = 20;

/** Load, check, apply, store. The server keeps nothing of a match between two changes. */
export class Referee {
  /** Called when a stored change leaves a bot to move. */
  summon: (id: string) => void = () => undefined;

  constructor(readonly matches: Matches) {}

  async load(id: string): Promise<Stored> {
    const match = /^[0-9a-f]{24}$/.test(id) ? await this.matches.load(id) : undefined;
    if (!match) throw new Denial(404, 'no-such-match', 'There is no such match.');
    return match;
  }

  /** Where another change came first, this one is worked out anew on its result. */
  async change(
    id: string,
    decide: (match: Stored) => Change | undefined | Promise<Change>,
  ): Promise<Pick<Change, 'match' | 'step'>> {
    for (let tries = 0; tries < TRIES; tries++) {
      const match = await this.load(id);
      const change = await decide(match);
      if (!change) return { match };
      if (!(await this.matches.store(change))) continue;
      for (const stored of [change, change.sequel]) if (stored?.botToMove) this.summon(stored.match.id);
      return change;
    }
    throw new Denial(503, 'busy', 'The match is changing too fast. Nothing was stored; try again.');
  }
}
