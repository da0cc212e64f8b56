import { seconds } from '../../src/core/time.ts';
import { travel } from '../../src/games/adventure/engine/hero/travel.ts';
import { DUSK_AT } from '../../src/games/adventure/engine/world/daylight.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueByKeys } from '../browser/adventure-page.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks, playInStep, twinOf } from '../browser/lockstep.ts';
import { expect, shoot, test } from '../browser/page.ts';

const NIGHT = DUSK_AT + seconds(40);

test.beforeEach(({ page }) => holdTime(page));

const SIGHTS = [
  ['camp', 'ocean', 'boatwright', 0, -4],
  ['stiltmouth', 'ocean', 'stiltmouth', 4, 0],
  ['rimehaven', 'ocean', 'rimehaven', 3, -1],
  ['maelstrom', 'ocean', 'maelstrom', 0, 4],
  ['mirror', 'ocean', 'everice', 0, 4],
  ['wreck', 'underwater', 'wreck', 0, 4],
  ['trench', 'underwater', 'smoker', 0, 3],
];

for (const [name, place, sight, east, south] of SIGHTS)
  test(`the ${place} at ${name}, by day and by night`, async ({ page }) => {
    for (const [hour, clock] of Object.entries({ day: seconds(70), night: NIGHT })) {
      const game = inPlace('ocean', { class: 'mage', items: { boat: 1 } });
      if (place !== 'ocean') travel(game.stage, game.hero, place);
      game.world.saga.clock = clock;
      const { x, y } = game.find(sight);
      await continueByKeys(page, game.stand({ x: x + east, y: y + south }).wait(30).run);
      await passTicks(page, 8);
      await shoot(page, `ocean-${name}-${hour}`);
    }
  });

test('by real keys, a hero sails from Stiltmouth to a raft, dives, and takes the O', async ({ page }) => {
  const game = inPlace('ocean', { items: { boat: 1 } })
    .talkTo('pearl-diver')
    .do({ type: 'close' });
  await continueByKeys(page, game.run);
  const twin = await twinOf(page);
  await playInStep(page, twin, ({ zone }) => zone.id === 'underwater');
  await playInStep(page, twin, ({ dialog }) => dialog?.speaker === 'drowned-o');
  await expect(page.getByRole('button', { name: 'Take the O' })).toBeVisible();
  await shoot(page, 'ocean-sunken-o');
});
