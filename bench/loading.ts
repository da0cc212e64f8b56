import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { inChromium, untilPlayable } from './browser.ts';
import { median, type Row } from './row.ts';

const ADDRESS = '/?game=adventure&seed=bench';

function gzippedScripts(paths: readonly string[]): number {
  const scripts = paths.filter((path) => path.endsWith('.js'));
  return scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web/${path}`)).length, 0);
}

/** Counts what comes later too: the worker that saves, and the synthesiser that the first key fetches. */
async function scriptBytes(page: Page): Promise<number> {
  const paths = new Set<string>();
  page.context().on('request', (request) => {
    // The service worker copies the whole site in the background, and no game waits for it.
    if (!request.serviceWorker()) paths.add(new URL(request.url()).pathname);
  });
  await page.goto(ADDRESS);
  await untilPlayable(page);
  await page.keyboard.press('ArrowRight');
  await page.waitForTimeout(2000);
  await page.close();
  return gzippedScripts([...paths]);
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
      {
        name: 'All script, as kept for offline play, gzipped',
        value: gzippedScripts(readdirSync('dist/web', { recursive: true, encoding: 'utf8' })) / 1000,
        unit: 'kB',
      },
      { name: 'Navigation to playable', value: await timeToPlay(ADDRESS), unit: 'ms', target: 500 },
      { name: 'Navigation to playable in new Hills', value: await timeToPlay(`${ADDRESS}&place=hills`), unit: 'ms' },
    ];
  });
}
