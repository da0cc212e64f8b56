import { readFileSync } from 'node:fs';
import { GAME_IDS } from '../../src/core/game.ts';
import { inDelve } from '../adventure/delve-staging.ts';
import { recorded } from '../replays.ts';
import { continueRun } from './adventure-page.ts';
import { expect, test } from './page.ts';
import { dropOnTitle } from './replay-page.ts';
import { storedSaves } from './slots.ts';

const button = (page, name) => page.getByRole('dialog', { name: 'Replay' }).getByRole('button', { name, exact: true });
const position = (page) => page.getByRole('progressbar', { name: 'Position' });

for (const game of GAME_IDS)
  test(`a replay of ${game}, recorded in Node, plays to the same hash in the page, and stores nothing`, async ({
    page,
  }) => {
    const { run, file } = recorded(game, ['adventure', 'delve'].includes(game) ? 2500 : 60);
    await dropOnTitle(page, file);
    await button(page, 'Pause').click();
    await button(page, 'Skip on').click();
    await page.keyboard.press('Home');
    await expect(position(page)).toHaveText(/^(0:00|Move 0) /);
    await button(page, 'Skip on').click();
    await expect(position(page)).toHaveText(/^(0:10|Move 10) /);
    for (const speed of [1, 2, 4, 8]) await button(page, `Speed x${speed}`).click();
    await button(page, 'Play').click();
    await expect(page.locator('.replay-bar')).toHaveAttribute('data-hash', run.hash(), { timeout: 60_000 });
    await button(page, 'Close').click();
    await expect(page.getByRole('button', { name: 'Online' })).toBeVisible();
    expect(await storedSaves(page)).toEqual([]);
  });

test('the last screen of a run keeps its replay, and a file that is none is explained', async ({ page }) => {
  const game = inDelve();
  await continueRun(page, game.slay([game.hero]).run);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Keep the replay' }).click();
  await dropOnTitle(page, readFileSync(await (await download).path()));
  await expect(position(page)).toBeVisible();
  await dropOnTitle(page, game.run.save());
  await expect(page.getByText('This file is a save, and not a replay.')).toBeVisible();
});
