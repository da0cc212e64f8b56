import { DELVERS } from '../../src/games/adventure/chapters/delve/bot/players.ts';
import { inDelve } from '../adventure/delve-staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { holdTime } from './held-time.ts';
import { followBot, passTicks, twinOf } from './lockstep.ts';
import { expect, test } from './page.ts';
import { DESKS, PHONES } from './screens/sizes.ts';
import { storedSaves } from './slots.ts';

test.beforeEach(({ page }) => holdTime(page));

test('the daily run is the same all day, and its gift is taken with real keys', async ({ page }) => {
  const begin = async () => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Delve' }).last().click();
    await page.getByRole('button', { name: 'Daily run' }).click();
    await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
    return twinOf(page);
  };
  const [first, twin] = [await begin(), await begin()];
  expect(twin.hash()).toBe(first.hash());
  await followBot(page, twin, ({ delve }) => delve.score.total > 0, DELVERS.best('daily'));
  expect((await peek(page)).delve.score.total).toBe(100);
});

test('a run that ends is scored, written down once, and cannot be continued', async ({ page }) => {
  const game = inDelve({ letters: 'MT' });
  game.slay([game.hero]);
  for (let opening = 0; opening < 2; opening++) {
    await continueRun(page, game.run);
    await passTicks(page, 60);
    await expect(page.getByRole('dialog', { name: 'End of the run' })).toContainText(/Score\s*200/);
    await expect.poll(() => storedSaves(page)).toEqual([]);
  }
  await expect(page.getByRole('button', { name: 'New run' })).toBeFocused();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'History' }).click();
  await expect(page.getByRole('button', { name: 'Slain by' })).toHaveCount(1);
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Delve' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeHidden();
});

test("a run's link is copied at its end, or selected where the page has no clipboard", async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const game = inDelve();
  await continueRun(page, game.slay([game.hero]).run);
  await passTicks(page, 60);
  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect(page.getByRole('button', { name: 'Link copied' })).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(Object.fromEntries(new URL(link).searchParams)).toMatchObject({ game: 'delve', seed: 'delve' });
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole('button', { name: 'Link copied' }).click();
  await expect(page.getByRole('button', { name: 'Link selected' })).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toBe(link);
});

test('what a run unlocks is named at its end, and the next sets out with it, but not the daily run', async ({
  page,
}) => {
  const game = inDelve({ floor: 3 });
  await continueRun(page, game.slay([game.hero]).run);
  await passTicks(page, 60);
  const ending = page.getByRole('dialog', { name: 'End of the run' });
  await expect(ending).toContainText('Unlocked: the letters E and B! Nearest feat: Reach the last floor (3/6)');
  await expect.poll(() => storedSaves(page)).toEqual([]);
  const setOut = async (button) => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Delve' }).last().click();
    for (const name of [/^Outfit/, /^Letter/, /^E, the Ember/]) await page.getByRole('button', { name }).click();
    for (const name of [/^Letter/, /^Outfit/]) {
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name })).toContainText('E');
    }
    await page.getByRole('button', { name: button }).click();
    await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
  };
  // Until the new run has been stored, the newest save is that of the last.
  const letters = async () => (await peek(page)).hero.letters;
  await setOut('Set out');
  await expect.poll(letters).toBe('E');
  await setOut('Daily run');
  await expect.poll(letters).toBe('');
});

test("a gift's card keeps above the middle of the window, and the gifts are below it", async ({ page }) => {
  await continueRun(page, inDelve().face('reward').run);
  const card = page.getByRole('note');
  await expect(card).toContainText('strike back');
  for (const [width, height] of [...PHONES, ...DESKS]) {
    await page.setViewportSize({ width, height });
    await passTicks(page, 2);
    const box = await card.boundingBox();
    expect(box.y + box.height, `at ${width}x${height}`).toBeLessThan(height / 2);
  }
});
