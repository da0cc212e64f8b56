import { useLayoutEffect, useState } from 'preact/hooks';
import { registerSW } from 'virtual:pwa-register';

/** Caching waits this long, so that it never slows the start of a game. */
const SETTLE_MS = 1500;

/** What the browser has ready for the player to accept. */
interface Offers {
  /** Switches to a newer build, and reloads. */
  readonly update?: () => void;
  readonly install?: () => void;
}

let offers: Offers = {};
const listeners = new Set<(offers: Offers) => void>();

function offer(change: Offers): void {
  offers = { ...offers, ...change };
  for (const listener of listeners) listener(offers);
}

/** Holds the files of earlier builds. `vite.config.ts` has the service worker look here for what its own build lacks. */
const EARLIER_BUILDS = 'glyphbound-earlier-builds';

/** An update removes the last build's files, which the tabs that still run it load as they need them. */
async function keepFilesForOtherTabs(): Promise<void> {
  const kept = await caches.open(EARLIER_BUILDS);
  for (const name of (await caches.keys()).filter((each) => each.startsWith('workbox-precache'))) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.includes('/assets/') && (await cache.match(request));
      if (response) await kept.put(request, response);
    }
  }
}

/** Every open tab shares one lock. A tab that starts alone knows that no earlier build is running. */
async function forgetEarlierBuilds(): Promise<void> {
  const [alone, shared] = [{ ifAvailable: true }, { mode: 'shared' }] as const;
  await navigator.locks.request(EARLIER_BUILDS, alone, async (lock) => lock && caches.delete(EARLIER_BUILDS));
  await navigator.locks.request(EARLIER_BUILDS, shared, () => new Promise(() => undefined));
}

/** Caches the whole site, where the browser allows it: over HTTPS, and on this machine. */
export function prepareForOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    const install = (): void => {
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
      offer({ install: undefined });
    };
    offer({ install });
  });
  // Both locks and caches are missing over plain HTTP, and refused where storage is.
  forgetEarlierBuilds().catch(() => undefined);
  setTimeout(() => {
    const switchOver = registerSW({
      immediate: true,
      onNeedRefresh: () => offer({ update }),
      // Another tab has accepted the update. This one plays on, and has only to reload when its player likes.
      onNeedReload: () => undefined,
      onRegisteredSW(_url, registration) {
        // The browser may have begun to fetch a new build before this page asked, and Workbox misses such a one.
        registration?.installing?.addEventListener('statechange', () => {
          if (registration.active && registration.waiting) offer({ update });
        });
        // A busy browser puts off its own look, and an installed game may stay open for weeks. Offline, a look simply fails.
        const look = (): void => void registration?.update().catch(() => undefined);
        look();
        document.addEventListener('visibilitychange', look);
      },
    });
    const accept = async (): Promise<void> => {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      if ((await navigator.serviceWorker.getRegistration())?.waiting) {
        // A full storage must not hold the update back for ever.
        await keepFilesForOtherTabs().catch(() => undefined);
        await switchOver();
      } else location.reload();
    };
    const update = (): void => void accept();
  }, SETTLE_MS);
}

export function useOffers(): Offers {
  const [shown, setShown] = useState(offers);
  useLayoutEffect(() => {
    listeners.add(setShown);
    return () => void listeners.delete(setShown);
  }, []);
  return shown;
}
