import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { inTheHills } from '../adventure/staging.ts';
import { ARROWS, continueRun, peek } from './adventure-page.ts';
import { PHONE } from './devices.ts';
import { holdTime } from './held-time.ts';
import { passTicks } from './lockstep.ts';
import { expect, test } from './page.ts';

const screen = (page, name) => page.getByRole('dialog', { name, exact: true });
const button = (page, name) => page.getByRole('button', { name });

test.beforeEach(({ page }) => holdTime(page));

test('a ware is bought by keyboard until the coins run out, and sold back by mouse', async ({ page }) => {
  await continueRun(page, inTheHills({ items: { coin: 25 } }).face('trader').run);
  await page.keyboard.press('KeyE');
  const iron = button(page, /^Iron/);
  for (let row = 0; row < 3; row++) await page.keyboard.press('ArrowDown');
  await expect(iron).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(iron).toContainText('15 more');
  await page.keyboard.press('Enter');
  const { hero } = await peek(page);
  expect(hero.purse.coin).toBe(5);
  expect(hero.bag).toContainEqual({ item: 'iron', count: 1 });

  await button(page, 'Sell something').click();
  const places = () =>
    page.locator('.dialog-options .choice').evaluateAll((rows) => rows.map(({ offsetTop }) => offsetTop));
  await expect(button(page, 'Sell Iron')).toBeVisible();
  const before = await places();
  await button(page, 'Sell Iron').click();
  await expect(button(page, 'Sell Iron')).toContainText('Sold.');
  expect(await places()).toEqual(before);
  await button(page, 'Leave').click();
  await expect(screen(page, 'Trader')).toBeHidden();
  expect((await peek(page)).hero.purse.coin).toBeGreaterThan(5);
});

test('a quest is accepted, listed, handed in and paid', async ({ page }) => {
  const game = inTheHills({ items: { fish: 5 } }).face('cook');
  await continueRun(page, game.run);
  await page.keyboard.press(ARROWS[game.hero.facing]);
  await expect(button(page, 'Quest: Catch of the day')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Accept')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Return to the Cook' })).toBeAttached();

  await passTicks(page, 15);
  await page.keyboard.press('KeyE');
  await expect(button(page, 'Hand in: Catch of the day')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(screen(page, 'Cook')).toContainText('Sit, eat.');
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyJ');
  await expect(screen(page, 'Quests')).toContainText('1/2 done');
  const { hero } = await peek(page);
  expect(hero.purse.coin).toBeGreaterThan(0);
  expect(hero.bag.map(({ item }) => item)).not.toContain('fish');
});

test('the mouse alone opens and closes every screen', async ({ page }) => {
  await continueRun(page, inTheHills({ items: { map: 1 } }).talkTo('druid').run);
  await screen(page, 'Druid').getByText('Esc').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const name of ['Bag', 'Crafting', 'Quests', 'Map', 'Codex', 'Settings']) {
    if (name !== 'Settings') await button(page, 'Menu').click();
    await button(page, name).click();
    await screen(page, name).getByText('Esc', { exact: true }).click();
    await expect(screen(page, name)).toBeHidden();
  }
  await button(page, /^Resume/).click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a shop says what its goods do to one who cannot pay, and closes without scrolling', async ({ page }) => {
    await continueRun(page, inTheHills().face('trader').run);
    await button(page, 'Use').tap();
    await expect(button(page, /^Magnet/).getByText(CONTENT.items.get('magnet').text.slice(0, 12))).toBeVisible();
    await button(page, 'Close').tap();
    await expect(screen(page, 'Trader')).toBeHidden();
  });
});

test('a click on the minimap opens the map, where no letter hides the hero', async ({ page }) => {
  const game = inTheHills({ items: { map: 1 } }).knowTheTown();
  const town = game
    .do({ type: 'map' })
    .view()
    .map.places.find(({ name }) => name === 'Thistlewick');
  await continueRun(page, game.do({ type: 'close' }).stand({ x: town.x, y: town.y - 8 }).run);
  await passTicks(page, 1);
  await page.mouse.click(1230, 90);
  await expect(screen(page, 'Map')).toBeVisible();
  const [frame, letter] = await Promise.all(
    ['.map-frame', '.map-name'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(letter.y).toBeGreaterThan(frame.y + (town.y * frame.width) / game.stage.zone.width);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a light bag leaves room for the gear, and a pinch on it does not zoom the page', async ({ page }) => {
    await continueRun(page, inTheHills().run);
    await page.touchscreen.tap(200, 10);
    await button(page, 'Bag').tap();
    await expect(page.locator('.bag-grid button')).toHaveCount(5);
    await expect(page.locator('.doll')).toBeInViewport({ ratio: 1 });
    const client = await page.context().newCDPSession(page);
    const spread = (type, by) =>
      client.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [-by, by].map((offset, id) => ({ id, x: 195 + offset, y: 400 })),
      });
    await spread('touchStart', 20);
    for (let by = 30; by < 150; by += 10) await spread('touchMove', by);
    await client.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});
