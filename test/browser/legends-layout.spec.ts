import { continueRun } from './adventure-page.ts';
import { PHONE } from './devices.ts';
import { LONG_TABLES, twin } from './legends-player.ts';
import { expect, openGame, test } from './page.ts';
import { travelTo } from './screens/hands.ts';

const cards = (page) => page.getByRole('complementary').getByRole('button');

async function expectWithin(inner, outer) {
  const [part, whole] = [await inner.boundingBox(), await outer.boundingBox()];
  const overhangs = [
    whole.x - part.x,
    whole.y - part.y,
    part.x + part.width - whole.x - whole.width,
    part.y + part.height - whole.y - whole.height,
  ];
  expect(Math.max(...overhangs), `how far "${await inner.textContent()}" sticks out`).toBeLessThan(1);
}

test('a long name is whole on its card, and as large as a short one', async ({ page }) => {
  const sizeOf = (name) => name.evaluate((element) => getComputedStyle(element).fontSize);
  await openGame(page, 'game=valor&seed=tour');
  const usual = await sizeOf(cards(page).first().locator('bdi'));
  const { run } = twin('valor', { seed: 'tour', tables: LONG_TABLES });
  await continueRun(page, run);
  for (const { id, name } of run.view().heroes) {
    const label = cards(page).nth(id).getByText(name, { exact: true });
    await expectWithin(label, cards(page).nth(id));
    expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    expect(await sizeOf(label)).toBe(usual);
  }
});

test("every monster's preview keeps to the picture of the battle", async ({ page }) => {
  const { run, playUntil } = twin('party', { seed: 'tour' });
  await playUntil((view) => view.phase === 'battle' && view.previews.some(({ damage }) => damage >= 100));
  await continueRun(page, run);
  const battle = page.getByRole('group', { name: 'Battle' });
  await expect(battle.getByRole('button')).toHaveCount(3);
  for (const foe of await battle.getByRole('button').all()) {
    await travelTo(foe);
    await expectWithin(foe.locator('.legends-blow'), battle.locator('canvas').first());
  }
});

test.describe('on an upright phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test('the card of the hero whose turn it is stays in sight', async ({ page }) => {
    await openGame(page, 'game=valor&seed=tour');
    for (const hero of [0, 1, 2]) {
      await expect(cards(page).nth(hero)).toContainText('Your move');
      await expect(cards(page).nth(hero)).toBeInViewport({ ratio: 1 });
      await page.getByRole('button', { name: 'Pass' }).tap();
    }
  });

  test("a monster's tag keeps to its own cell", async ({ page }) => {
    const { run, playUntil } = twin('valor', { seed: 'tour' });
    await playUntil((view) => view.intents.some(({ blows }) => blows[0]?.damage >= 100));
    await continueRun(page, run);
    const cells = page.getByRole('button').filter({ has: page.locator('.legends-intent') });
    await expect(cells).toHaveCount(run.view().monsters.length);
    for (const cell of await cells.all()) await expectWithin(cell.locator('.legends-intent'), cell);
  });
});
