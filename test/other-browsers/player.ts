import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { loadRun } from '../../src/apps/library/index.ts';
import { latestSave } from '../browser/adventure-page.ts';
import { settled } from '../browser/patience.ts';
import { openFirefox } from './firefox.ts';
import { openWebKit } from './webkit.ts';

/** Runs in the page. The accessible name and the middle of each visible element that matches a selector. */
function survey(selector) {
  const spokenText = (node) =>
    node.nodeType === Node.TEXT_NODE
      ? node.data
      : (node.getAttribute('aria-hidden') === 'true' && ' ') || ` ${[...node.childNodes].map(spokenText).join('')} `;
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length > 0)
    .map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const name = (element.getAttribute('aria-label') ?? spokenText(element)).replace(/\s+/g, ' ').trim();
      return { name, x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    });
}

/** Runs in the page. Uncaught errors go where they outlast a reload. */
function noteErrors() {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ''}${error}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
}

/** Someone at a browser, who finds things by their accessible names. A driver is what `openFirefox` returns. */
export class Player {
  constructor(driver, baseURL) {
    this.driver = driver;
    this.baseURL = baseURL;
  }

  async open(query = '') {
    await this.driver.goto(`${this.baseURL}/${query}`);
    await this.driver.evaluate(noteErrors);
  }

  async reload() {
    await this.driver.reload();
    await this.driver.evaluate(noteErrors);
  }

  async names(selector) {
    return (await this.driver.evaluate(survey, selector)).map(({ name }) => name);
  }

  /** Waits until an element that matches the selector has a name that matches the pattern. */
  async sees(selector, pattern) {
    await expect.poll(() => this.names(selector), { timeout: 60_000 }).toContainEqual(expect.stringMatching(pattern));
  }

  /** A menu ignores a press that comes before anyone could have read it. */
  glance() {
    return settled(this.driver);
  }

  /** Clicks a button with the mouse. Of several with the name, the last is on the top screen. */
  async click(pattern) {
    await this.sees('button', pattern);
    await this.glance();
    const { x, y } = (await this.driver.evaluate(survey, 'button')).findLast(({ name }) => pattern.test(name));
    await this.driver.clickAt(x, y);
  }

  /** Presses a key in a menu, after a look at it. */
  async answer(key) {
    await this.glance();
    await this.driver.press(key);
  }

  /** The game as the page has it now, read from a save that the page is made to write. */
  async run() {
    let file;
    await expect.poll(async () => (file = await latestSave(this.driver)).length).toBeGreaterThan(0);
    return loadRun(file);
  }
}

/** Hands a test a player at a driver. An uncaught error in the page fails the test, and a failure leaves a picture. */
export async function seat(driver, baseURL, use, info) {
  try {
    await use(new Player(driver, baseURL));
    if (info.status !== 'passed') await writeFile(info.outputPath('screen.png'), await driver.screenshot());
    expect(await driver.evaluate(() => sessionStorage.errors ?? '')).toBe('');
  } finally {
    await driver.close();
  }
}

/** Each test has a browser of its own, of the kind that its project is named after. */
export const test = base.extend({
  player: async ({ baseURL, viewport }, use, info) => {
    const open = { firefox: openFirefox, webkit: openWebKit }[info.project.name];
    await seat(await open({ viewport }), baseURL, use, info);
  },
});

export { expect };
