import { mkdirSync, writeFileSync } from 'node:fs';
import { ahead } from '../../src/core/grid.ts';
import { capital } from '../../src/core/words.ts';
import { workbook } from '../legends/workbook.ts';
import { peek } from './adventure-page.ts';
import { dropFiles, twin } from './legends-player.ts';
import { expect, openGame, shoot, test } from './page.ts';

const ARROWS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' };
const KEYS = { attack: 'F', recall: 'R' };

const screen = (page, name) => page.getByRole('dialog', { name, exact: true });
const log = (page) => page.getByRole('log');

function itemName({ heroes, active }, { spell, item }) {
  return heroes[active].pack.find(({ id }) => id === (spell ?? item)).name;
}

test('a Valor match is won by keyboard, and the campaign goes on after a reload', async ({ page }) => {
  await openGame(page, 'game=valor&seed=keys&class=mage');
  await shoot(page);
  const press = (key) => page.keyboard.press(key);
  await twin('valor', { seed: 'keys' }).playUntil(
    (view) => view.isResting,
    async (command, view) => {
      if (command.type === 'move') return press(ARROWS[command.direction]);
      if (command.type === 'pass') return press('Space');
      if (command.type === 'select') return press(`Digit${command.hero + 1}`);
      if (command.type === 'outfit' && view.round === 1) {
        for (const key of ['KeyB', 'KeyO', 'KeyB']) await press(key);
        return;
      }
      // Where a list would have to be searched, the hint makes the same move.
      const isPlain = KEYS[command.type] && new Set(view.previews.map(({ target }) => target)).size <= 1;
      for (const key of isPlain ? [`Key${KEYS[command.type]}`] : ['KeyH', 'KeyH']) await press(key);
    },
  );
  await expect(screen(page, 'Match won')).toContainText('Border Meadows is yours');
  await shoot(page);
  await press('Enter');
  await expect(page.getByRole('heading', { name: 'Briar Vale' })).toBeVisible();
  await page.reload();
  await page.getByRole('button', { name: /Continue.*Briar Vale, round 1/ }).click();
  await expect(page.getByRole('button', { name: /Your move.* 3 / })).toBeVisible();
});

test('a party shops, and wins a battle, by mouse', async ({ page }) => {
  await openGame(page, 'game=party&seed=mouse');
  const click = (within, name) => screen(page, within).getByRole('button', { name }).first().click();
  const game = 'Monsters and Heroes';
  const { run, playUntil } = twin('party', { seed: 'mouse' });
  await playUntil(
    (view) => view.battlesWon === 1,
    async (command, view) => {
      const foe = view.monsters.filter(({ hp }) => hp > 0).findIndex(({ id }) => id === command.target);
      const target = page.getByRole('group', { name: 'Battle' }).getByRole('button').nth(foe);
      if (view.dialog) {
        const { label } = view.dialog.options.find((option) => option.command.choice === command.choice);
        await click(view.dialog.title, label.split(':')[0]);
      } else if (command.type === 'move') {
        const { x, y } = ahead(view.at, command.direction);
        await click(game, `Row ${y + 1}, column ${x + 1}.`);
      } else if (command.type === 'outfit') {
        await click(game, /^Shop/);
        await click('Market', 'Outfit');
        await click('Market', 'Leave');
      } else if (command.type === 'select') await click(game, new RegExp(`^${view.heroes[command.hero].name}`));
      else if (command.type === 'shift') await click(game, /^Row R/);
      else if (command.type === 'attack') await target.dblclick();
      else {
        const order = capital(command.type);
        await click(game, new RegExp(`^${order}`));
        const name = command.skill ? capital(command.skill.split('-')[0]) : itemName(view, command);
        const option = screen(page, order).getByRole('button', { name }).first();
        if ((await option.getAttribute('aria-current')) === null) await option.click();
        await (foe < 0 ? click(order, new RegExp(`^${order}`)) : target.dblclick());
      }
    },
  );
  await expect(screen(page, 'Battle won')).toContainText(run.view().spoils.join(''));
  expect((await peek(page)).heroes).toEqual(run.view().heroes);
  await shoot(page);
  await click('Battle won', 'Continue');
  await expect(page.getByRole('group', { name: 'Map' })).toBeVisible();
});

test('refusals say why, a move can be undone, and a lost match frees its slot', async ({ page }) => {
  await openGame(page, 'game=valor&seed=idle');
  await page.keyboard.press('ArrowDown');
  await expect(page.getByRole('status')).toContainText('A wall is in the way.');
  await page.keyboard.press('KeyT');
  await page.getByRole('button', { name: 'East lane, right, row 8, nexus' }).click();
  await expect(log(page)).toContainText('teleported to the east lane');
  await page.keyboard.press('KeyZ');
  await expect(log(page)).not.toContainText('teleported');
  await page.keyboard.press('?');
  await expect(screen(page, 'How to play')).toContainText('Nobody gets past a living enemy');
  await page.keyboard.press('Escape');

  await page.keyboard.press('KeyT');
  await page.keyboard.press('Enter');
  for (let turn = 0; turn < 14; turn++) await page.keyboard.press('Space');
  await expect(page.getByRole('status')).toContainText('Nobody guards the west lane');
  for (let turn = 0; turn < 6; turn++) await page.keyboard.press('Space');
  await screen(page, 'Defeat').getByRole('button', { name: 'Back to the title' }).click();
  await expect(page.getByRole('button', { name: 'Legends of Valor' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Continue' })).toHaveCount(0);
});

test('a party of two sets out on a map of the chosen size', async ({ page }) => {
  await page.goto('/');
  for (const name of ['Monsters and Heroes', 'Leader', 'Vesper', 'Third', 'Nobody', 'Map: 8 by 8', 'Start']) {
    await page.getByRole('button', { name }).click();
  }
  await expect(page.getByRole('group', { name: 'Map' }).getByRole('button')).toHaveCount(100);
  await expect(page.getByRole('complementary').getByRole('button')).toHaveText([/^Vesper/, /^Ysolde/]);
});

test('a folder of tables dropped on the title is played with, and a bad one is refused', async ({ page }, info) => {
  const folder = info.outputPath('data');
  mkdirSync(folder);
  writeFileSync(`${folder}/Warriors.txt`, 'Åsa_<b>Oar</b> 100 700 500 600 4321 7\r\n');
  writeFileSync(`${folder}/notes.md`, 'Mine');
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
  const browser = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  }
  await expect(screen(page, 'Tables read')).toContainText(/Warriors.txt 1.*notes.md: ignored.*uses ours: Sorcerers/);
  await page.keyboard.press('Enter');

  await dropFiles(page, { 'Armory.csv': 'Name,Cost,Level,Reduction\nCap,90,1,0.05' });
  await expect(screen(page, 'Cannot read the tables')).toContainText('Armory.csv, line 2: the damage reduction "0.05"');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('button', { name: /^Åsa <b>Oar<\/b>.*4321/ })).toBeVisible();
});

test('dropped tables add up, a workbook among them, and stay after a reload until they are forgotten', async ({
  page,
}) => {
  const openSetup = async () => {
    await page.goto('/');
    await page.getByRole('button', { name: 'Legends of Valor' }).click();
    await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  };
  const tables = page.getByRole('button', { name: /^Tables/ });
  await openSetup();
  await dropFiles(page, { 'Warriors.ldf': 'Ulf 100 700 500 600 900 7 //mine', 'Paladins.txt': 'Ida 1 2 3 4 5 6' });
  await screen(page, 'Tables read').getByRole('button', { name: 'Continue' }).click();
  await tables.click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Add files', exact: true }).click();
  const book = workbook({ Paladins: [['Ada', 1, 2, 3, 4, 5, 6]], Sorcerers: [['Orm', 1, 2, 3, 4, 5, 6]] });
  await (await chooser).setFiles({ name: 'Mine.xlsx', mimeType: 'application/zip', buffer: Buffer.from(book) });
  await expect(screen(page, 'Tables read')).toContainText('Mine.xlsx, sheet Paladins 1');

  await openSetup();
  await expect(page.getByRole('button', { name: /lane/ })).toHaveText([/Ulf/, /Orm/, /Ada/]);
  await tables.click();
  await page.getByRole('button', { name: /^Forget/ }).click();
  await expect(tables).toContainText('Built in');
  await openSetup();
  await expect(page.getByRole('button', { name: /lane/ }).first()).toContainText('Brannock');
});
