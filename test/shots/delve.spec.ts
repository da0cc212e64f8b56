import { atDilemma, inDelve, pastTheBoss } from '../adventure/delve-staging.ts';
import { continueRun } from '../browser/adventure-page.ts';
import { PHONE } from '../browser/devices.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks } from '../browser/lockstep.ts';
import { expect, shoot, test } from '../browser/page.ts';

const BUILD = 'WOLFXE';

async function show(page, game, name) {
  await continueRun(page, game.run);
  // Any key puts the buttons for a mouse away.
  if (name.startsWith('desk')) await page.keyboard.press('Control');
  await passTicks(page, 2);
  await shoot(page, `delve-${name}`);
}

function inAFight() {
  const game = inDelve({ floor: 4, level: 9, letters: BUILD, items: { coin: 74 } }).enter('main');
  game.walk(game.hero.facing, 3);
  const isBusy = () =>
    ['lightning', 'boomerang'].every((kind) => game.view().effects.some((each) => each.kind === kind));
  for (let ticks = 0; ticks < 300 && !isBusy(); ticks++) {
    game.send({ type: 'attack' });
    game.wait();
  }
  return game;
}

for (const [device, options] of Object.entries({ desk: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);
    test.beforeEach(({ page }) => holdTime(page));

    test('the title and the setup', async ({ page }) => {
      await page.goto('/');
      await expect(page.getByRole('button', { name: 'Delve' })).toBeVisible();
      await shoot(page, `delve-${device}-title`);
      await page.getByRole('button', { name: 'Delve' }).click();
      await expect(page.getByRole('button', { name: 'Daily run' })).toBeVisible();
      await shoot(page, `delve-${device}-setup`);
      await page.getByRole('button', { name: 'Outfit' }).click();
      for (const list of ['Kit', 'Modifiers', 'Feats']) {
        await page.getByRole('button', { name: list }).click();
        await shoot(page, `delve-${device}-${list.toLowerCase()}`);
        await page.keyboard.press('Escape');
      }
    });

    test('a gift, a shop, a fight and the relics', async ({ page }) => {
      await show(page, inDelve().face('reward'), `${device}-gift`);
      await show(
        page,
        inDelve({ floor: 2, letters: BUILD, items: { coin: 95 } })
          .enter('shop')
          .face('ware'),
        `${device}-shop`,
      );
      await show(page, inAFight(), `${device}-fight`);
      await page.getByRole('button', { name: /^Letters/ }).click();
      await passTicks(page, 1);
      await shoot(page, `delve-${device}-relics`);
    });

    test('a deal, a rare room and the stairs', async ({ page }) => {
      await show(page, inDelve().enter('treasure').face('blood-altar'), `${device}-deal`);
      await show(page, atDilemma('singing-well'), `${device}-rare-room`);
      await show(page, atDilemma('singing-well', { items: { coin: 64 } }).interact(), `${device}-dilemma`);
      await show(page, pastTheBoss().wait(120).face('stairs'), `${device}-stairs`);
      await show(page, pastTheBoss().wait(120).talkTo('stairs'), `${device}-stairs-told`);
    });

    test('the end, and the history', async ({ page }) => {
      const game = inDelve({ floor: 5, level: 9, letters: 'ACDGQT' });
      Object.assign(game.hero.deeds, { slay: 171, 'clear:room': 19, flawless: 8, beat: 4 });
      await continueRun(page, game.enter('main').until(({ hero }) => hero.fate).run);
      await passTicks(page, 60);
      await shoot(page, `delve-${device}-end`);
      await page.getByRole('button', { name: 'History' }).click();
      await expect(page.getByRole('button', { name: 'Slain by' })).toBeVisible();
      await shoot(page, `delve-${device}-history`);
    });
  });
}
