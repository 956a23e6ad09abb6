import { basename } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

/** These start first, so that no worker is left alone with a long file at the end. */
const LONGEST = ['package', 'server', 'everyone', 'fit', 'double-tap', 'companions', 'tavern-table', 'contract', 'invariants', 'new-game', 'lab', 'trust', 'bot'];

function rankOf({ moduleId }) {
  const rank = LONGEST.indexOf(basename(moduleId, '.test.ts'));
  return rank < 0 ? LONGEST.length : rank;
}

class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    include: ['{src,test}/**/*.test.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
    isolate: false,
    setupFiles: ['test/fresh-modules.js'],
    execArgv: ['--import', './test/strip-types.js', '--enable-source-maps'],
    server: { deps: { external: [/\/src\/(?!web\/).*(?<!\.test)\.ts$/] } },
  },
});
