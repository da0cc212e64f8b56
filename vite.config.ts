import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { scriptOf, workerScriptOf } from './scripts/page-chunks.ts';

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
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Glyphbound',
        short_name: 'Glyphbound',
        display: 'fullscreen',
        theme_color: '#000000',
        background_color: '#000000',
        icons: [192, 512].map((side) => ({ src: `icon-${side}.png`, sizes: `${side}x${side}`, type: 'image/png' })),
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,woff2}'],
        // Only the page itself comes from the cache, whatever its query. The server's other routes never do.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        // A tab that plays on through an update asks for files of its own build, which `shell/offline.ts` keeps here.
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: 'CacheFirst',
            options: { cacheName: 'glyphbound-earlier-builds', matchOptions: { ignoreVary: true } },
          },
        ],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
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
