import { expect } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import { spellAt } from '../../src/games/adventure/engine/weather/climate.ts';
import { DUSK_AT } from '../../src/games/adventure/engine/world/daylight.ts';
import { inPlace } from '../adventure/staging.ts';
import { continueByKeys } from '../browser/adventure-page.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks, playInStep, twinOf } from '../browser/lockstep.ts';
import { shoot, test } from '../browser/page.ts';

const NIGHT = DUSK_AT + seconds(40);

test.beforeEach(({ page }) => holdTime(page));

function inTheJungle(when) {
  const game = inPlace('jungle');
  const { saga } = game.world;
  const rain = spellAt(game.stage.content.places.get('jungle').weather, saga.seed, 0);
  saga.clock = when === 'night' ? NIGHT : when === 'rain' ? rain.from + seconds(10) : rain.until;
  return game.wait(seconds(13));
}

for (const when of ['day', 'night'])
  test(`creeping up on the parrot by ${when}, with real keys`, async ({ page }) => {
    const game = inTheJungle(when).talkTo('jungle-trader').do({ type: 'close' }).goTo('gate-parrot', 0, -5);
    await continueByKeys(page, game.run);
    await playInStep(page, await twinOf(page), ({ dialog }) => dialog?.speaker === 'parrot');
    await expect(page.getByText('Rrawk').first()).toBeAttached();
    await shoot(page, `jungle-parrot-${when}`);
  });

const VIEWS = {
  arrival: () => inPlace('jungle'),
  town: () => inTheJungle('day').knowTheTown().goTo('town', 1, -1),
  'town-night': () => inTheJungle('night').knowTheTown().goTo('gate', 0, 0),
  camp: () => inTheJungle('rain').goTo('camp', 0, 1),
  falls: () => inTheJungle('rain').goTo('veil', 3, 5).meet('howler', -5, 1).meet('jaguar', -3, 0).meet('boar', 4, 3),
  'temple-night': () => inTheJungle('night').goTo('temple', 0, 2).wait(20),
  cistern: () => inTheJungle('rain').goTo('cistern', 0, -4),
  roost: () => inTheJungle('day').goTo('old-parrot', 0, 1),
};

for (const [name, stage] of Object.entries(VIEWS))
  test(`the Jungle: ${name}`, async ({ page }) => {
    await continueByKeys(page, stage().run);
    await passTicks(page, 14);
    await shoot(page, `jungle-${name}`);
  });
