import { decode } from 'fast-png';
import { PALETTES } from '../../src/glyphs/palettes.ts';
import { peek } from './adventure-page.ts';
import { holdTime, showFrames } from './held-time.ts';
import { coloursOf, expect, openGame, test } from './page.ts';

const GLADE = 'game=adventure&seed=keys';

async function setDial(page, name, value) {
  await page.goto('/');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('slider', { name }).getByText(value, { exact: true }).click();
}

/** Where the colour changes along rows and down columns, as remainders of the size of a font pixel. */
function edgesOf(png, size) {
  const { data, width, height, channels } = decode(png);
  const differ = (a, b) => [0, 1, 2].some((channel) => data[a * channels + channel] !== data[b * channels + channel]);
  const [across, down] = [new Set(), new Set()];
  for (let y = 1; y < height; y++) {
    for (let x = 1; x < width; x++) {
      if (differ(y * width + x, y * width + x - 1)) across.add(x % size);
      if (differ(y * width + x, (y - 1) * width + x)) down.add(y % size);
    }
  }
  return [across.size, down.size];
}

// Text is never smaller than the screen's own, so between whole ratios the edges of letters are smoothed.
for (const ratio of [1, 1.25, 1.5, 2]) {
  test(`at a pixel ratio of ${ratio}, the world's pixels are even and unblended, as are whole menus`, async ({
    playwright,
    baseURL,
    launchOptions,
  }) => {
    // An emulated ratio lays the page out in CSS pixels, which no real screen does.
    const args = [...(launchOptions.args ?? []), `--force-device-scale-factor=${ratio}`, '--window-size=1280,800'];
    const browser = await playwright.chromium.launch({ ...launchOptions, args });
    const page = await browser.newPage({ baseURL, viewport: null, serviceWorkers: 'block' });
    await openGame(page, GLADE);
    expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);
    const size = await page
      .locator('canvas.display')
      .evaluate((canvas) => (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width);
    expect(size).toBeCloseTo(Math.round(size), 3);
    const world = await page.screenshot({ clip: { x: 520, y: 200, width: 400, height: 300 } });
    expect(edgesOf(world, Math.round(size))).toEqual([1, 1]);
    expect(PALETTES.vga).toEqual(expect.arrayContaining(coloursOf(world)));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    const line = await page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
    expect(line).toBe(16);
    if (Number.isInteger(ratio))
      expect(PALETTES.vga).toEqual(expect.arrayContaining(coloursOf(await page.screenshot())));
    await browser.close();
  });
}

test('a palette for the colour-blind takes the place of every colour, in the world and in menus', async ({ page }) => {
  await setDial(page, 'Colours', 'Red-green');
  const shots = [await page.screenshot()];
  await openGame(page, GLADE);
  shots.push(await page.screenshot());
  expect(PALETTES['red-green']).toEqual(expect.arrayContaining(shots.flatMap(coloursOf)));
});

test('at half speed a second holds half the ticks', async ({ page }) => {
  await setDial(page, 'Speed', '50%');
  await holdTime(page);
  await openGame(page, GLADE);
  await showFrames(page, 63);
  expect((await peek(page)).tick).toBe(15);
});

test('without sight, a hero looks around, follows the pointer and hears what happens', async ({ page }) => {
  await setDial(page, 'Narration', 'On');
  await openGame(page, GLADE);
  const spoken = page.getByRole('log');
  await page.keyboard.press('KeyL');
  await expect(spoken.filter({ hasText: /Goal: .*\d+ east/ })).toBeAttached();
  await page.keyboard.press('KeyG');
  await expect(spoken.filter({ hasText: /coin/i })).toBeAttached();
});
