import type { Page } from '@playwright/test';
import { inChromium } from './browser.ts';
import { median, type Row } from './row.ts';

const LATE_GAME = 'test/saves/format-1/story-ending.glyphsave';
/** Long enough for what a screen goes on doing after it shows: portraits, and a check of the save in focus. */
const SETTLE_MS = 1500;

async function importGames(page: Page, count: number): Promise<void> {
  await page.goto('/');
  await page.getByRole('button', { name: 'Saves' }).click();
  await page.locator('input[type=file]').setInputFiles(Array<string>(count).fill(LATE_GAME));
  await page.getByText(`${count} in this browser`).waitFor({ timeout: 300_000 });
}

/** In milliseconds: from the press to the frame that shows the list, and all the main thread's work until it settles. */
async function openSaves(page: Page): Promise<{ shown: number; work: number }> {
  await page.goto('/');
  await page.waitForTimeout(SETTLE_MS);
  const client = await page.context().newCDPSession(page);
  await client.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async (): Promise<number> =>
    (await client.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  const before = await worked();
  const shown = await page.getByRole('button', { name: 'Saves' }).evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('.save-row')) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  });
  await page.waitForTimeout(SETTLE_MS);
  return { shown, work: (await worked()) - before };
}

export function benchSlots(): Promise<Row[]> {
  return inChromium(async (newPage) => {
    const rows: Row[] = [];
    for (const count of [2, 200]) {
      const page = await newPage();
      await importGames(page, count);
      const visits = [];
      while (visits.length < 7) visits.push(await openSaves(page));
      await page.close();
      const name = `Saves with ${count} late games`;
      rows.push(
        { name: `${name}: shown after`, value: median(visits.map(({ shown }) => shown)), unit: 'ms', target: 100 },
        { name: `${name}: main thread`, value: median(visits.map(({ work }) => work)), unit: 'ms' },
      );
    }
    return rows;
  });
}
