import { join } from 'node:path';
import type { MatchRecord } from '../engine/match/record.ts';
import { type Plan, playBatch } from '../lab/simulation.ts';
import type { Tally } from '../lab/tally.ts';
import { loadBots } from './bot-modules.ts';
import { writeWhole } from './files.ts';

export interface Batch {
  plan: Plan;
  from: number;
  to: number;
  /** The folder for the games' records. */
  records?: string | undefined;
  /** The paths of users' own bots. They come only from this command line, never from a job in the database. */
  modules?: string[];
}

export default async ({ plan, from, to, records, modules = [] }: Batch): Promise<Tally> => {
  const keep = (record: MatchRecord, index: number): void =>
    writeWhole(join(records ?? '', `${plan.game}-${plan.seed}-${index + 1}.json`), JSON.stringify(record));
  return playBatch(plan, from, to, { ownBots: await loadBots(modules), keep: records ? keep : undefined });
};
