// One person plays each mode against bots, by the pointer and the prompts alone. These take minutes.
import { button, host, inPlace } from '../browser/online-page.ts';
import { expect, shoot, test } from '../browser/page.ts';

async function start(page, mode, bots, name) {
  await page.goto('/?online');
  await host(page, mode);
  for (let bot = 0; bot < bots; bot++) await button(page, 'Add a bot').click();
  await page.keyboard.press('Escape');
  await shoot(page, `${name}-camp`);
  await page.keyboard.press('KeyR');
  await button(page, /^Start/).click();
}

/** Takes a picture every so many seconds. */
async function follow(page, name, { seconds, every, keys }) {
  const began = Date.now();
  for (let shots = 0; Date.now() < began + seconds * 1000;) {
    if (await page.getByRole('dialog').count()) {
      await shoot(page, `${name}-dialog`);
      if (await button(page, /lobby/i).count()) return;
      await page.keyboard.press('Enter');
      await page.keyboard.press('Escape');
    }
    await page.keyboard.press('KeyG');
    await page.waitForTimeout(1100);
    for (const key of keys) await page.keyboard.press(key);
    if (Date.now() >= began + shots * every * 1000) await shoot(page, `${name}-${shots++}`);
  }
}

test('Free for all', async ({ page }) => {
  test.setTimeout(400_000);
  await start(page, 'Free for all', 7, 'free-for-all');
  await inPlace(page, 'Last Hills');
  await follow(page, 'free-for-all', { seconds: 240, every: 24, keys: ['Space'] });
  await expect(page.getByRole('list', { name: 'Standings' })).toBeVisible();
});

test('Tribes', async ({ page }) => {
  test.setTimeout(450_000);
  await start(page, 'Tribes', 5, 'tribes');
  await inPlace(page, 'War Lands');
  await follow(page, 'tribes', { seconds: 290, every: 24, keys: ['KeyE'] });
  await expect(page.getByRole('status').filter({ hasText: /War|You rise/ })).toBeVisible();
});

test('Groups', async ({ page }) => {
  test.setTimeout(400_000);
  await start(page, 'Groups', 2, 'groups');
  await follow(page, 'groups', { seconds: 200, every: 12, keys: ['Space', 'Space'] });
  await expect(page.getByRole('list', { name: 'Standings' })).toContainText('slain');
});
