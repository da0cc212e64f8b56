import { expectAccessible } from './axe.ts';
import { PHONE } from './devices.ts';
import { expect, test } from './page.ts';
import { TOURS, overflowsOf } from './tour.ts';

for (const [part, tour] of TOURS) {
  test(`every screen of ${part} passes axe-core, and fits a phone held either way`, ({ page }) =>
    tour(page, async (name) => {
      const desk = page.viewportSize();
      await expectAccessible(page, name);
      for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
        await page.setViewportSize(viewport);
        await expect
          .configure({ soft: true })
          .poll(() => overflowsOf(page), { message: name, timeout: 2000 })
          .toEqual([]);
      }
      await page.setViewportSize(desk);
    }));
}
