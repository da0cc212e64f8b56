import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';
import { VGA } from '../../src/glyphs/palette.ts';
import { bePatient } from './patience.ts';

/** As Playwright's `test`, but an uncaught error or a console error in the page fails it. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(bePatient(page));
    expect(errors).toEqual([]);
  },
});

export { expect };

/** Opens an address that starts a game, and waits until it takes input. */
export async function openGame(page, query) {
  await page.goto(`/?${query}`);
  await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
}

/** Every colour of a PNG file, as 0xRRGGBB. */
export function coloursOf(png) {
  const { data, channels, palette } = decode(png);
  const colours = new Set();
  for (let at = 0; at < data.length; at += channels) {
    const [red, green, blue] = palette ? palette[data[at]] : [data[at], data[at + 1], data[at + 2]];
    colours.add((red << 16) | (green << 8) | blue);
  }
  return [...colours];
}

async function screenshotWithoutLetters(page) {
  const fill = (colour) => page.evaluate((colour) => (document.body.style.webkitTextFillColor = colour), colour);
  await fill('transparent');
  return page.screenshot().finally(() => fill(''));
}

/** Takes a screenshot, into shots/ if it has a name, and checks that it holds only the 16 colours. */
export async function shoot(page, name?) {
  await page.evaluate(() => document.fonts.ready);
  const png = await page.screenshot({ path: name && `shots/${name}.png` });
  // Between whole scales the edges of letters are smoothed, so there everything but the letters is counted.
  const isSmoothed = await page.evaluate(
    () => Math.round(parseFloat(getComputedStyle(document.documentElement).fontSize) * devicePixelRatio) % 16 !== 0,
  );
  const counted = isSmoothed ? await screenshotWithoutLetters(page) : png;
  const strays = coloursOf(counted).filter((colour) => !VGA.includes(colour));
  const some = strays.slice(0, 8).map((colour) => colour.toString(16));
  expect.soft(some, `colours outside the palette in ${name ?? 'the page'}`).toEqual([]);
  return png;
}
