import { startRun } from '../../src/library/index.ts';
import { playUntil } from '../adventuring.ts';
import { continueRun } from '../browser/adventure-page.ts';
import { PHONE } from '../browser/devices.ts';
import { openGame, test } from '../browser/page.ts';

const SIZES = { upright: PHONE.viewport, sideways: { width: 844, height: 390 } };

for (const [way, viewport] of Object.entries(SIZES)) {
  test.describe(way, () => {
    test.use({ ...PHONE, viewport });
    const tap = (page, name) => page.getByRole('button', { name }).last().tap();
    const shoot = async (page, name) => {
      await page.waitForTimeout(300);
      await page.screenshot({ path: `shots/phone-${way}-${name}.png`, scale: 'css' });
    };

    test('the shell', async ({ page }) => {
      for (const [name, ...taps] of [
        ['title'],
        ['classes', 'Adventure'],
        ['settings', 'Settings'],
        ['controls', 'Settings', 'Controls'],
        ['codex', 'Codex'],
        ['saves', 'Saves'],
        ['cards-setup', 'Bard of Cards'],
        ['valor-setup', 'Legends of Valor'],
      ]) {
        await page.goto('/');
        for (const label of taps) await tap(page, label);
        await shoot(page, name);
      }
    });

    test('the adventure', async ({ page }) => {
      const run = startRun('adventure', { seed: 'postcard', class: 'mage', name: 'Wren' });
      await continueRun(
        page,
        playUntil(run, (view) => view.dialog),
      );
      await shoot(page, 'dialog');
      await continueRun(
        page,
        playUntil(run, (view) => view.region === 'Thistlewick' && view.chance && !view.dialog),
      );
      await page.touchscreen.tap(viewport.width / 2, viewport.height / 2);
      await shoot(page, 'world');
      for (const name of ['Bag and gear', 'Crafting', 'Quests']) {
        await tap(page, 'Menu');
        await shoot(page, 'pause');
        await tap(page, name);
        await shoot(page, name.split(' ')[0].toLowerCase());
        await tap(page, 'Close');
      }
    });

    test('the other games', async ({ page }) => {
      for (const query of ['game=valor', 'game=party', 'boss=serpent', 'place=barrow', 'game=cards']) {
        await openGame(page, `${query}&seed=postcard`);
        if (query === 'game=cards') await page.getByRole('button').first().tap();
        await shoot(page, query.split('=')[1]);
      }
    });
  });
}
