import { playOn } from '../adventure/bouts.ts';
import { inDungeon } from '../adventure/dungeon-staging.ts';
import { ARROWS, continueRun, peek } from './adventure-page.ts';
import { holdTime } from './held-time.ts';
import { passTicks, playInStep, twinOf } from './lockstep.ts';
import { expect, test } from './page.ts';

test.beforeEach(({ page }) => holdTime(page));

test('a room is cleared with real keys, and one of its two rewards is taken', async ({ page }) => {
  await continueRun(page, inDungeon('barrow').enter('main').run);
  const twin = await twinOf(page);
  const rewards = ({ props }) => props.filter(({ kind }) => kind === 'reward');
  expect(twin.view().floor.isShut).toBe(true);
  await playInStep(page, twin, ({ floor }) => !floor.isShut);
  expect(rewards(await peek(page))).toHaveLength(2);
  await playInStep(page, twin, (view) => rewards(view).length === 0);
  expect(rewards(await peek(page))).toEqual([]);
});

test('a ware is bought with P, and not by walking into it', async ({ page }) => {
  const game = inDungeon('barrow', { items: { coin: 12 } })
    .enter('shop')
    .face('ware');
  await continueRun(page, game.run);
  await page.keyboard.press(ARROWS[game.hero.facing]);
  await passTicks(page, 8);
  expect((await peek(page)).hero.purse.coin).toBe(12);
  await page.keyboard.press('KeyP');
  const { hero } = await peek(page);
  expect(hero.purse.coin).toBe(2);
  expect(hero.bag).toContainEqual({ item: 'apple', count: 3 });
});

test('the slot machine is played', async ({ page }) => {
  await continueRun(
    page,
    inDungeon('barrow', { items: { coin: 20 } })
      .enter('gamble')
      .face('slot-machine').run,
  );
  await page.keyboard.press('KeyE');
  expect([15, 28]).toContain((await peek(page)).hero.purse.coin);
});

test('the stairs that a boss leaves lead to the next floor', async ({ page }) => {
  const game = inDungeon('volcano').enter('boss');
  playOn(game, { isDone: () => game.props('stairs').length > 0 });
  await continueRun(page, game.face('stairs').ready().run);
  await page.keyboard.press(ARROWS[game.hero.facing]);
  expect((await peek(page)).zone.name).toBe('Volcano, floor 2');
});
