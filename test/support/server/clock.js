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
  process.channel.unref();
}
