// test/saves/README.md tells how this storage was made.
import { readFileSync } from 'node:fs';
import { button } from './cards.ts';
import { expect, test } from './page.ts';

const STORED = JSON.parse(readFileSync('test/saves/format-1/page.json', 'utf8'));

test.use({
  storageState: ({ baseURL }, use) => use({ cookies: [], origins: [{ ...STORED.origins[0], origin: baseURL }] }),
});

test.beforeEach(({ page }) => page.goto('/'));

test('the settings of format 1 hold', async ({ page }) => {
  await button(page, 'Settings').click();
  const dial = (name) => page.getByRole('slider', { name, exact: true });
  const words = { Sound: 'Off', View: 'Wide', Motion: 'Reduced', Colours: 'Red-green', Speed: '75%', Narration: 'On' };
  for (const [name, word] of Object.entries(words)) await expect(dial(name)).toHaveAttribute('aria-valuetext', word);
  await expect(dial('Effects')).toHaveAttribute('aria-valuenow', '8');
  await expect(dial('Music')).toHaveAttribute('aria-valuenow', '4');
});

test('the slots of format 1 are listed, and the last plays on with its own keys', async ({ page }) => {
  await button(page, 'Saves').click();
  await expect(page.locator('.save-row')).toContainText(['Wren, level 1', "Brannock's party", 'Pip, lute']);
  await page.goto('/');
  await button(page, 'Continue').click();
  await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
  await page.keyboard.press('KeyJ');
  await expect(page.getByRole('dialog', { name: 'Bag' })).toBeVisible();
});

test("Delve's history of format 1 is whole", async ({ page }) => {
  await page.getByRole('button', { name: 'Delve' }).last().click();
  await button(page, 'History').click();
  const history = page.getByRole('dialog', { name: 'History' });
  for (const text of ['1 won of 2', '7440', 'Slain by the Gravehound', '630'])
    await expect(history).toContainText(text);
});

test('the Songbook of format 1 is whole, and its songs play', async ({ page }) => {
  await page.getByRole('button', { name: 'Bard of Cards' }).last().click();
  await expect(button(page, 'Continue')).toContainText('Pip, lute');
  await button(page, 'New game').click();
  await button(page, 'Songbook').click();
  const songbook = page.getByRole('dialog', { name: 'Songbook' });
  for (const text of ['1 won of 2', 'seed encore', 'trophy: Blues', 'seed flop'])
    await expect(songbook).toContainText(text);
  await button(page, /Won against/).click();
  await expect(songbook.getByRole('img', { name: /^A song of [1-9]\d+ bars$/ })).toBeVisible();
});
