import { inPlace } from '../adventure/staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { holdTime } from './held-time.ts';
import { expect, test } from './page.ts';

const button = (page, name) => page.getByRole('button', { name });

test.beforeEach(({ page }) => holdTime(page));

test('a word that is spelt by chance wakes, shows over the world, and is collected by the codex', async ({ page }) => {
  const game = inPlace('hills', { letters: 'VE' });
  game.hero.found = 'VESX';
  await continueRun(page, game.run);
  await page.keyboard.press('KeyK');
  await button(page, /^X: /).click();
  await expect(page.getByText('Spells a word that you have not learnt.')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(button(page, /VEX\s*Awake/)).toBeVisible();
  await button(page, /^S: /).click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('All 3 slots are full. Unbind a letter first.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, /^Letters/)).toContainText('VEX');
  expect((await peek(page)).hero.letters).toBe('VEX');

  await page.keyboard.press('Escape');
  await button(page, 'Codex').click();
  await button(page, /^Words/).click();
  const entries = page.getByRole('navigation', { name: 'Entries' });
  await expect(entries.getByRole('button', { name: 'VEX' })).toBeVisible();
  await expect(entries.getByRole('button', { name: 'A__' })).toBeVisible();
});
