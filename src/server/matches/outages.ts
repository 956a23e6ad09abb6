// Nobody can move while the servers are down. So after an outage, nobody can be made to lose a seat at once.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../storage/connection.ts';
import { settingOr, storeSetting } from '../storage/settings.ts';

const BEAT_MILLIS = 5000;
/** A shorter gap is only a restart, during which the pages retry. */
const OUTAGE_MILLIS = 15_000;

/** When the servers came back, and how long they had been away, in milliseconds. */
export interface Outage {
  ended: number;
  lasted: number;
}

/** The players get as long as the outage lasted, but no more than a move may take. */
export const graceEnds = ({ ended, lasted }: Outage, patienceMillis = lasted): number =>
  ended + Math.min(lasted, patienceMillis);

/** Every server writes a heartbeat to the same row of the database. A gap in it means that all were down. */
export class Outages {
  private isStopped = false;

  constructor(private readonly database: Database) {
    void this.beatOn();
  }

  /** Writes a heartbeat, and returns the last outage. A new outage never shortens the grace period of an earlier one. */
  async beat(): Promise<Outage> {
    const { db } = this.database;
    const first = (): string => JSON.stringify({ seen: Date.now(), outage: { ended: 0, lasted: 0 } });
    const known = JSON.parse(await settingOr(db, 'uptime', first)) as { seen: number; outage: Outage };
    const seen = Date.now();
    const silence = seen - known.seen;
    const graceLeft = graceEnds(known.outage) - known.seen;
    const outage = silence > OUTAGE_MILLIS ? { ended: seen, lasted: Math.max(silence, graceLeft) } : known.outage;
    await storeSetting(db, 'uptime', JSON.stringify({ seen, outage }));
    return outage;
  }

  private async beatOn(): Promise<void> {
    for (; !this.isStopped; await sleep(BEAT_MILLIS, undefined, { ref: false }))
      await this.beat().catch(() => {
        // The database cannot be reached. The next successful heartbeat records the gap.
      });
  }

  close(): void {
    this.isStopped = true;
  }
}
