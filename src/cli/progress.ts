const WIDTH = 30;

/** A bar on stderr: redrawn in a terminal, and a line every ten seconds elsewhere. */
export function progressBar(): { show(done: number, total: number): void; end(): void } {
  const live = process.stderr.isTTY;
  let last = performance.now();
  return {
    show(done, total) {
      if (performance.now() - last < (live ? 100 : 10_000)) return;
      last = performance.now();
      const bar = '█'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '░');
      process.stderr.write(`${live ? '\r' : ''}${bar} ${done} of ${total} games${live ? '' : '\n'}`);
    },
    end() {
      if (live) process.stderr.write('\r\u001b[K');
    },
  };
}
