import './scripts/catalogues.js';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { NODE_FLAGS } from './test/support/node-flags.js';

/** These start first, so that no worker is left alone with a long file at the end. */
const LONGEST = [
  'package',
  'browser/accessibility',
  'browser/fit',
  'browser/workshop',
  'browser/legend-editor',
  'browser/double-tap',
  'new-game',
  'server/outages',
  'browser/tavern-table',
  'online/leaving',
];

function rankOf({ moduleId }) {
  const rank = LONGEST.findIndex((name) => moduleId.endsWith(`/test/${name}.test.ts`));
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
    // Many tests wait for a clock or another process.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    isolate: false,

    setupFiles: ['test/support/fresh-modules.js'],
    execArgv: ['--import', './test/support/strip-types.js', '--enable-source-maps', ...NODE_FLAGS],
    server: { deps: { external: [/\/src\/(?!web\/).*(?<!\.test)\.ts$/] } },
  },
});
