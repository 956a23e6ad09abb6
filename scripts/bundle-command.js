// Node loads a few large modules in half the time of some hundred small ones, and each command and worker pays that.
import { build } from 'vite';

/** These consist of the most files, and are plain JavaScript. The other packages are loaded from `node_modules`. */
const BUNDLED_PACKAGES = ['csv-parse', 'kysely', 'yaml', 'zod', 'fastify-type-provider-zod', '@fastify/error'];

/** All of it lands in one folder, where the workers are found by their names. */
export const bundleCommand = () =>
  build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: BUNDLED_PACKAGES },
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/cli',
      license: { fileName: 'licences.md' },
      rolldownOptions: {
        input: ['./src/cli/main.ts', './src/cli/batch.worker.ts', './src/server/bots/bot.worker.ts'],
        // The SQLite driver is optional, so it may be missing during the build.
        external: ['better-sqlite3'],
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
