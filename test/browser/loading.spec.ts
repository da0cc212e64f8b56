import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from '@playwright/test';
import { peek, pilot } from './adventure-page.ts';
import { expect, openGame } from './page.ts';

for (const [place, budget] of Object.entries({ intro: 170_000, hills: 230_000 })) {
  test(`no more than ${budget} bytes of script come before the ${place} can be played`, async ({ page }) => {
    await openGame(page, place === 'intro' ? 'game=adventure' : `game=adventure&place=${place}`);
    const paths = await page.evaluate(() => {
      const [playable] = performance.getEntriesByName('playable');
      const awaited = performance
        .getEntriesByType('resource')
        .filter(({ responseEnd }) => responseEnd <= playable.startTime);
      return awaited.map(({ name }) => new URL(name).pathname).filter((path) => path.endsWith('.js'));
    });
    const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web${path}`)).length, 0);
    expect(bytes).toBeGreaterThan(budget / 2);
    expect(bytes, paths.join(' ')).toBeLessThanOrEqual(budget);
  });
}

test('a chapter that cannot be downloaded is explained, tried again, and costs no progress', async ({ page }) => {
  await page.route('**/assets/hills-*.js', (route) => route.abort());
  await openGame(page, 'game=adventure&seed=offline');
  const alarm = page.getByRole('alert').filter({ hasText: 'could not be downloaded' });
  await expect(alarm).toBeVisible();
  await pilot(page, ({ hero }) => hero.worn.weapon !== undefined);

  const download = page.waitForResponse(/assets\/hills-/);
  await page.unrouteAll();
  await download;
  await expect(alarm).toBeHidden();
  expect((await peek(page)).hero.worn.weapon).toBeDefined();
});

test('a screen that cannot be downloaded says so, and opens at the next try', async ({ page }) => {
  await page.route('**/assets/screens-*.js', (route) => route.abort());
  await openGame(page, 'game=adventure&seed=offline');
  await page.keyboard.press('KeyI');
  await expect(page.getByText('This screen could not be downloaded')).toBeVisible();
  await page.unrouteAll();
  await page.waitForTimeout(600);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('dialog', { name: 'Bag' })).toBeVisible();
});
