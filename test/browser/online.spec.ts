import { stepsBetween } from '../../src/core/grid.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { held } from '../../src/games/adventure/engine/items/ledger.ts';
import { TILE_WIDTH } from '../../src/games/adventure/scene/tile.ts';
import { Walker } from '../../src/games/adventure/bot/walker.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueRun, pressFor } from './adventure-page.ts';
import { expectAccessible } from './axe.ts';
import { evenTime } from './held-time.ts';
import {
  PASSWORD,
  button,
  delaySockets,
  host,
  inPlace,
  otherPlayer,
  overhear,
  say,
  screen,
  signUp,
  watchNames,
  expectNamed,
} from './online-page.ts';
import { expect, test } from './page.ts';

// A small window draws at half the size, which leaves the cores to the server.
const SMALL = { viewport: { width: 640, height: 360 } };
test.use(SMALL);

const spotOf = ({ view: { hero } }) => ({ x: hero.x, y: hero.y });

/** With real keys, goes for the foe nearest to the leader until `isDone`. */
async function hunt(page, heard, leader, isDone) {
  const walker = new Walker(() => undefined);
  while (!isDone()) {
    const { view } = heard;
    const { hero, zone } = leader.view;
    const [foe] = view.actors
      .filter(({ side }) => side === 'wild')
      .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
    walker.goTo(view, foe ?? (heard === leader ? { x: zone.width >> 1, y: zone.height >> 1 } : hero));
    const order = view.dialog ? { type: 'close' } : walker.next(CONTENT, view);
    if (order) await pressFor(page, view, order);
    await page.waitForTimeout(order ? 190 : 50);
  }
}

test('two players meet in the City, trade, and fight side by side in Casual, where one reloads', async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await otherPlayer(browser, SMALL);
  const [ash, wren] = [overhear(page), overhear(other)];
  await Promise.all([page, other].map(watchNames));
  const marked = '<img src=x>';
  await signUp(page, baseURL, 'Ash');
  await signUp(other, baseURL, marked);
  await page.goto('/?online');
  await other.goto(await host(page, 'City'));
  await expectNamed(other, 'Ash');

  await test.step('markup stays text, and typing moves nobody', async () => {
    const [words, spot] = ['<b>wasd</b> &amp; i', spotOf(wren)];
    await say(other, words);
    await expect(page.getByRole('log', { name: 'Chat' })).toHaveText(`${marked}: ${words}`);
    await expect(page.locator('.name-tags .placed')).toHaveText(words);
    await expectNamed(page, marked);
    await expect(page.locator('img, b')).toHaveCount(0);
    expect(spotOf(wren)).toEqual(spot);
  });

  await test.step('trade', async () => {
    const purses = () => [ash, wren].map(({ view }) => [held(view.hero, 'apple'), held(view.hero, 'coin')]);
    const [[apples, coins]] = purses();
    await other.keyboard.press('KeyR');
    await button(other, 'Trade with Ash').press('Enter');
    await expect(button(page, /would like to trade/)).toBeVisible();
    await page.keyboard.press('KeyR');
    await expect(button(page, `Trade with ${marked}`)).toBeFocused();
    await page.keyboard.press('Enter');
    await page.getByRole('region', { name: 'Your bag' }).getByRole('button', { name: /Apple/ }).press('Enter');
    await button(other, '10 more in coins').press('Enter');
    await expect(page.getByRole('region', { name: 'You get' })).toContainText('10 coins');
    await expectAccessible(page, 'Trade');
    await Promise.all([page, other].map((each) => button(each, 'Accept').click()));
    await expect(page.getByText('The trade is done.')).toBeVisible();
    await expect.poll(purses).toEqual([
      [apples - 1, coins + 10],
      [apples + 1, coins - 10],
    ]);
  });

  await test.step('fight', async () => {
    await page.keyboard.press('Escape');
    await button(page, 'Leave the room').press('Enter');
    await other.goto(await host(page, 'Casual'));
    await expectNamed(other, 'Ash');
    // Each has seen the other strike a blow that told.
    const hasSeen = (watcher, { view: { hero } }) =>
      watcher.events.some(
        ({ type, actor }, at) => type === 'swung' && actor === hero.id && watcher.events[at + 1]?.type === 'hit',
      );
    const isDone = () => hasSeen(ash, wren) && hasSeen(wren, ash);
    await Promise.all([hunt(page, ash, ash, isDone), hunt(other, wren, ash, isDone)]);
  });

  await test.step('reload', async () => {
    const { hero, zone } = wren.view;
    await other.reload();
    await inPlace(other, zone.name);
    expect(wren.view.hero.id).toBe(hero.id);
    expect(stepsBetween(wren.view.hero, hero)).toBeLessThan(4);
    expect(held(wren.view.hero, 'apple')).toBe(held(hero, 'apple'));
    await say(other, 'Back again');
    await expect(page.getByRole('log', { name: 'Chat' })).toContainText('Back again');
  });
  await other.quit();
});

/** Where a name is on each picture, in tiles from the left, from the next key until it has moved some way. */
function follow(page, name, tiles, { fromKey = false } = {}) {
  return page.evaluate(
    ([name, tiles, fromKey, width]) => {
      const path = [];
      window.followed = new Promise((resolve) => {
        const note = () => {
          path.push(window.names[name].x / width);
          if (Math.abs(path.at(-1) - path[0]) < tiles) requestAnimationFrame(note);
          else resolve(path.slice(1).map((x, at) => x - path[at]));
        };
        if (fromKey) addEventListener('keydown', note, { once: true });
        else note();
      });
    },
    [name, tiles, fromKey, TILE_WIDTH],
  );
}

test('walking is smooth at 150 ms of delay, and goes on after a drop', async ({ page, baseURL }) => {
  const heard = overhear(page);
  await watchNames(page);
  await evenTime(page);
  await delaySockets(page, 150);
  await page.goto('/?online');
  const room = new URL(await host(page, 'City')).searchParams.get('room');
  await inPlace(page, 'City');
  // The row north of the arrival is open from end to end, and a friend stands by to be measured against.
  const arrival = spotOf(heard);
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => spotOf(heard).y).toBe(arrival.y - 1);
  const connection = new Connection(baseURL);
  const { name, characters } = await connection.guest();
  const friend = await connection.join({ character: characters[0].id, room });
  await expectNamed(page, name);

  await follow(page, name, 10, { fromKey: true });
  await page.keyboard.down('ArrowLeft');
  const strides = await page.evaluate(() => window.followed);
  await page.keyboard.up('ArrowLeft');
  expect(strides[0], 'the first picture after the key').toBeGreaterThan(0);
  expect(Math.min(...strides), 'the way back').toBeGreaterThanOrEqual(0);
  expect(
    strides.filter((stride, at) => stride + strides[at + 1] === 0),
    'stalls',
  ).toEqual([]);
  const gap = async () => (await page.evaluate((name) => window.names[name].x - innerWidth / 2, name)) / TILE_WIDTH;
  await expect.poll(async () => (await gap()) - (arrival.x - spotOf(heard).x), 'the server agrees').toBe(0);

  await follow(page, name, 4);
  for (let step = 0; step < 4; step++) friend.send({ type: 'move', direction: 'west' });
  const glide = await page.evaluate(() => window.followed);
  expect(Math.max(...glide), "another's way back").toBeLessThanOrEqual(0);
  expect(glide.filter((stride) => !Number.isInteger(stride)).length, 'pictures between tiles').toBeGreaterThan(4);

  const before = spotOf(heard);
  await page.evaluate(() => window.sockets.at(-1).close());
  await expect(page.getByText('The connection is lost')).toBeVisible();
  await expect(page.getByText('The connection is lost')).toBeHidden();
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => spotOf(heard)).toEqual({ x: before.x + 1, y: before.y });
  await friend.leave();
});

test('a guest plays at once, registers with the same Scout, and is told of a second sign-in', async ({
  page,
  baseURL,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/');
  await expect(button(page, 'Online')).toBeVisible();
  expect(fetched.filter((url) => /online|api/.test(url))).toEqual([]);
  await button(page, 'Online').click();
  await expect(button(page, /^City for/)).toBeFocused();
  await expectAccessible(page, 'Lobby');
  await page.keyboard.press('Enter');
  await inPlace(page, 'City');
  await page.keyboard.press('Escape');
  await button(page, 'Leave the room').press('Enter');
  await button(page, 'Register').click();
  await page.getByLabel('Name').fill('Moss');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Level 1 Scout, chosen')).toBeVisible();
  await host(page, 'City');
  await inPlace(page, 'City');

  const elsewhere = new Connection(baseURL);
  const { characters } = await elsewhere.signIn('Moss', PASSWORD);
  const link = await elsewhere.join({ character: characters[0].id });
  await expect(screen(page, 'Replaced')).toContainText('You have signed in somewhere else.');
  await link.leave();
});

test('the grey portal leads to the City, and the adventure waits', async ({ page }) => {
  await continueRun(page, inTheHills().talkTo('city-portal').run);
  await button(page, /Go to the City/).press('Enter');
  await button(page, /^City for/).press('Enter');
  await inPlace(page, 'City');
  await page.goto('/');
  await button(page, /^Continue/).press('Enter');
  await inPlace(page, 'Hills');
  await expect(screen(page, 'The grey portal')).toBeHidden();
});
