import { nameCell } from '../../src/games/legends/text/valor-orders.ts';
import { continueRun, peek } from './adventure-page.ts';
import { button, dialog } from './cards.ts';
import { PHONE, plugIn } from './devices.ts';
import { expectOnly, sitAtTheWarTable, twin, valorAboutToBeLost } from './legends-player.ts';
import { expect, openGame, test } from './page.ts';
import { settled } from './patience.ts';
import { click, drum, tap, travelTo } from './screens/hands.ts';

const foes = (page) => page.getByRole('group', { name: 'Battle' }).getByRole('button');
const advisor = (page) => page.getByRole('status').last();
const wares = (page) => page.getByRole('group', { name: 'Wares' }).getByRole('button');

async function startValor(page) {
  await openGame(page, 'game=valor&seed=keys');
  return twin('valor', { seed: 'keys' }).run;
}

/** A party's battle with three monsters standing, and a hero who can cast. */
async function startBattle(page) {
  const { run, playUntil } = twin('party', { seed: 'tour' });
  await playUntil((view) => new Set(view.previews.flatMap(({ spell, target }) => (spell ? target : []))).size === 3);
  await continueRun(page, run);
  return run;
}

/** The last monster's blow, with the first spell or with none, and how the advisor puts it. */
function blowAtLast({ monsters, previews }, isSpell) {
  const { id, hp } = monsters.at(-1);
  const { spell, damage } = previews.find((each) => each.target === id && Boolean(each.spell) === isSpell);
  return { target: id, spell, damage, result: `♥${hp}→${Math.max(0, hp - damage)}` };
}

/** Types on a keyboard of which the browser tells nothing. */
async function foreignKeyboard(page) {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  const client = await page.context().newCDPSession(page);
  return async (code, key, { shift = false } = {}) => {
    await settled(page);
    for (const type of ['keyDown', 'keyUp'])
      await client.send('Input.dispatchKeyEvent', { type, code, key, modifiers: shift ? 8 : 0 });
  };
}

test("Valor's Defeat waits through a drummed key", async ({ page }) => {
  await continueRun(page, valorAboutToBeLost());
  await drum(page, 'Space', 16);
  await settled(page);
  await expect(dialog(page, 'Defeat').getByRole('button', { name: 'Back to the title' })).toBeVisible();
  await page.keyboard.press('Space');
  await expect(button(page, 'Legends of Valor')).toBeVisible();
});

test('an arrow that is held, or that bounces, moves one hero', async ({ page }) => {
  const run = await startValor(page);
  await settled(page);
  for (let repeat = 0; repeat < 12; repeat++) {
    await page.keyboard.down('ArrowRight');
    await page.waitForTimeout(60);
  }
  await page.keyboard.up('ArrowRight');
  await expectOnly(page, run, { type: 'move', direction: 'east' });
  await settled(page);
  await Promise.all([1, 2].flatMap(() => [page.keyboard.down('ArrowRight'), page.keyboard.up('ArrowRight')]));
  await expectOnly(page, run, { type: 'move', direction: 'east' });
});

test('the cell labelled Shop opens the market, and spends no turn', async ({ page }) => {
  const run = await startValor(page);
  await click(page.getByRole('group', { name: 'Board' }).getByText('Shop', { exact: true }).first());
  await expect(dialog(page, 'Market')).toBeVisible();
  await expectOnly(page, run, { type: 'shop' });
});

test('the way of the mouse to Attack leaves the target alone', async ({ page }) => {
  const run = await startBattle(page);
  await click(foes(page).last());
  await travelTo(foes(page).first());
  await click(button(page, /^Attack/));
  await expectOnly(page, run, { type: 'attack', target: run.view().monsters.at(-1).id });
});

test('a gamepad aims, casts and trades', async ({ page }) => {
  const battle = await startBattle(page);
  let pad = await plugIn(page);
  const { target, spell, result } = blowAtLast(battle.view(), true);
  await pad.press('RT', 'left');
  await expect(advisor(page)).toContainText(result);
  await pad.press('A');
  await expectOnly(page, battle, { type: 'cast', spell, target });

  const run = await startValor(page);
  pad = await plugIn(page);
  await pad.choose(button(page, /^Shop/));
  await settled(page);
  await pad.hurry('A', 'A');
  await expectOnly(page, run, { type: 'shop' }, { type: 'buy', item: run.view().stock[0].item.id });
  await pad.press('LT', 'B');
  await expectOnly(page, run, { type: 'undo' }, { type: 'close' });
});

test('on a German keyboard, ? opens the rules, and the key marked - does not', async ({ page }) => {
  const type = await foreignKeyboard(page);
  await startValor(page);
  await expect(button(page, 'Rules')).toHaveText('? Rules');
  await type('Slash', '-');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await type('Minus', '?', { shift: true });
  await expect(dialog(page, 'How to play')).toBeVisible();
});

test('on a French keyboard, the key that Undo names undoes', async ({ page }) => {
  const type = await foreignKeyboard(page);
  const run = await startValor(page);
  // The first Z tells the layout. From then on it walks north, and the prompt names the key that undoes.
  for (const [mark, code] of Object.entries({ Z: 'KeyW', W: 'KeyZ' })) {
    await page.keyboard.press('ArrowUp');
    await expect(button(page, 'Undo')).toHaveText(`${mark} Undo`);
    await type(code, mark.toLowerCase());
    await expectOnly(page, run, { type: 'move', direction: 'north' }, { type: 'undo' });
  }
});

test('a match in the tavern is saved and quit, and goes on', async ({ page }) => {
  await sitAtTheWarTable(page);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Escape');
  await button(page, 'Save and quit').click();
  await button(page, 'Continue').click();
  await expect(page.getByRole('complementary').getByRole('button')).toHaveText([/Done/, /Your move/, /./]);
  expect(await peek(page)).toMatchObject({ game: 'valor', outcome: 'playing', active: 1 });
});

test.describe('by touch', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('a monster is aimed at and previewed before it is attacked', async ({ page }) => {
    const run = await startBattle(page);
    const { target, result } = blowAtLast(run.view(), false);
    await tap(foes(page).first());
    await tap(foes(page).last());
    await expect(advisor(page)).toContainText(result);
    await expect(advisor(page)).toContainText('Tap again to attack.');
    await expectOnly(page, run);
    await tap(foes(page).last());
    await expectOnly(page, run, { type: 'attack', target });
  });

  test('with Cast open, the list takes the numbers of the monster that is aimed at', async ({ page }) => {
    const run = await startBattle(page);
    const { target, spell, damage, result } = blowAtLast(run.view(), true);
    await tap(button(page, /^Cast/));
    await tap(foes(page).last());
    const row = dialog(page, 'Cast').locator('[aria-current]');
    await expect(row).toContainText(`at ${run.view().monsters.at(-1).name}${damage} damage`);
    await expect(advisor(page)).toContainText(result);
    await expectOnly(page, run);
    await tap(foes(page).last());
    await expectOnly(page, run, { type: 'cast', spell, target });
  });

  test("a cell of Valor's board is inspected before it is stepped on", async ({ page }) => {
    const run = await startValor(page);
    const cell = button(page, nameCell({ x: 0, y: 6 }));
    await tap(cell);
    await expect(advisor(page)).toContainText('Tap again to step there.');
    await expectOnly(page, run);
    await tap(cell);
    await expectOnly(page, run, { type: 'move', direction: 'north' });
  });

  test('no ware moves through a tap, a purchase or a sale, and the sale can be undone', async ({ page }) => {
    const run = await startValor(page);
    await tap(button(page, /^Shop/));
    const count = await wares(page).count();
    const places = () =>
      wares(page).evaluateAll(
        (rows, count) => rows.slice(0, count).map((row) => row.getBoundingClientRect().toJSON()),
        count,
      );
    const expectStill = async (control) => {
      await control.scrollIntoViewIfNeeded();
      const before = await places();
      await tap(control);
      await expect(control).toBeFocused();
      expect(await places()).toEqual(before);
    };
    await expectStill(wares(page).last());
    await expectStill(wares(page).first());
    await expectOnly(page, run, { type: 'shop' });
    await expectStill(button(page, /^Buy$/));
    await expectStill(button(page, /^sell /));
    await expectStill(button(page, /^Sell$/));
    await expect(advisor(page)).toContainText('Undo takes it back.');
    const item = run.view().stock[0].item.id;
    await expectOnly(page, run, { type: 'buy', item }, { type: 'sell', item });
    await tap(dialog(page, 'Market').getByRole('button', { name: 'Undo' }));
    await expectOnly(page, run, { type: 'undo' });
    expect(run.view().heroes[0].worn).toMatchObject([{ id: item }]);
  });
});
