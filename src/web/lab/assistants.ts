import { wrap } from 'comlink';
import { sure } from '../../engine/errors.ts';
import type { MatchRecord } from '../../engine/record.ts';
import type { Plan } from '../../lab/simulation.ts';
import { type Run, runStudy } from '../../lab/study.ts';
import type { Tally } from '../../lab/tally.ts';
import type { Assistant } from './lab.worker.ts';

const hire = (): Worker => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });

export async function studyInWorkers(runs: Run[], stop: AbortSignal, onProgress: () => void): Promise<void> {
  const workers = Array.from({ length: Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1)) }, hire);
  const idle = workers.map((worker) => wrap<Assistant>(worker));
  const play = (plan: Plan, from: number, to: number): Promise<Tally> => {
    const assistant = sure(idle.pop());
    return assistant.playBatch(plan, from, to).finally(() => idle.push(assistant));
  };
  try {
    await runStudy(runs, { play, concurrency: workers.length, batchMillis: 300 }, stop, onProgress);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

export function recordInWorker(plan: Plan, index: number): Promise<MatchRecord> {
  const worker = hire();
  return wrap<Assistant>(worker)
    .record(plan, index)
    .finally(() => worker.terminate());
}
