// A lab worker whose every batch takes longer than a dead worker is waited for.
import { setTimeout as sleep } from 'node:timers/promises';
import { work } from '../../../dist/server/batches/worker.js';

await work(process.argv[2], () => {
  console.log('playing');
  return sleep(7500, { games: 1 });
});
