import { loadRun } from '../../src/apps/library/index.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { GROWTH_TICKS, RIPE } from '../../src/games/adventure/engine/crafts/farming.ts';
import { held } from '../../src/games/adventure/engine/items/ledger.ts';
import { weapon } from '../../src/games/adventure/testing/scenario.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueRun, latestSave, peek } from './adventure-page.ts';
import { holdTime } from './held-time.ts';
import { passTicks, twinOf } from './lockstep.ts';
import { expect, test } from './page.ts';

test.beforeEach(({ page }) => holdTime(page));

/** Presses a key, and lets what it began come to its end. */
async function act(page, key, ticks = 12) {
  await page.keyboard.press(key);
  await passTicks(page, ticks);
}

test('a recipe is crafted, and then says what it lacks', async ({ page }) => {
  await continueRun(page, inTheHills({ items: { iron: 5 } }).run);
  await page.keyboard.press('KeyC');
  await expect(page.locator(':focus')).toContainText(/Iron.*5\/5.*Ready/);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Made: Iron');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('You need 5 more Iron');
  const { hero } = await peek(page);
  expect([hero.worn.weapon.item, held(hero, 'iron')]).toEqual(['iron-weapon', 0]);
});

test('the bag marks the gear that is better than what is worn', async ({ page }) => {
  const game = inTheHills();
  game.hero.worn.weapon = weapon('Sword', { material: 'iron', damage: 3 });
  game.hero.bag = [weapon('Sword'), weapon('Sword', { material: 'gold', damage: 5 })];
  await continueRun(page, game.run);
  await page.keyboard.press('KeyI');
  await expect(page.getByRole('button', { name: 'Plain Sword', exact: true })).toHaveText(['', '▲']);
});

test('a berry is planted, watered from the well, and harvested as a bundle', async ({ page }) => {
  const game = inTheHills({ items: { 'single-berry': 1, bucket: 1 } });
  const { x, y } = game.find('farm');
  // The well and the brown soil are on one side of the farm's path, which differs from seed to seed.
  const side = game.stage.sceneryAt({ x: x + 2, y: y - 4 }).id === 'well' ? 1 : -1;
  const [toSide, toPath] = side > 0 ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight'];
  await continueRun(page, game.stand({ x, y: y - 4 }).run);
  for (const key of [toSide, 'KeyE', toPath, 'ArrowDown', 'ArrowDown', 'ArrowDown', toSide]) await act(page, key);
  await act(page, 'KeyE');
  await act(page, 'KeyE');
  await expect.poll(async () => (await peek(page)).props.find(({ crop }) => crop)?.isOpen).toBe(true);

  // The minute of growth passes outside the page, which would draw every frame of it.
  const later = loadRun(await latestSave(page));
  later.tick(RIPE * GROWTH_TICKS);
  await continueRun(page, later);
  await act(page, 'KeyE', 30);
  await act(page, toSide, 30);
  await expect.poll(async () => held((await peek(page)).hero, 'berry')).toBe(1);
});

test('a line pulled too soon loses its worm, and one pulled on the bite lands a catch', async ({ page }) => {
  const game = inTheHills({ items: { rod: 1, worm: 2 } }).faceBubbles();
  await continueRun(page, game.run);
  await act(page, 'KeyE');
  await act(page, 'KeyE');
  await expect(page.getByRole('log')).toContainText('Too soon');

  await act(page, 'KeyE');
  const twin = await twinOf(page);
  let wait = 0;
  for (; !twin.glance().hero.line.isBiting; wait++) twin.tick();
  await passTicks(page, wait + 5);
  // A golden fish takes several pulls.
  do await act(page, 'KeyE', 5);
  while ((await peek(page)).hero.line);
  await passTicks(page, 40);
  const { hero } = await peek(page);
  expect(held(hero, 'worm')).toBe(0);
  expect(CONTENT.fishing.catches.filter(({ item }) => held(hero, item) > 0)).toHaveLength(1);
});
