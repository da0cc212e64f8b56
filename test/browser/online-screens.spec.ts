// What the tours of the online screens cannot see: lists that the server changes, other keyboards, and a gamepad.
import { decode } from 'fast-png';
import { PHONE, plugIn } from './devices.ts';
import { button, host, inPlace, screen, signUp } from './online-page.ts';
import { companion, enrich, intercept, listRooms, longName, roomOf } from './online-staging.ts';
import { expect, test } from './page.ts';
import { settled } from './patience.ts';

const SIDEWAYS = [
  { width: 844, height: 390 },
  { width: 667, height: 375 },
  { width: 640, height: 360 },
];

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A screenshot of what is plotted, without all that lies over it. */
async function canvasOf(page) {
  await page.evaluate(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync(
      'body * { visibility: hidden } canvas[class^=display] { visibility: visible }',
    );
  });
  const png = await page.screenshot();
  await page.evaluate(() => (document.adoptedStyleSheets = []));
  return png;
}

/** The long runs of white in the lower half of a PNG file. */
function whiteBarsOf(png) {
  const { data, channels, width, height } = decode(png);
  return Array.from({ length: height }, (_, top) => top)
    .slice(height >> 1)
    .flatMap((top) => {
      const isWhite = (x) =>
        data
          .subarray((top * width + x) * channels)
          .slice(0, 3)
          .every((part) => part === 255);
      const row = Array.from({ length: width }, (_, x) => Number(isWhite(x))).join('');
      return [...row.matchAll(/1{60,}/g)].map(({ 0: run, index }) => ({
        left: index,
        right: index + run.length,
        top,
        bottom: top + 1,
      }));
    });
}

async function hostCity(page, url, name = longName('W')) {
  await enrich(await signUp(page, url, name));
  await page.goto('/?online');
  await host(page, 'City');
  await inPlace(page, 'City');
  return name;
}

async function startTrade(page, name) {
  const partner = await companion(page, longName('Maud of the '), { isRich: true });
  await partner.askToTrade(name);
  await button(page, /would like to trade/).click();
  await button(page, `Trade with ${partner.name}`).click();
  await expect(screen(page, 'Trade')).toBeVisible();
  await expect.poll(partner.trade).toBeDefined();
  return partner;
}

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: SIDEWAYS[0], deviceScaleFactor: 1 });

  test('a room that closes keeps its row in the lobby, and a new one goes last', async ({ page }) => {
    const rooms = ['Ash', 'Moss', 'Wren'].map((name) => roomOf(name, name));
    await listRooms(page, rooms);
    await page.goto('/?online');
    const rows = page.getByRole('region', { name: 'Open rooms' }).getByRole('button');
    await expect(rows).toHaveCount(3);
    const before = await boxesOf(rows);
    rooms[0] = roomOf('new', longName('W'));
    await expect(rows).toHaveText([/Ash.*It has closed/, /Moss/, /Wren/, /Www/]);
    expect((await boxesOf(rows)).slice(0, 3)).toEqual(before);
  });

  test('players who come and go move nobody in the list, and Mute keeps its target', async ({ page, baseURL }) => {
    await hostCity(page, baseURL);
    const [first, second] = [await companion(page, longName('A')), await companion(page, longName('B'))];
    await button(page, 'Room').tap();
    const controls = page.getByRole('region', { name: 'Players' }).getByRole('button');
    await controls.filter({ hasText: second.name }).tap();
    const before = await boxesOf(controls);
    await first.link.leave();
    await expect(controls.nth(1)).toContainText('Has left');
    expect(await boxesOf(controls)).toEqual(before);
    await expect(button(page, `Mute ${second.name}`)).toBeVisible();
  });

  test('held sideways, a phone shows all that a trade gives', async ({ page, baseURL }) => {
    await startTrade(page, await hostCity(page, baseURL));
    const [bag, given] = ['Your bag', 'You give'].map((name) => page.getByRole('region', { name }).getByRole('button'));
    for (let index = 0; index < 12; index++) await bag.nth(index).press('Enter');
    await expect(given).toHaveCount(12);
    for (const size of SIDEWAYS) {
      await page.setViewportSize(size);
      for (const cell of await given.all()) await expect(cell).toBeInViewport({ ratio: 1 });
    }
  });

  test('held sideways, a phone shows whole names in the list of a room', async ({ page, baseURL }) => {
    await hostCity(page, baseURL);
    const { name } = await companion(page, longName('W'));
    await button(page, 'Room').tap();
    const shown = screen(page, 'Room').getByText(name);
    for (const size of SIDEWAYS) {
      await page.setViewportSize(size);
      await expect(shown).toBeInViewport({ ratio: 1 });
      await expect.poll(() => shown.evaluate((element) => element.getClientRects().length), 'lines').toBe(1);
    }
  });

  test('held sideways, the log keeps off the stick, and a tap on a panel walks nowhere', async ({ page, baseURL }) => {
    const stage = await intercept(page);
    await signUp(page, baseURL, longName('W'));
    await page.goto('/?online');
    await host(page, 'Tribes');
    await button(page, /Add a bot/).tap();
    await button(page, /^Start/).tap();
    await expect(page.locator('.adventure-log p').nth(1)).toBeVisible();
    const [[log], [knob]] = [await boxesOf(page.locator('.adventure-log')), await boxesOf(page.locator('.stick span'))];
    expect(overlap(log, knob)).toBe(false);
    const [panel] = await boxesOf(page.locator('.stock'));
    await settled(page);
    stage.sent = '';
    await page.touchscreen.tap(panel.left + 20, panel.top + 10);
    await page.waitForTimeout(1000);
    expect(stage.sent).not.toContain('move');
    await page.touchscreen.tap(500, 250);
    await expect.poll(() => stage.sent).toContain('move');
  });

  test('held sideways, a phone keeps every button off the prompt', async ({ page, baseURL }) => {
    const stage = await intercept(page);
    const name = await hostCity(page, baseURL);
    const asker = await companion(page, longName('Maud of the '));
    // Solid letters can be found in the picture.
    const chance = { x: 0, y: 0, verb: '█'.repeat(10), name: '█'.repeat(24) };
    stage.view = (view) => ({ ...view, chance });
    await page.touchscreen.tap(400, 10);
    for (const size of SIDEWAYS) {
      await page.setViewportSize(size);
      await asker.askToTrade(name);
      await expect(button(page, /would like to trade/)).toBeVisible();
      await expect(button(page, 'Use')).toBeVisible();
      // The tap began a walk, and a hero who is between two tiles has no prompt.
      let bars;
      await expect.poll(async () => (bars = whiteBarsOf(await canvasOf(page))).length).toBeGreaterThan(10);
      const boxes = await boxesOf(page.locator('button:visible'));
      expect(boxes.filter((box) => bars.some((bar) => overlap(box, bar)))).toEqual([]);
    }
  });
});

test('an offer that is swapped while Accept is held down is not accepted', async ({ page, baseURL }) => {
  const partner = await startTrade(page, await hostCity(page, baseURL));
  const accept = button(page, 'Accept');
  const swap = async (stacks, coins) => {
    await partner.offer(stacks, coins);
    await expect(page.getByRole('region', { name: 'You get' })).toContainText(`${coins} coins`);
    await expect(accept).toBeEnabled();
  };
  const before = await accept.boundingBox();
  await swap(12, 500);
  expect(await accept.boundingBox()).toEqual(before);

  await accept.hover();
  await page.mouse.down();
  await swap(0, 2);
  await page.mouse.up();
  await expect(screen(page, 'Trade').getByRole('alert')).toContainText('changed');
  expect(partner.trade().theirs.hasAccepted).toBe(false);
  await accept.click();
  await expect.poll(() => partner.trade().theirs.hasAccepted).toBe(true);
});

test('a gamepad that presses A too often makes one hero, and deletes none', async ({ page, baseURL }) => {
  await signUp(page, baseURL, longName('Pad'));
  await page.goto('/?online');
  const pad = await plugIn(page);
  const drumOn = async (name) => {
    await button(page, name).focus();
    await settled(page);
    await pad.hurry('A', 'A', 'A');
    await settled(page);
  };
  await drumOn('New character');
  await expect(screen(page, 'New character')).toBeVisible();
  await drumOn(/^Mage/);
  await expect(button(page, /^Level 1/)).toHaveText([/Scout/, /Mage/]);
  await drumOn('Delete the Mage');
  await expect(button(page, 'Keep it')).toBeFocused();
  await pad.press('B');
  await drumOn('Host City');
  await expect(screen(page, 'Host City')).toBeVisible();
});

test('on a Dvorak keyboard, each tool opens with the key that its button names', async ({ page, baseURL }) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await hostCity(page, baseURL);
  const client = await page.context().newCDPSession(page);
  const CODES = { t: 'KeyK', y: 'KeyT', p: 'KeyR', x: 'KeyB', k: 'KeyV' };
  const pressNamed = async (tool) => {
    const key = (await button(page, tool).locator('kbd').textContent()).toLowerCase();
    await settled(page);
    for (const type of ['keyDown', 'keyUp'])
      await client.send('Input.dispatchKeyEvent', { type, key, code: CODES[key] });
    await expect(screen(page, tool)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(screen(page, tool)).toBeHidden();
    return key;
  };
  // The first press is all that tells the layout, and must work too.
  const named = [];
  for (const tool of ['Chat', 'Chat', 'Room', 'Build', 'Visit']) named.push(await pressNamed(tool));
  expect(named).toEqual(['t', 'y', 'p', 'x', 'k']);
});
