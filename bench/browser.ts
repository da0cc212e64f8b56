import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { chromium, type CDPSession, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { unseal } from '../src/core/run/unseal.ts';
import { adventure } from '../src/games/adventure/adventure.ts';
import type { World } from '../src/games/adventure/engine/world/world.ts';

/** Serves the built game on loopback. Each page that `measure` opens has an empty cache and empty storage. */
export async function inChromium<T>(measure: (newPage: () => Promise<Page>, url: string) => Promise<T>): Promise<T> {
  const browser = await chromium.launch(launchOptions());
  const server = spawn(
    process.execPath,
    [
      'dist/node/cli.js',
      'serve',
      '--port',
      '0',
      '--data',
      'test-results/bench',
      '--per-address',
      '1000',
      '--log-level',
      'warn',
    ],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  // A player's device does not run the server, so here it must not keep the page waiting for a core.
  setPriority(server.pid!, constants.priority.PRIORITY_LOW);
  try {
    const baseURL = /http:\/\/127\.0\.0\.1:\d+/.exec(String(await once(server.stdout, 'data')))![0];
    console.error(`  in Chromium ${browser.version()}, headless, with no GPU`);
    return await measure(() => browser.newPage({ baseURL, viewport: { width: 1280, height: 720 } }), baseURL);
  } finally {
    server.kill();
    await browser.close();
  }
}

/** Makes a page's processor four times as slow, as a cheap phone's is. */
export async function slowProcessor(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return devtools;
}

/** Resolves to the milliseconds from navigation. */
export async function untilPlayable(page: Page): Promise<number> {
  const mark = await page.waitForFunction(() => performance.getEntriesByName('playable')[0]?.toJSON() as unknown);
  return ((await mark.jsonValue()) as PerformanceEntry).startTime;
}

/** Imports a save, and plays on from it, so that autosave is on. */
export async function resume(page: Page, file: Uint8Array): Promise<void> {
  await page.goto('/');
  await page.getByRole('button', { name: 'Saves' }).click();
  const upload = { name: 'bench.glyphsave', mimeType: 'application/octet-stream', buffer: Buffer.from(file) };
  await page.locator('input[type=file]').setInputFiles(upload);
  await page.getByText(unseal(file).summary.title).first().waitFor();
  await page.goto('/');
  await page.getByRole('button', { name: 'Continue' }).click();
  await untilPlayable(page);
}

/** Pauses, and reads the game from an exported save. */
export async function exportWorld(page: Page): Promise<World> {
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Export a save' }).click(),
  ]);
  return adventure.restore(unseal(new Uint8Array(await readFile(await download.path()))).chunks);
}
