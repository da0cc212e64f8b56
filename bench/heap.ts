import { seconds } from '../src/core/time.ts';
import { holdTime, showFrames } from '../test/browser/held-time.ts';
import { exportWorld, inChromium, resume } from './browser.ts';
import { LEG_SECONDS, patrol, patrolSave } from './patrol.ts';
import { insist, type Row } from './row.ts';

/** The longest frame that the page plays in full. */
const FRAME_MS = 100;
/** A whole day, so that every sprite and light has been drawn once. */
const WARM_UP_SECONDS = 8 * 60;
const HOUR = 60 * 60;

/** Plays an hour of game time in the page, as fast as the page can draw it. */
export function benchHeap(): Promise<Row[]> {
  return inChromium(async (newPage) => {
    const page = await newPage();
    await holdTime(page);
    await resume(page, patrolSave(0));
    const devtools = await page.context().newCDPSession(page);
    const megabytes = async (): Promise<number> => {
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1e6;
    };
    const alive = (): Promise<number> => devtools.send('HeapProfiler.collectGarbage').then(megabytes);
    let peak = 0;
    const pass = async (): Promise<void> => {
      await showFrames(page, (1000 * LEG_SECONDS) / FRAME_MS, FRAME_MS);
      peak = Math.max(peak, await megabytes());
    };

    await patrol(page, WARM_UP_SECONDS, pass);
    const before = await alive();
    await patrol(page, HOUR, pass);
    const after = await alive();
    insist((await exportWorld(page)).saga.tick >= seconds(HOUR), 'the game stood still');
    return [
      { name: 'Heap in play, after a collection', value: after, unit: 'MB', target: 25 },
      { name: 'Heap in play, at its highest with garbage', value: peak, unit: 'MB' },
      { name: 'Growth of the heap over an hour', value: after - before, unit: 'MB', target: 1 },
    ];
  });
}
