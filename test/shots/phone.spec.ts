import { PHONE } from '../browser/devices.ts';
import { expect, test } from '../browser/page.ts';
import { TOURS, overflowsOf } from '../browser/tour.ts';

for (const [way, viewport] of Object.entries({ upright: PHONE.viewport, sideways: { width: 844, height: 390 } })) {
  test.describe(way, () => {
    test.use({ ...PHONE, viewport });
    for (const [part, tour] of TOURS) {
      test(part, ({ page }) =>
        tour(page, async (name) => {
          await page.waitForTimeout(300);
          await page.screenshot({ path: `shots/phone-${way}-${name}.png`, scale: 'css' });
          expect.soft(await overflowsOf(page), name).toEqual([]);
        }),
      );
    }
  });
}
