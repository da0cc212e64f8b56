import { seconds } from '../../src/core/time.ts';
import { noteDeed } from '../../src/games/adventure/engine/quests/deeds.ts';
import { DUSK_AT } from '../../src/games/adventure/engine/world/daylight.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueByKeys } from '../browser/adventure-page.ts';
import { holdTime, showFrames } from '../browser/held-time.ts';
import { passTicks } from '../browser/lockstep.ts';
import { shoot, test } from '../browser/page.ts';

test.beforeEach(({ page }) => holdTime(page));

async function shootMoment(page, game, name, ticks = 6) {
  await continueByKeys(page, game.run);
  await passTicks(page, ticks);
  await shoot(page, name);
}

/** Holds a key for some steps. */
async function walk(page, key, steps) {
  await page.keyboard.down(key);
  await passTicks(page, 6 * steps);
  await page.keyboard.up(key);
}

test('the Aether, in a gust by day and by night', async ({ page }) => {
  for (const [name, clock] of Object.entries({ aether: 0, 'aether-night': DUSK_AT + seconds(40) })) {
    const game = inPlace('aether', { class: 'mage' });
    game.world.saga.clock = clock;
    game.goTo('shrine-of-why', 9, 1).wait(seconds(6.9)).goTo('shrine-of-why', 9, 1);
    game.meet('zephyr', 4, 0).meet('obelisk', -1, 5).meet('thunderhead', 6, -4).meet('wraith', 8, 4);
    await shootMoment(page, game, name, 30);
  }
});

test('the Rainbow', async ({ page }) => {
  const game = inPlace('rainbow', { class: 'hunter' })
    .goTo('green-light')
    .face('green-light')
    .interact()
    .goTo('green-light', 3, 3);
  await shootMoment(
    page,
    game.meet('chameleon', 4, 2).meet('dauber', -4, 3).meet('glint', 5, -4).meet('paint-blob', -5, -5),
    'rainbow',
    26,
  );
});

test('the Void, and a word with its last shopkeeper', async ({ page }) => {
  const game = inPlace('void');
  await shootMoment(page, game.talkTo('half-a-man'), 'void-talk', 0);
  game
    .do({ type: 'close' })
    .goTo('arrival', 4, 0)
    .meet('eraser', 19, 1)
    .meet('nought', 16, -3)
    .meet('glitch', 21, -1)
    .meet('backspace', 23, 1);
  await continueByKeys(page, game.run);
  await walk(page, 'ArrowRight', 15);
  await shoot(page, 'void');
  await page.keyboard.press('KeyJ');
  await shoot(page, 'void-quests');
});

test('a vault of the Void, before and after its key', async ({ page }) => {
  const game = inPlace('void').goTo('water-lock', 1, 2);
  await shootMoment(page, game, 'void-vault');
  await shootMoment(page, game.face('water-lock').interact().goTo('water-lock', 1, 2), 'void-vault-open');
});

test('the ending', async ({ page }) => {
  const game = inPlace('void');
  game.hero.tribe = 'water';
  for (const deed of ['beat:whole-alphabet', 'beat:fire-chief', 'choose:oracle-why:wonder']) noteDeed(game.hero, deed);
  await continueByKeys(page, game.run);
  for (let turned = 0; turned <= 5; turned++) {
    await showFrames(page, 25, 100);
    await shoot(page, `ending-${turned}`);
    await page.keyboard.press('Enter');
  }
});
