import { inDungeon } from '../adventure/dungeon-staging.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueRun } from '../browser/adventure-page.ts';
import { PHONE } from '../browser/devices.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks } from '../browser/lockstep.ts';
import { expect, shoot, test } from '../browser/page.ts';

function atAHalo() {
  const game = inPlace('hills', { letters: 'AXE', level: 12 });
  return (
    Object.assign(game.hero, { found: 'AXEBKVSFLOWP', words: ['AXE', 'FOX', 'OWL', 'WOLF', 'KEY', 'BLAZE', 'SAW'] }) &&
    game
  );
}

/** A moment at which a word is being written. */
function inAFight(letters, word) {
  const game = inDungeon('cave-2', { letters, level: 18 }).enter('main');
  for (let ticks = 0; ticks < 300 && !game.eventsOf('word').some((event) => event.word === word); ticks++) {
    game.send({ type: 'attack' });
    game.wait();
  }
  return game;
}

for (const [device, options] of Object.entries({ desk: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);
    test.beforeEach(({ page }) => holdTime(page));

    test('the letters at a halo', async ({ page }) => {
      await continueRun(page, atAHalo().run);
      await passTicks(page, 2);
      await page.getByRole('button', { name: /^Letters/ }).click();
      await expect(page.getByRole('dialog', { name: 'Letters' })).toBeVisible();
      await shoot(page, `letters-${device}`);
    });

    for (const [letters, word] of Object.entries({ WOLFXE: 'WOLF', BLAZEX: 'BLAZE', TIDESM: 'TIDE' }))
      test(`a fight with ${letters}`, async ({ page }) => {
        await continueRun(page, inAFight(letters, word).run);
        for (let blow = 0; blow < 3; blow++) {
          await page.keyboard.press('Space');
          await passTicks(page, blow < 2 ? 10 : 6);
        }
        await shoot(page, `letters-${device}-${word}`);
      });
  });
}
