import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'whole', include: ['test/**/*.test.ts'] } },
      // These share no state, so they need not load the games anew for each file.
      { extends: true, test: { name: 'parts', include: ['src/**/*.test.ts'], isolate: false } },
    ],
  },
});
