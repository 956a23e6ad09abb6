import { wrap } from 'comlink';
import { sure } from '../../engine/errors.ts';
import type { MatchRecord } from '../../engine/match/record.ts';
import { t } from '../../lab/messages/index.ts';
import { runStudy } from '../../lab/running.ts';
import type { Plan } from '../../lab/simulation.ts';
import type { Study } from '../../lab/study.ts';
import type { Tally } from '../../lab/tally.ts';
import type { LabWorker } from './lab.worker.ts';

const startWorker = (): Worker => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });

/** A call to a worker that has not loaded would wait for ever. */
const failureOf = (worker: Worker): Promise<never> =>
  new Promise((_, fail) => worker.addEventListener('error', () => fail(new Error(t('lab-not-loaded')))));

export async function studyInWorkers(study: Study, stop: AbortSignal, onProgress: () => void): Promise<void> {
  const workers = Array.from({ length: Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1)) }, startWorker);
  const idle = workers.map((worker) => wrap<LabWorker>(worker));
  const play = (plan: Plan, from: number, to: number): Promise<Tally> => {
    const remote = sure(idle.pop());
    return remote.playBatch(plan, from, to).finally(() => idle.push(remote));
  };
  try {
    const executor = { play, concurrency: workers.length, batchMillis: 300 };
    await Promise.race([runStudy(study, executor, stop, onProgress), ...workers.map(failureOf)]);
  } finally {
    for (const worker of workers) worker.terminate();
  }
}

export function recordInWorker(plan: Plan, index: number): Promise<MatchRecord> {
  const worker = startWorker();
  return Promise.race([wrap<LabWorker>(worker).record(plan, index), failureOf(worker)]).finally(() =>
    worker.terminate(),
  );
}
