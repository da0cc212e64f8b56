import { codex } from '../../src/apps/codex/codex.ts';
import { expect, shoot, test } from './page.ts';

const entries = codex();

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Codex' }).click();
  await page.getByRole('dialog', { name: 'Codex' }).waitFor();
});

test('the keys browse shelves and entries', async ({ page }) => {
  const heading = page.getByRole('article').getByRole('heading').first();
  const first = await heading.textContent();
  await page.keyboard.press('ArrowDown');
  await expect(heading).not.toHaveText(first);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  const second = page.getByRole('navigation', { name: 'Entries' }).getByRole('button').nth(1);
  await expect(second).toBeFocused();
  await expect(heading).toHaveText(await second.textContent());
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'Codex' })).toBeFocused();
});

test('an entry has a large picture that moves, and rows have small ones once they are in sight', async ({ page }) => {
  const large = page.getByRole('img', { name: 'A picture of Scout' }).locator('canvas');
  const pixels = () => large.evaluate((canvas) => canvas.toDataURL());
  const first = await pixels();
  await expect.poll(pixels, { intervals: [70] }).not.toBe(first);
  await shoot(page);

  await page.getByRole('button', { name: 'Items' }).first().click();
  const rows = page.getByRole('navigation', { name: 'Entries' }).getByRole('button');
  await expect(rows.first().locator('canvas')).toBeVisible();
  await expect(rows.last().locator('canvas')).toHaveCount(0);
  await rows.last().scrollIntoViewIfNeeded();
  await expect(rows.last().locator('canvas')).toBeVisible();
});

test('an upright phone goes from shelves to entries to pages, and back to where it was', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const press = (name) => page.getByRole('button', { name }).first().click();
  for (const name of ['Bosses', 'Serpent', 'Next']) await press(name);
  const next = entries[entries.findIndex(({ kind, id }) => kind === 'boss' && id === 'serpent') + 1];
  await expect(page.getByRole('article').getByRole('heading').first()).toHaveText(next.name);
  await press('Back');
  await expect(page.getByRole('button', { name: next.name })).toBeFocused();
  await press('Back');
  await expect(page.getByRole('button', { name: 'Bosses' }).first()).toBeFocused();
});

test('a search finds a place, and its link starts a practice run there', async ({ page }) => {
  const hills = entries.find(({ kind, id }) => kind === 'place' && id === 'hills');
  await page.keyboard.press('Slash');
  await page.keyboard.type('xyzzy was sad');
  await expect(page.getByRole('textbox')).toHaveValue('xyzzy was sad');
  await expect(page.getByRole('article')).toContainText('Nothing matches');

  await page.getByRole('textbox').fill(hills.name);
  await expect(page.getByRole('article')).toContainText(hills.text);
  for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key);
  await expect(page.getByRole('link')).toHaveAttribute('href', '?game=adventure&place=hills');
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
});
