/** What is slow to start is made once in each worker, and serves all the test files that the worker runs. */
export function keptInWorker(name, make) {
  globalThis[Symbol.for(name)] ??= make();
  return globalThis[Symbol.for(name)];
}
