// Node loads a few large modules in half the time of some hundred small ones, and each command and worker pays that.
import { build } from 'vite';

const isPackage = (id) => /^(node:|@?[a-z][\w-]+(\/|$))/.test(id);

/** All of it lands in one folder, where the workers are found by their names. */
export const bundleCommand = () =>
  build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir: 'dist/cli',
      rolldownOptions: {
        input: ['./src/cli/main.ts', './src/cli/batch.worker.ts', './src/server/bots/bot.worker.ts'],
        external: isPackage,
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  });
