// The frames of the README's animation: the best bot plays three fights in the page, with real keys.
import { startRun } from '../../src/apps/library/index.ts';
import { seconds } from '../../src/core/time.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { weapon } from '../../src/games/adventure/testing/outfit.ts';
import { inDelve } from '../adventure/delve-staging.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueByKeys } from '../browser/adventure-page.ts';
import { holdTime, showFrames } from '../browser/held-time.ts';
import { followBot, twinOf } from '../browser/lockstep.ts';
import { openGame, shoot, test } from '../browser/page.ts';

const TICKS_A_FRAME = 3;

test.beforeEach(({ page }) => holdTime(page));

async function film(page, twin, name, ticks, bot = adventurer()) {
  const began = twin.glance().tick;
  for (let frame = 1; frame * TICKS_A_FRAME <= ticks; frame++) {
    await followBot(page, twin, ({ tick }) => tick >= began + frame * TICKS_A_FRAME, bot);
    await shoot(page, `reel/${name}-${String(frame).padStart(2, '0')}`);
  }
}

async function filmGame(page, game, name, ticks) {
  await continueByKeys(page, game.run);
  await film(page, await twinOf(page), name, ticks);
}

test('a pack at the gate', async ({ page }) => {
  const worn = [weapon('Sword', { damage: 3, material: 'iron' }), 'wood-shield', 'wave'];
  const game = inTheHills({ seed: 'postcard 27', level: 5, worn });
  game.knowTheTown().goTo('chiefs-door', 37, 6).goTo('chiefs-door', 32, 5);
  game.meet('prism', 1, 0).meet('eye', 3, 3).meet('orb', 0, 4).wait(10);
  await filmGame(page, game, '1-hills', seconds(3));
});

test('words at work in Delve', async ({ page }) => {
  const game = inDelve({ floor: 4, level: 9, letters: 'WOLFXE' }).enter('main');
  await filmGame(page, game.walk(game.hero.facing, 3).wait(30), '2-delve', seconds(4));
});

test('an Alphabet spells', async ({ page }) => {
  await openGame(page, 'game=adventure&seed=s1&class=scout&boss=fire-alphabet');
  const [twin, bot] = [startRun('adventure', { seed: 's1', class: 'scout', boss: 'fire-alphabet' }), adventurer()];
  await showFrames(page, 1, 1000 / 60);
  await followBot(page, twin, ({ bout }) => bout?.phaseAge > 170, bot);
  await film(page, twin, '3-alphabet', seconds(4), bot);
});
