import { rememberHalo } from '../../src/games/adventure/engine/hero/travel.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { PHONE, plugIn } from './devices.ts';
import { holdTime, showFrames } from './held-time.ts';
import { expect, test } from './page.ts';

/** Opens the page just as an eye's bite is about to land, dodges, and looks at what came of it. */
async function dodgeABite(page, heroClass, dodge) {
  const game = inPlace('hills', { class: heroClass }).goTo('arrival', 0, 9).wait(40).meet('eye', 1, 0);
  game.until(() => game.view().warnings.some(({ ticksLeft }) => ticksLeft === 8));
  await holdTime(page);
  await continueRun(page, game.run);
  await showFrames(page, 2);
  await dodge();
  await showFrames(page, 24);
  const { hero } = await peek(page);
  expect(hero.health).toBe(hero.stats.maxHealth);
  return hero.conditions.map(({ id }) => id);
}

test('Shift rolls a Scout into an ambush', async ({ page }) => {
  expect(await dodgeABite(page, 'scout', () => page.keyboard.press('ShiftLeft'))).toContain('ambush');
});

test('the right bumper blinks a Mage into a surge', async ({ page }) => {
  expect(await dodgeABite(page, 'mage', async () => (await plugIn(page)).hurry('RB'))).toContain('surge');
});

test('a click on your own hero strikes while a foe is near', async ({ page }) => {
  const game = inPlace('hills').goTo('arrival', 0, 9).wait(40).meet('eye', 0, 1);
  game.until(() => game.view().warnings.length > 0);
  const eyeIn = ({ actors }) => actors.find(({ x, y }) => x === game.hero.x && y === game.hero.y + 1);
  game.hero.facing = 'south';
  await holdTime(page);
  await continueRun(page, game.run);
  await showFrames(page, 2);
  await page.mouse.click(640, 352);
  await showFrames(page, 6);
  expect(eyeIn(await peek(page)).health).toBeLessThan(eyeIn(game.view()).health);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("the Knight's button parries", async ({ page }) => {
    expect(await dodgeABite(page, 'knight', () => page.getByRole('button', { name: 'Parry' }).tap())).toContain(
      'riposte',
    );
  });
});

test('a halo lists the others that were touched, and a click goes there', async ({ page }) => {
  const game = inPlace('hills');
  const [here, there] = game.stage.zone.props.filter(({ kind }) => kind === 'halo');
  game.hero.halos = [];
  for (const halo of [here, there]) rememberHalo(game.stage, game.hero, halo);
  await continueRun(page, game.stand(here).run);
  await page.keyboard.press('KeyE');
  await page.getByRole('dialog', { name: 'Halo' }).getByRole('button', { name: game.hero.halos[1].name }).click();
  await expect.poll(async () => (await peek(page)).hero).toMatchObject({ x: there.x, y: there.y });
});
