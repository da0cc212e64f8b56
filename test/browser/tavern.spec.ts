import { loadRun } from '../../src/apps/library/index.ts';
import { adviseValorMove } from '../../src/games/legends/bot/valor.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueRun, latestSave, peek } from './adventure-page.ts';
import { button, dialog, hand } from './cards.ts';
import { expect, test } from './page.ts';
import { drum } from './screens/hands.ts';

async function expectInTavern(page) {
  await expect(page.getByRole('img', { name: 'Hills' })).toBeVisible();
  await expect.poll(async () => (await peek(page)).region).toBe('The Missing Vowel');
}

test("the Bard's gig goes on after Save and quit, and is left without a prize", async ({ page }) => {
  await continueRun(page, inTheHills().face('bard').run);
  await page.keyboard.press('KeyE');
  await expect(button(page, 'Play a gig')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(hand(page).first()).toBeFocused();
  const cards = await hand(page).allTextContents();
  await expect.poll(async () => (await peek(page)).fight?.hand.length).toBe(cards.length);

  await page.keyboard.press('Escape');
  await button(page, 'Save and quit').click();
  await button(page, 'Continue').click();
  await expect(hand(page)).toHaveText(cards);
  await page.keyboard.press('Escape');
  await button(page, 'Back to the tavern').click();
  await dialog(page, 'Leave the gig?').getByRole('button', { name: 'Back to the tavern' }).focus();
  // In the world, a second Enter would talk to the Bard again.
  await drum(page, 'Enter', 3);
  await expectInTavern(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await peek(page)).hero.worn.ring).toBeUndefined();
});

test('a match at the war table is opened, and won for its prize', async ({ page }) => {
  await continueRun(page, inTheHills().face('war-table').run);
  await page.keyboard.press('KeyE');
  await button(page, 'Legends of Valor').click();
  await expect(page.getByRole('navigation', { name: 'Actions' })).toBeVisible();
  await expect.poll(async () => (await peek(page)).game).toBe('valor');

  const run = loadRun(await latestSave(page));
  let before;
  while (run.glance().outcome === 'playing') {
    before = run.save({ compress: false });
    run.send(adviseValorMove(run.glance()));
  }
  expect(run.glance().outcome).toBe('won');
  await continueRun(page, loadRun(before));
  // The first press shows the hint, and the second makes its move.
  for (const key of ['KeyH', 'KeyH']) await page.keyboard.press(key);
  await button(page, 'Back to the tavern').click();
  await expect(page.getByRole('log')).toContainText('Fire ring');
  await expectInTavern(page);
  expect((await peek(page)).hero.worn.ring.item).toBe('fire-ring');
});
