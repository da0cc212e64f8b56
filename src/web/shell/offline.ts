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

/** Caches the whole site, where the browser allows it: over HTTPS, and on this machine. */
export function prepareForOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    const install = (): void => {
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
      offer({ install: undefined });
    };
    offer({ install });
  });
  setTimeout(() => {
    const switchOver = registerSW({
      immediate: true,
      onNeedRefresh: () => offer({ update }),
      onRegisteredSW(_url, registration) {
        // An installed game may stay open for weeks. Offline, the look simply fails.
        document.addEventListener('visibilitychange', () => void registration?.update().catch(() => undefined));
      },
    });
    const update = (): void => {
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      void switchOver();
    };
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
