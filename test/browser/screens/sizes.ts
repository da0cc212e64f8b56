import { expect } from '../page.ts';
import { layoutFaults } from './faults.ts';

const sizes = (list) => list.split(' ').map((size) => size.split('x').map(Number));

export const PHONES = sizes('360x640 375x553 390x844 640x360 667x375 844x390');
/** The last three are the smallest window with the wide layout, 1280×720 at 150% scaling, and an upright tablet. */
export const DESKS = sizes('1280x720 1920x950 1920x1080 2560x1270 1100x600 853x480 768x1024');

/** With `SHOTS=390x844,1920x950`, the screens are also written to shots/screens/ at those sizes. */
const SHOTS = process.env.SHOTS?.split(',') ?? [];
/** With `SIZES=360x640`, only those are checked. */
const ONLY = process.env.SIZES?.split(',');

async function resize(page, size) {
  await page.setViewportSize(size);
  // One frame brings the resize, and a second what was measured in the first.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/** Checks the screen as it stands in a window of each size. */
export async function expectWhole(page, name, windows) {
  const usual = page.viewportSize();
  await page.evaluate(() => document.fonts.ready);
  for (const [width, height] of windows) {
    const size = `${width}x${height}`;
    if (ONLY && !ONLY.includes(size)) continue;
    await resize(page, { width, height });
    const look = () => page.evaluate(layoutFaults, Math.min(width, height) / 45);
    // A layout has three looks in which to settle, however long a look at a full list takes.
    let faults = await look();
    for (let looks = 1; looks < 3 && faults.length > 0; looks++) faults = await page.waitForTimeout(300).then(look);
    expect.soft(faults, `${name} at ${size}`).toEqual([]);
    if (SHOTS.includes(size)) await page.screenshot({ path: `shots/screens/${size}/${name}.png`, scale: 'css' });
  }
  await resize(page, usual);
}
