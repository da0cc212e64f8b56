import { join } from 'node:path';
import { playInTerminal, scratchFolder } from '../terminal/terminal.ts';
import { peek } from './adventure-page.ts';
import { expect, openGame, test } from './page.ts';

test('a save goes from the page to the terminal and back', async ({ page }) => {
  const data = scratchFolder();
  const file = join(data, 'wren.glyphsave');
  await openGame(page, 'game=adventure&seed=there-and-back&name=Wren');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  await (await download).saveAs(file);

  const terminal = playInTerminal(['adventure', '--data', data]);
  await terminal.sees('(5 east)');
  terminal.press('west');
  await terminal.sees('(6 east)');
  await terminal.quit();

  await page.goto('/');
  await page.getByRole('button', { name: 'Saves' }).click();
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete it' }).click();
  await expect(page.locator('.save-row')).toHaveCount(0);
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Wren' }).first().click();
  await expect(page.getByRole('img', { name: 'The Glade' })).toBeVisible();
  expect((await peek(page)).hero).toMatchObject({ name: 'Wren', x: 27, facing: 'west' });
});
