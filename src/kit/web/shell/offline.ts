import { useLayoutEffect, useState } from 'preact/hooks';
import { EARLIER_BUILDS, TAKE_OVER } from './offline-names.ts';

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

async function switchOver({ waiting }: ServiceWorkerRegistration): Promise<void> {
  // With none waiting, another tab has accepted the update already.
  if (!waiting) {
    location.reload();
    return;
  }
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  // A full storage must not hold the update back for ever.
  await keepFilesForOtherTabs().catch(() => undefined);
  waiting.postMessage({ type: TAKE_OVER });
}

async function watchForUpdates(): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');
  const check = (): void => {
    if (registration.active && registration.waiting) offer({ update: () => void switchOver(registration) });
    registration.installing?.addEventListener('statechange', check);
  };
  registration.addEventListener('updatefound', check);
  check();
  // A busy browser puts off its own look, and an installed game may stay open for weeks. Offline, a look simply fails.
  const look = (): void => void registration.update().catch(() => undefined);
  look();
  document.addEventListener('visibilitychange', look);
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
  // Locks, caches and service workers are missing over plain HTTP, and refused where storage is.
  forgetEarlierBuilds().catch(() => undefined);
  if (import.meta.env.PROD) setTimeout(() => void watchForUpdates().catch(() => undefined), SETTLE_MS);
}

export function useOffers(): Offers {
  const [shown, setShown] = useState(offers);
  useLayoutEffect(() => {
    listeners.add(setShown);
    return () => void listeners.delete(setShown);
  }, []);
  return shown;
}
