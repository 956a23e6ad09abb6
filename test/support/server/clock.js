// Loaded into a server under test. Each message from the test says by how many milliseconds its clock is ahead.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const realNow = Date.now;
  let ahead = 0;
  Date.now = () => realNow() + ahead;
  process.on('message', (millis) => {
    ahead = millis;
    process.send('done');
  });
  // The server must not outlive the worker that started it.
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}
