import { PHONE } from '../browser/devices.ts';
import { expect, shoot, test } from '../browser/page.ts';
import { dropOnTitle } from '../browser/replay-page.ts';
import { recorded } from '../replays.ts';

for (const [device, options] of Object.entries({ desk: {}, phone: PHONE }))
  test.describe(device, () => {
    test.use(options);
    for (const game of ['delve', 'cards', 'valor'])
      test(`a replay of ${game}`, async ({ page }) => {
        await dropOnTitle(page, recorded(game).file);
        await page.getByRole('button', { name: 'Pause' }).click();
        await page.getByRole('progressbar', { name: 'Position' }).click();
        await page.getByRole('button', { name: 'Step on' }).click();
        await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
        await shoot(page, `replay-${device}-${game}`);
      });
  });
