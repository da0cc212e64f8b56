// The rules of "one gesture, one choice", each in a case where breaking it would cost the player something.
import { weapon } from '../../src/games/adventure/testing/outfit.ts';
import { inPlace, inTheHills } from '../adventure/staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { PHONE, finger, plugIn } from './devices.ts';
import { expect, openGame, test } from './page.ts';
import { settled } from './patience.ts';
import { click, drum, tap, travelTo } from './screens/hands.ts';

const button = (page, name) => page.getByRole('button', { name });
const screen = (page, name) => page.getByRole('dialog', { name });
const bagOf = async (page) => (await peek(page)).hero.bag.map(({ item, count }) => `${count} ${item}`);
const stocked = () => inTheHills({ items: { iron: 1, gold: 1, apple: 9, stick: 40, coin: 400 } });

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
  test.describe(`on a phone ${viewport.width} wide`, () => {
    test.use({ ...PHONE, viewport });

    test('a tap on Use, quick or slow, opens a dialog that waits', async ({ page }) => {
      await continueRun(page, stocked().face('smith').run);
      await tap(page.locator('[data-code=KeyE]'));
      await settled(page);
      await expect(screen(page, 'Smith')).toContainText('Five iron');
      await tap(button(page, /^Leave/));

      const [touch, { x, y }] = [await finger(page), await page.locator('[data-code=KeyE]').boundingBox()];
      await touch.down(x + 30, y + 30);
      await expect(screen(page, 'Smith')).toBeVisible();
      await settled(page);
      await touch.up();
      await settled(page);
      await expect(screen(page, 'Smith')).toContainText('Five iron');
      expect((await peek(page)).hero.purse.coin).toBe(400);
    });

    test("a finger on the stick's arrow walks that way, and a long touch elsewhere only inspects", async ({ page }) => {
      await openGame(page, 'game=adventure&seed=keys');
      const [touch, { hero }] = [await finger(page), await peek(page)];
      await touch.down(viewport.width / 2 + 60, viewport.height / 2 - 40);
      await expect(page.getByRole('log')).not.toBeEmpty();
      await touch.up();
      const { x, y, width, height } = await page.locator('.stick').boundingBox();
      await touch.down(x + width - 12, y + height / 2);
      await expect.poll(async () => (await peek(page)).hero.x).toBeGreaterThan(hero.x + 1);
      await touch.up();
      expect((await peek(page)).hero.y).toBe(hero.y);
    });

    test('a villager names no key to a finger', async ({ page }) => {
      await continueRun(page, inTheHills().face('smith').run);
      await tap(page.locator('[data-code=KeyE]'));
      await expect(screen(page, 'Smith')).toContainText('Craft it yourself, or pay');
    });
  });
}

test('the way to Craft, Drop or Set out changes nothing that they act on', async ({ page }) => {
  await continueRun(page, stocked().run);
  await page.keyboard.press('KeyC');
  await click(button(page, /^Wood /).first());
  const before = await bagOf(page);
  await travelTo(page.locator('.recipe').nth(3));
  await click(button(page, /^Craft/));
  await expect(page.getByRole('alert')).toHaveText('Made: Wood');
  expect(await bagOf(page)).toEqual([...before.map((held) => held.replace('40 stick', '30 stick')), '1 wood']);

  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyI');
  await click(button(page, /^Iron/));
  await travelTo(button(page, /^Gold/));
  await expect(page.locator('.inspector')).toContainText('Gold');
  await click(button(page, 'Drop'));
  expect((await bagOf(page)).filter((held) => /iron|gold/.test(held))).toEqual(['1 gold']);

  await page.goto('/');
  // If storage answers late, Continue moves every row from under the mouse.
  await expect(button(page, 'Continue')).toBeVisible();
  await click(button(page, /^Adventure/));
  await click(button(page, /^Knight/), 2);
  await travelTo(button(page, /^Hunter/));
  await expect(button(page, 'Set out as Knight')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(button(page, /^Knight/)).toBeFocused();
});

test('a double click makes one thing, and a second click that is meant makes another', async ({ page }) => {
  await continueRun(page, stocked().run);
  await page.keyboard.press('KeyC');
  const wood = button(page, /^Wood /).first();
  await click(wood, 3);
  expect(await bagOf(page)).toContain('30 stick');
  await click(wood);
  expect(await bagOf(page)).toContain('20 stick');
});

test('a right click inspects a stack', async ({ page }) => {
  await continueRun(page, stocked().run);
  const before = await bagOf(page);
  await page.keyboard.press('KeyI');
  await button(page, /^Gold/).click({ button: 'right' });
  await page.mouse.move(0, 0);
  await expect(page.locator('.inspector')).toContainText('Gold');
  expect(await bagOf(page)).toEqual(before);
});

test('a new screen outlasts a drumming key or button, and one that was asked for is quick to use', async ({ page }) => {
  await continueRun(page, inPlace('aether').face('oracle').run);
  await drum(page, 'KeyE', 6);
  await expect(button(page, 'No, go back')).toBeHidden();
  await page.keyboard.press('Escape');
  const pad = await plugIn(page);
  await settled(page);
  await pad.hurry('A', 'A', 'A');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(button(page, 'No, go back')).toBeHidden();

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  for (const key of ['ArrowDown', 'Enter']) await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
  await expect(screen(page, 'Bag')).toBeVisible();
});

test("binding Attack to X leaves the bag's keys alone", async ({ page }) => {
  await continueRun(page, inTheHills({ bag: [weapon('Axe', { damage: 7 })], items: {} }).run);
  await page.keyboard.press('Escape');
  for (const name of ['Settings', 'Controls', 'Attack: key Space']) await button(page, name).click();
  await page.keyboard.press('KeyX');
  await button(page, 'Cast: key F').click();
  await page.keyboard.press('ShiftLeft');
  await expect(button(page, 'Cast: key Shift')).toBeVisible();
  for (const key of ['Escape', 'Escape', 'Escape', 'KeyI']) await page.keyboard.press(key);
  await button(page, /Axe/).focus();
  await expect(button(page, 'X Drop')).toBeVisible();
  await page.keyboard.press('Space');
  const { hero } = await peek(page);
  expect(hero.worn.weapon.gear.type).toBe('Axe');
  await page.keyboard.press('KeyX');
  expect((await peek(page)).hero.bag).toHaveLength(hero.bag.length - 1);
});

test('prompts learn a French keyboard from one key, and remember it', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await openGame(page, 'game=adventure&seed=keys');
  const client = await page.context().newCDPSession(page);
  const type = async (code, key) => {
    await settled(page);
    for (const type of ['keyDown', 'keyUp']) await client.send('Input.dispatchKeyEvent', { type, code, key });
  };
  // The key marked M is where an English keyboard has its semicolon.
  await type('Semicolon', 'm');
  await expect(page.getByRole('log')).toContainText('You have no map');
  const capOf = (action) => page.locator('.controls > div', { hasText: action }).locator('kbd');
  await page.keyboard.press('Escape');
  await expect(capOf('Use your active')).toHaveText('A');
  await openGame(page, 'game=adventure&seed=keys');
  await page.keyboard.press('Escape');
  await expect(capOf('Use your active')).toHaveText('A');
  await type('KeyQ', 'q');
  await expect(capOf('Use your active')).toHaveText('Q');
});

test('a pad of an unknown kind, with an axis at rest at its end, moves nothing', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, /^Adventure/)).toBeFocused();
  await settled(page);
  await page.evaluate(async () => {
    navigator.getGamepads = () => [{ mapping: '', buttons: [], axes: [0, -1] }];
    dispatchEvent(new Event('gamepadconnected'));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(button(page, /^Adventure/)).toBeFocused();
});

test('text grows with the window, with the zoom of the browser, and with its setting', async ({ page }) => {
  const client = await page.context().newCDPSession(page);
  const show = (width, height, deviceScaleFactor) =>
    client.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
  const line = expect.poll(() =>
    page.evaluate(() => Math.round(parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio)),
  );
  await page.goto('/');
  await line.toBe(16);
  await show(1920, 1080, 1);
  await line.toBe(24);
  await show(1536, 864, 1.25);
  await line.toBe(32);
  await page.reload();
  await line.toBe(32);
  await show(1920, 1080, 1);
  await line.toBe(24);
  await button(page, 'Settings').press('Enter');
  await page.getByRole('slider', { name: 'Text' }).press('ArrowRight');
  await line.toBe(32);
});
