import '../no-eval.ts';
import { expose } from 'comlink';
import type { MatchRecord } from '../../engine/match/record.ts';
import { gameById } from '../../games/index.ts';
import { type Plan, playBatch, playRecorded } from '../../lab/simulation.ts';
import { withCatalogues } from '../language/catalogues.ts';

const labWorker = {
  playBatch,
  async record(plan: Plan, index: number): Promise<MatchRecord> {
    await withCatalogues();
    return playRecorded(gameById(plan.game), plan, index).record();
  },
};

export type LabWorker = typeof labWorker;

expose(labWorker);
