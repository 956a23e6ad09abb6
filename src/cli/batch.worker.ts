import { join } from 'node:path';
import { type Plan, playBatch } from '../lab/simulation.ts';
import type { Tally } from '../lab/tally.ts';
import { writeWhole } from './files.ts';

export interface Batch {
  plan: Plan;
  from: number;
  to: number;
  /** The folder for the games' records. */
  records?: string | undefined;
}

export default ({ plan, from, to, records }: Batch): Tally =>
  playBatch(
    plan,
    from,
    to,
    records
      ? (record, index) =>
          writeWhole(join(records, `${plan.game}-${plan.seed}-${index + 1}.json`), JSON.stringify(record))
      : undefined,
  );
