import { defineConfig } from 'vite';
import { offlineSite } from './scripts/offline-site.ts';
import { preloadOpening, scriptOf, unpackLater, workerScriptOf } from './scripts/page-chunks.ts';

const SERVER = { target: process.env.GLYPHBOUND_SERVER ?? 'http://127.0.0.1:4370', ws: true };

export default defineConfig({
  root: 'src/apps/web',
  // Relative addresses let the built site play from any sub-path.
  base: './',
  build: {
    outDir: '../../../dist/web',
    emptyOutDir: true,
    target: 'es2023',
    assetsInlineLimit: 8192,
    // Every browser that runs the page preloads modules by itself.
    modulePreload: { polyfill: false },
    // The largest is the reader of Legends' tables, which is fetched only for a player who brings some.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: scriptOf, debugName: 'first scripts' }],
          includeDependenciesRecursively: false,
        },
      },
      checks: { ineffectiveDynamicImport: false },
    },
  },
  plugins: [preloadOpening(), unpackLater(), offlineSite('src/apps/web/service-worker.ts')],
  // `npm run dev` plays online through the server of `npm start`. A room's socket is /PROCESS/ROOM?sessionId=...
  server: { proxy: { '/api': SERVER, '^/[\\w-]+/[\\w-]+\\?sessionId=': SERVER } },
  // A worker plays no picture or sound, so it never asks for a chapter's looks.
  worker: {
    format: 'es',
    rolldownOptions: {
      external: /\/looks\.ts$/,
      output: { codeSplitting: { groups: [{ name: workerScriptOf, debugName: 'rules' }] } },
    },
  },
});
