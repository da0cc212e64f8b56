// Serves the whole site from a cache, so that it plays offline. `scripts/offline-site.ts` builds it as sw.js.
import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { EARLIER_BUILDS, TAKE_OVER } from '../../kit/web/shell/offline-names.ts';

declare const SITE_FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

// The page comes from the cache whatever its query. The server's other routes never do.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();
// A tab that plays on through an update asks for files of its own build.
registerRoute(/\/assets\//, new CacheFirst({ cacheName: EARLIER_BUILDS, matchOptions: { ignoreVary: true } }));
clientsClaim();
addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
  if (data?.type === TAKE_OVER) void skipWaiting();
});
