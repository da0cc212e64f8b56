import type { Page } from '@playwright/test';

interface Held {
  showFrames(count: number, milliseconds: number): Promise<void>;
}

/**
 * Stands in for the screen, so that a busy machine changes nothing: once a game is playable, the page gets a frame only
 * from `showFrames`. Keys, storage and timers stay real. Call it before opening the page.
 */
export async function holdTime(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    const waiting = new Map<number, FrameRequestCallback>();
    let [now, lastId] = [0, 1e9];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => {
      if (performance.getEntriesByName('playable').length === 0) return request(() => callback(now));
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => {
      if (!waiting.delete(id)) cancel(id);
    };
    (window as unknown as Held).showFrames = async (count, milliseconds) => {
      // The game asked for its first frame before it was playable, and that one comes from the real screen.
      while (waiting.size === 0) await new Promise(request);
      for (let frame = 0; frame < count; frame++) {
        now += milliseconds;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
        await Promise.resolve();
      }
    };
  });
}

export async function showFrames(page: Page, count: number, milliseconds = 1000 / 60): Promise<void> {
  await page.evaluate((args) => (window as unknown as Held).showFrames(...args), [count, milliseconds] as const);
}

/** The page runs by itself, but each picture counts as a sixtieth of a second, however long a busy machine takes over it. */
export async function evenTime(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let [now, picture] = [0, 0];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) =>
      request((real) => {
        if (real !== picture) now += 1000 / 60;
        picture = real;
        callback(now);
      });
  });
}
