import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { inChromium, untilPlayable } from './browser.ts';
import { median, type Row } from './row.ts';

const ADDRESS = '/?game=adventure&seed=bench';

/** Counts what comes later too: the worker that saves, and the synthesiser that the first key fetches. */
async function scriptBytes(page: Page): Promise<number> {
  const paths = new Set<string>();
  page.context().on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(ADDRESS);
  await untilPlayable(page);
  await page.keyboard.press('ArrowRight');
  await page.waitForTimeout(2000);
  await page.close();
  const scripts = [...paths].filter((path) => path.endsWith('.js'));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
}

export function benchLoading(): Promise<Row[]> {
  return inChromium(async (newPage) => {
    const timeToPlay = async (address: string): Promise<number> => {
      const times: number[] = [];
      while (times.length < 5) {
        const page = await newPage();
        await page.goto(address);
        times.push(await untilPlayable(page));
        await page.close();
      }
      return median(times);
    };
    return [
      {
        name: 'Script to play the adventure, gzipped',
        value: (await scriptBytes(await newPage())) / 1000,
        unit: 'kB',
        target: 150,
      },
      { name: 'Navigation to playable', value: await timeToPlay(ADDRESS), unit: 'ms', target: 500 },
      { name: 'Navigation to playable in new Hills', value: await timeToPlay(`${ADDRESS}&place=hills`), unit: 'ms' },
    ];
  });
}
