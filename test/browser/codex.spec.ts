import { codex } from '../../src/codex/codex.ts';
import { expect, test } from './page.ts';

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
