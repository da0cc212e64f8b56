import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { timesDone } from '../src/games/adventure/engine/quests/deeds.ts';
import { DUSK_AT } from '../src/games/adventure/engine/world/daylight.ts';
import { seconds } from '../src/core/time.ts';
import { exportWorld, inChromium, resume } from './browser.ts';
import { LEG_SECONDS, patrol, patrolSave } from './patrol.ts';
import { insist, median, type Row } from './row.ts';

const WARM_UP_SECONDS = 2 * LEG_SECONDS;
const SECONDS = 8 * LEG_SECONDS;
/** A frame is late when it has missed its turn at 60 Hz. */
const LATE_MS = 25;

interface Recorder {
  frameTimes: number[];
}

/** The milliseconds that the page's main thread has spent on all its tasks, and the processor time that they took. */
async function busyTime(devtools: CDPSession): Promise<{ tasks: number; processor: number }> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  const read = (metric: string): number => 1000 * metrics.find(({ name }) => name === metric)!.value;
  return { tasks: read('TaskDuration'), processor: read('ThreadTime') };
}

async function walk(page: Page, when: string, clock: number): Promise<Row[]> {
  const pass = (): Promise<void> => sleep(1000 * LEG_SECONDS);
  await resume(page, patrolSave(clock));
  await patrol(page, WARM_UP_SECONDS, pass);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await page.evaluate(() => {
    const times: number[] = ((window as unknown as Recorder).frameTimes = []);
    requestAnimationFrame(function record(now) {
      times.push(now);
      requestAnimationFrame(record);
    });
  });
  const before = await busyTime(devtools);
  await patrol(page, SECONDS, pass);
  const after = await busyTime(devtools);
  const times = await page.evaluate(() => (window as unknown as Recorder).frameTimes);
  insist(timesDone((await exportWorld(page)).hero()!, 'step') > 2 * SECONDS, 'the hero hardly walked');
  await page.close();

  const intervals = times.slice(1).map((time, frame) => time - times[frame]!);
  const late = intervals.filter((interval) => interval > LATE_MS).length;
  return [
    { name: `Frame interval ${when}, median`, value: Number(median(intervals).toFixed(1)), unit: 'ms', target: 16.7 },
    { name: `Late frames ${when}`, value: (100 * late) / intervals.length, unit: '%', target: 1 },
    { name: `Longest frame ${when}`, value: Math.max(...intervals), unit: 'ms' },
    { name: `Main thread a frame ${when}`, value: (after.tasks - before.tasks) / times.length, unit: 'ms', target: 4 },
    { name: `  of which on the processor`, value: (after.processor - before.processor) / times.length, unit: 'ms' },
  ];
}

export function benchFrames(): Promise<Row[]> {
  return inChromium(async (newPage) => [
    ...(await walk(await newPage(), 'by day', 0)),
    ...(await walk(await newPage(), 'by night', DUSK_AT + seconds(31))),
  ]);
}
