import { seconds } from '../../src/core/time.ts';
import { DUSK_AT } from '../../src/games/adventure/engine/world/daylight.ts';
import { playOn } from '../adventure/bouts.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueByKeys, continueRun } from '../browser/adventure-page.ts';
import { PHONE } from '../browser/devices.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks } from '../browser/lockstep.ts';
import { shoot, test } from '../browser/page.ts';

const NIGHT = DUSK_AT + seconds(40);

test.beforeEach(({ page }) => holdTime(page));

/** A hero in the Desert under a clear sky, or in the mist. */
function desert({ clock = 0, isMisty = false } = {}) {
  const game = inPlace('desert', { class: 'hunter' });
  game.world.saga.clock = clock;
  while ((game.wait().view().weather?.strength ?? 0) !== Number(isMisty)) game.world.saga.clock += seconds(5);
  return game;
}

/** Goes on from a game, holds a key if there is one, and takes the picture some ticks later. */
async function shootMoment(page, game, name, { key = '', ticks = 4 } = {}) {
  await continueByKeys(page, game.run);
  await passTicks(page, 2);
  if (key) await page.keyboard.down(key);
  await passTicks(page, ticks);
  await shoot(page, `desert-${name}`);
  if (key) await page.keyboard.up(key);
}

test('Emberwell, by day and by night', async ({ page }) => {
  await shootMoment(page, desert().goTo('fire-gate', -3, 0).goTo('hearth', -6, 1), 'town');
  await shootMoment(page, desert({ clock: NIGHT }).goTo('hearth', 2, 1), 'town-night');
  await shootMoment(page, desert().face('fire-ruler'), 'chief', { key: 'KeyE', ticks: 20 });
});

test('the dunes, with a worm and in the mist', async ({ page }) => {
  const game = desert().goTo('worm-grave', -4, 0);
  for (let step = 0; !game.creature('sand-worm'); step++) game.walk(step % 10 < 5 ? 'east' : 'west');
  await shootMoment(
    page,
    game.until(() => game.view().warnings.length > 0),
    'worm-warning',
  );
  await shootMoment(
    page,
    game.walk('east', 2).until(() => !game.creature('sand-worm').guise),
    'worm',
  );
  await shootMoment(page, desert({ isMisty: true }).goTo('false-oasis', 0, 6), 'mist', { key: 'ArrowUp', ticks: 30 });
  await shootMoment(page, desert().goTo('sinkhole', 0, 6), 'quicksand', { key: 'ArrowUp', ticks: 44 });
});

test('the volcano and a Sun Court', async ({ page }) => {
  await shootMoment(page, desert().goTo('from-volcano', 0, 3), 'crater');
  await shootMoment(page, desert({ clock: NIGHT }).goTo('ruby-isle', 0, 4), 'volcano-night', { ticks: 50 });
  await shootMoment(page, desert().goTo('noon-court', 0, 2), 'court', { ticks: 20 });
});

for (const tribe of ['fire', 'water', 'earth'])
  test(`the ${tribe} chief`, async ({ page }) => {
    const game = inPlace(`${tribe}-circle`);
    playOn(game, { isDone: () => game.view().bout?.phase > 0 && game.view().bout.threats.length > 0 });
    await shootMoment(page, game, `${tribe}-chief`, { ticks: 12 });
  });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Emberwell', async ({ page }) => {
    await continueRun(page, desert().knowTheTown().goTo('fire-gate', -3, 0).goTo('hearth', -2, 1).run);
    // The game was opened with a mouse, and a tap brings the stick.
    await page.touchscreen.tap(195, 450);
    await passTicks(page, 20);
    await shoot(page, 'desert-phone');
  });
});
