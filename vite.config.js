import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cataloguesApart } from './scripts/catalogues-apart.js';
import { inlineIcons } from './scripts/inline-icons.js';
import { paintPictures } from './scripts/paint-pictures.js';

const NOTIFICATIONS = 'notifications.js';

/** The service worker imports this script by a fixed name. */
const notifications = {
  name: 'notifications',
  apply: 'build',
  buildStart() {
    this.emitFile({
      type: 'chunk',
      id: resolve('src/web/online/notifications/notifications.worker.ts'),
      fileName: NOTIFICATIONS,
    });
  },
};

// `src/web/release.ts` registers the service worker, and decides when a new release takes over.
const offline = VitePWA({
  registerType: 'prompt',
  injectRegister: false,
  // A browser fetches the manifest without the site's password unless it is told to send it.
  useCredentials: true,
  workbox: {
    globPatterns: ['**/*.{js,css,html,svg,png,webp,woff2}'],
    navigateFallback: null,
    clientsClaim: true,
    importScripts: [NOTIFICATIONS],
  },
  manifest: {
    name: 'Meadhall',
    short_name: 'Meadhall',
    description: 'A digital tabletop for games out of myth.',
    theme_color: '#1c130d',
    background_color: '#1c130d',
    icons: [192, 512].map((size) => ({ src: `emblem-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  },
});

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [cataloguesApart(), inlineIcons(), paintPictures(), react(), notifications, offline],
  worker: { format: 'es', plugins: () => [cataloguesApart()] },
  build: {
    // The oldest browsers that the README names.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    // Painting takes most of a first build, as it should.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
