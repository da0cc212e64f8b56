import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { loadRun } from '../../src/apps/library/index.ts';
import { glyphbound } from '../terminal/command.ts';
import { scratchFolder } from '../terminal/terminal.ts';
import { openGame } from './page.ts';
import { hideTab, storedSaves } from './slots.ts';

test('a fault stops the game, keeps the last good save, and gives a report that replays', async ({ page }) => {
  await openGame(page, 'game=adventure&seed=fault');
  await expect.poll(() => storedSaves(page)).not.toEqual([]);
  await page.keyboard.press('ArrowRight');
  // The handing of one frame to the worker that plots it goes wrong.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].parcel) Worker.prototype.postMessage = postMessage;
      postMessage.apply(this, args[0].parcel ? [] : args);
    };
  });
  await expect(page.getByRole('alert')).toContainText('last good save is kept');
  const kept = await storedSaves(page);
  await hideTab(page);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a report' }).click();
  const [report, after] = ['report.json', 'after.glyphsave'].map((name) => join(scratchFolder(), name));
  writeFileSync(report, readFileSync(await (await download).path()));
  expect(glyphbound(['replay', report, '--save', after]).stdout).toMatch(/Reported: TypeError.*postMessage/);
  expect(loadRun(readFileSync(after)).view().hero.x).toBe(28);
  expect(await storedSaves(page)).toEqual(kept);

  await page.getByRole('button', { name: 'Back to the title' }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('img', { name: 'The Glade' })).toBeVisible();
});
