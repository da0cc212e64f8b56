import { startRun } from '../../src/apps/library/index.ts';
import { seal } from '../../src/core/run/seal.ts';
import { expect, shoot, test } from '../browser/page.ts';
import { plantSlots } from '../browser/slots.ts';

const WINDOWS = {
  '': { width: 1280, height: 720 },
  '-low': { width: 1365, height: 650 },
  '-phone': { width: 390, height: 800 },
};

for (const [suffix, viewport] of Object.entries(WINDOWS)) {
  test(`the title and its screens${suffix}`, async ({ page }) => {
    const runOf = (name, calling) => startRun('adventure', { seed: 'shots', name, class: calling });
    const older = runOf('Ash', 'mage').save();
    const newer = seal({ ...runOf('Bo', 'knight').snapshot(), games: [{ id: 'adventure', version: 99 }] });
    await page.setViewportSize(viewport);
    await plantSlots(page, [older, older.slice(0, -1)], [newer], [runOf('Wren', 'scout').save()]);
    await page.getByRole('button', { name: 'Continue' }).locator('canvas').waitFor();
    await shoot(page, `title${suffix}`);

    for (const [name, lastToCome] of [
      ['Saves', 'Open previous'],
      ['Codex', 'entries'],
      ['Settings', 'VileR'],
    ]) {
      await page.getByRole('button', { name, exact: true }).click();
      await expect(page.getByText(lastToCome)).toBeVisible();
      await shoot(page, `${name.toLowerCase()}${suffix}`);
      await page.keyboard.press('Escape');
    }
  });
}
