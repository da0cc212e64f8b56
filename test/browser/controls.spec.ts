import { inTheHills } from '../adventure/staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { holdTime, showFrames } from './held-time.ts';
import { expect, openGame, test } from './page.ts';

/** Opens the Intro, where a path runs east. Returns a function that tells how far the hero has come, and when. */
async function begin(page, heroClass = 'knight') {
  await openGame(page, `game=adventure&seed=keys&class=${heroClass}`);
  const start = (await peek(page)).hero;
  return async () => {
    const { hero, tick } = await peek(page);
    return { east: hero.x - start.x, south: hero.y - start.y, tick };
  };
}

test.describe('with time held', () => {
  test.beforeEach(({ page }) => holdTime(page));

  test('a tap is one tile, whether it is shorter than a tick or as long as the quickest step', async ({ page }) => {
    const progress = await begin(page, 'hunter');
    await page.keyboard.press('ArrowRight');
    expect(await progress()).toMatchObject({ east: 1, tick: 0 });
    await showFrames(page, 30);
    await page.keyboard.down('ArrowRight');
    await showFrames(page, 8);
    await page.keyboard.up('ArrowRight');
    await showFrames(page, 30);
    expect(await progress()).toMatchObject({ east: 2 });
  });

  for (const hertz of [60, 144]) {
    test(`a hold is a steady walk at ${hertz} Hz, whatever the keyboard repeats`, async ({ page }) => {
      const progress = await begin(page);
      const walked = [];
      for (let quarter = 0; quarter < 5; quarter++) {
        await page.keyboard.down('KeyD');
        await showFrames(page, hertz / 4, 1000 / hertz);
        walked.push((await progress()).east);
      }
      // A step on a path takes 170 ms.
      expect(walked.filter((_, quarter) => quarter % 2 === 0)).toEqual([2, 5, 8]);
      expect((await progress()).tick).toBe(37);
    });
  }

  test('a key held through a doorway does not lead back out, until it is pressed again', async ({ page }) => {
    await continueRun(page, inTheHills().face('mine').run);
    const zoneAfter = (frames) => showFrames(page, frames).then(async () => (await peek(page)).zone.id);
    await page.keyboard.down('ArrowUp');
    for (let look = 0; look < 8; look++) expect(await zoneAfter(10)).toBe('mine');
    await page.keyboard.up('ArrowUp');
    await showFrames(page, 10);
    await page.keyboard.down('ArrowUp');
    expect(await zoneAfter(20)).toBe('hills');
  });

  test('keys are read by position, so the Z of a French keyboard walks north, and its W does not', async ({ page }) => {
    const progress = await begin(page);
    const keyboard = await page.context().newCDPSession(page);
    for (const [key, code] of [
      ['w', 'KeyZ'],
      ['z', 'KeyW'],
    ]) {
      for (const type of ['keyDown', 'keyUp']) await keyboard.send('Input.dispatchKeyEvent', { type, key, code });
      await showFrames(page, 20);
      expect(await progress()).toMatchObject({ east: 0, south: code === 'KeyW' ? -1 : 0 });
    }
  });

  test('a key that is let go in another window does not stay held', async ({ page }) => {
    const progress = await begin(page);
    await page.keyboard.down('ArrowRight');
    await showFrames(page, 15);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await showFrames(page, 60);
    expect(await progress()).toMatchObject({ east: 2 });
  });

  test('a paused game stands still, and does not catch up', async ({ page }) => {
    const progress = await begin(page);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    await page.keyboard.press('ArrowRight');
    await showFrames(page, 50, 100);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeHidden();
    await showFrames(page, 21);
    expect(await progress()).toEqual({ east: 0, south: 0, tick: 10 });
  });

  test('a hidden tab, which gets no frames, does not catch up when it returns', async ({ page }) => {
    const progress = await begin(page);
    await showFrames(page, 1, 10 * 60 * 1000);
    await showFrames(page, 21);
    const { tick } = await progress();
    expect(tick).toBeGreaterThanOrEqual(10);
    expect(tick).toBeLessThanOrEqual(13);
  });
});

test('in real time, a held key walks on, and the steps and the find are heard', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = new Set();
    AudioBufferSourceNode.prototype.start = function (...args) {
      const isAudible = this.context.state === 'running' && this.buffer.getChannelData(0).some((level) => level !== 0);
      if (isAudible) window.heard.add(this.buffer.length);
      start.apply(this, args);
    };
  });
  const heard = () => page.evaluate(() => window.heard.size);
  const progress = await begin(page);
  await expect.poll(() => page.keyboard.press('Space').then(heard)).toBeGreaterThan(0);
  await page.keyboard.down('ArrowRight');
  await expect.poll(async () => (await progress()).east, { timeout: 60_000 }).toBeGreaterThan(5);
  expect(await heard()).toBeGreaterThanOrEqual(4);
});
