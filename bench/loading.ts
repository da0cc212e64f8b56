import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { inChromium, slowProcessor, untilPlayable } from './browser.ts';
import { median, type Row } from './row.ts';

const INTRO = '/?game=adventure&seed=bench';
const HILLS = `${INTRO}&place=hills`;
/** 1.6 Mbit/s, with a round trip of 150 ms. */
const SLOW_LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

function gzippedKilobytes(paths: readonly string[]): number {
  const scripts = paths.filter((path) => path.endsWith('.js'));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web/${path}`)).length, 0) / 1000;
}

async function scriptBeforePlay(page: Page, address: string): Promise<number> {
  await page.goto(address);
  const time = await untilPlayable(page);
  const files = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((file) => file.toJSON() as PerformanceResourceTiming),
  );
  await page.close();
  return gzippedKilobytes(
    files.filter(({ responseEnd }) => responseEnd <= time).map(({ name }) => new URL(name).pathname),
  );
}

async function makeSlowPhone(page: Page): Promise<void> {
  const devtools = await slowProcessor(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_LINE);
}

export function benchLoading(): Promise<Row[]> {
  return inChromium(async (newPage) => {
    const timeToPlay = async (address: string, prepare?: (page: Page) => Promise<void>): Promise<number> => {
      const times: number[] = [];
      while (times.length < 5) {
        const page = await newPage();
        await prepare?.(page);
        await page.goto(address);
        times.push(await untilPlayable(page));
        await page.close();
      }
      return median(times);
    };
    const all = readdirSync('dist/web', { recursive: true, encoding: 'utf8' });
    return [
      {
        name: 'Script before the Intro, gzipped',
        value: await scriptBeforePlay(await newPage(), INTRO),
        unit: 'kB',
        target: 170,
      },
      {
        name: 'Script before the Hills, gzipped',
        value: await scriptBeforePlay(await newPage(), HILLS),
        unit: 'kB',
        target: 230,
      },
      { name: 'All script, as kept for offline play', value: gzippedKilobytes(all), unit: 'kB' },
      { name: 'Navigation to playable', value: await timeToPlay(INTRO), unit: 'ms', target: 500 },
      { name: '  on a slow phone', value: await timeToPlay(INTRO, makeSlowPhone), unit: 'ms', target: 2000 },
      { name: '  in new Hills', value: await timeToPlay(HILLS), unit: 'ms' },
    ];
  });
}
