import '../no-eval.ts';
import { expose } from 'comlink';
import type { MatchRecord } from '../../engine/match/record.ts';
import { gameById } from '../../games/index.ts';
import { type Plan, playBatch, playRecorded } from '../../lab/simulation.ts';

const labWorker = {
  playBatch,
  record: (plan: Plan, index: number): MatchRecord => playRecorded(gameById(plan.game), plan, index).record(),
};

export type LabWorker = typeof labWorker;

expose(labWorker);
