import type { RunningMatch } from '../../engine/match/match.ts';
import { isUnsaved, type Saved, SavedElsewhere, save } from './saves.ts';

/** Saves a running match after each change, one write at a time. If a write fails, the next one includes its steps. */
export class Autosaver {
  /** Why the last write failed. */
  failure: 'storage' | 'other-tab' | undefined;
  private revision: number;
  /** How many steps the stored game shares with the match. */
  private shared: number;
  private queue = Promise.resolve();

  constructor(private readonly saved: Saved) {
    this.revision = saved.revision;
    this.failure = isUnsaved(saved.id) ? 'storage' : undefined;
    this.shared = this.failure ? 0 : saved.moves;
  }

  sync(match: RunningMatch, table: Pick<Saved, 'wishes' | 'bots' | 'chosen'>): Promise<void> {
    this.shared = Math.min(this.shared, match.steps.length);
    this.queue = this.queue.then(async () => {
      const { steps, position } = match;
      const from = this.shared;
      this.shared = steps.length;
      try {
        const progress = { updated: Date.now(), moves: steps.length, state: position.state, outcome: position.outcome };
        this.revision = await save({ ...this.saved, revision: this.revision, ...progress, ...table }, steps, from);
        this.failure = undefined;
      } catch (error) {
        this.shared = Math.min(this.shared, from);
        this.failure = error instanceof SavedElsewhere ? 'other-tab' : 'storage';
      }
    });
    return this.queue;
  }
}
