import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { inlineIcons } from './scripts/inline-icons.js';

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [inlineIcons(), react()],
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 800 },
});
