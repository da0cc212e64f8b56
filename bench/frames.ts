import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { startAny } from '../src/apps/library/runs.ts';
import { inLine, stepsBetween } from '../src/core/grid.ts';
import { adventurer } from '../src/games/adventure/chapters/players.ts';
import type { AdventureView } from '../src/games/adventure/engine/view/view.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import { exportWorld, inChromium, resume, slowProcessor } from './browser.ts';
import { LEG_SECONDS, patrol } from './patrol.ts';
import { insist, type Row } from './row.ts';
import { SCENES } from './scenes.ts';

const WARM_UP_SECONDS = 2 * LEG_SECONDS;
const SECONDS = 4 * LEG_SECONDS;
const ARROWS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' };
/** A frame is late when it has missed its turn at 60 Hz. */
const LATE_MS = 25;

interface Recorder {
  frameTimes: number[];
}

/** The milliseconds of processor time that the page's main thread has spent on all its tasks. */
async function busyTime(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
}

/** The milliseconds between the page's frames while something is done. */
async function intervalsDuring(page: Page, work: () => Promise<void>): Promise<number[]> {
  await page.evaluate(() => {
    const recorder = window as unknown as Recorder;
    const request = requestAnimationFrame.bind(window);
    // It listens in on the page's own callbacks. One of its own would add a twentieth to the time of a frame.
    if (!('frameTimes' in window)) {
      window.requestAnimationFrame = (draw) =>
        request((now) => {
          if (recorder.frameTimes.at(-1) !== now) recorder.frameTimes.push(now);
          draw(now);
        });
    }
    recorder.frameTimes = [];
  });
  await work();
  const times = await page.evaluate(() => (window as unknown as Recorder).frameTimes);
  return times.slice(1).map((time, frame) => time - times[frame]!);
}

async function walk(page: Page, scene: string): Promise<Row[]> {
  const walkFor = (time: number): Promise<void> => patrol(page, time, () => sleep(1000 * LEG_SECONDS));
  await walkFor(WARM_UP_SECONDS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const before = await busyTime(devtools);
  const { length } = await intervalsDuring(page, () => walkFor(SECONDS));
  const busy = (await busyTime(devtools)) - before;
  await slowProcessor(page);
  const slowed = await intervalsDuring(page, () => walkFor(SECONDS));
  insist((await page.getByRole('dialog').count()) === 0, `a menu has opened in ${scene}`);
  const late = (100 * slowed.filter((interval) => interval > LATE_MS).length) / slowed.length;
  return [
    { name: `Main thread a frame in ${scene}`, value: busy / length, unit: 'ms', target: 2 },
    { name: '  late frames, slowed 4×', value: late, unit: '%', target: 1 },
  ];
}

export function benchFrames(): Promise<Row[]> {
  return inChromium(async (newPage, url) => {
    const rows: Row[] = [];
    for (const [scene, open] of Object.entries(SCENES)) {
      const page = await newPage();
      const leave = await open(page, url);
      rows.push(...(await walk(page, scene)));
      await page.close();
      if (typeof leave === 'function') (leave as () => void)();
    }
    return rows;
  });
}

/** The step from the Intro into the Hills, which are the largest world, and have never been seen. */
export function benchPortals(): Promise<Row[]> {
  const [run, bot] = [startAny('adventure', { seed: 'bench' }), adventurer()];
  const wayIn = (): keyof typeof ARROWS | undefined => {
    const { hero, props } = run.glance() as unknown as AdventureView;
    const portal = props.find(({ leadsTo }) => leadsTo !== undefined);
    return portal && stepsBetween(hero, portal) === 1 ? inLine(hero, portal) : undefined;
  };
  while (!wayIn()) playOut(run, bot, { maxTicks: 1 });
  return inChromium(async (newPage) => {
    const page = await newPage();
    await resume(page, run.save());
    await sleep(3000);
    const intervals = await intervalsDuring(page, async () => {
      await page.keyboard.press(ARROWS[wayIn()!]);
      await sleep(2000);
    });
    insist((await exportWorld(page)).hero()!.zone === 'hills', 'the hero did not go through the portal');
    return [{ name: 'Longest frame through a portal', value: Math.max(...intervals), unit: 'ms', target: 50 }];
  });
}
