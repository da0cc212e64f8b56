import { noteDeed } from '../../src/games/adventure/engine/quests/deeds.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { expect, test } from './page.ts';

test('the ending turns its pages, skips to the figures, and gives way to free play', async ({ page }) => {
  const game = inPlace('void');
  game.hero.tribe = 'fire';
  noteDeed(game.hero, 'beat:whole-alphabet');
  await continueRun(page, game.run);
  const ending = page.getByRole('dialog', { name: 'Ending' });
  await expect(ending).toContainText('all twenty-six fly home');
  await page.keyboard.press('Enter');
  await expect(ending).toContainText('The Fire tribe burns your name');
  await page.keyboard.press('Escape');
  await expect(ending).toContainText('Difficulty Normal');
  await page.keyboard.press('Enter');
  await expect(ending).toBeHidden();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(async () => (await peek(page)).hero.x).toBe(game.hero.x - 1);
});

test('a lost letter is hidden from the eye, and still read aloud', async ({ page }) => {
  const game = inPlace('void').talkTo('proofreader');
  await continueRun(page, game.run);
  await expect(page.locator('.dialog .lost-letter').first()).toHaveCSS('color', 'rgba(0, 0, 0, 0)');
  expect(await page.locator('.dialog-speech').ariaSnapshot()).toContain(game.view().dialog.lines[0]);
});

test('the difficulty is chosen with the hero, and kept', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Adventure' }).first().click();
  const dial = page.getByRole('button', { name: /^Difficulty/ });
  for (const next of ['hard', 'easy']) {
    await dial.press('Enter');
    await expect(dial).toHaveAccessibleName(`Difficulty: ${next}`);
  }
  await page.getByRole('button', { name: /^Set out/ }).click();
  expect((await peek(page)).difficulty).toBe('easy');
});
