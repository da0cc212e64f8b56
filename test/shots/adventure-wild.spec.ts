import { seconds } from '../../src/core/time.ts';
import { travel } from '../../src/games/adventure/engine/hero/travel.ts';
import { DUSK_AT } from '../../src/games/adventure/engine/world/daylight.ts';
import { weapon } from '../../src/games/adventure/testing/outfit.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueByKeys } from '../browser/adventure-page.ts';
import { holdTime } from '../browser/held-time.ts';
import { passTicks } from '../browser/lockstep.ts';
import { shoot, test } from '../browser/page.ts';

const ARMED = { level: 5, worn: [weapon('Sword', { damage: 3, material: 'iron' }), 'wood-shield', 'wave'] };

test.beforeEach(({ page }) => holdTime(page));

/** Goes on from a game, presses a key if there is one, and takes the picture some ticks later. */
async function shootMoment(page, game, name, { key = '', ticks = 4 } = {}) {
  await continueByKeys(page, game.run);
  await passTicks(page, 2);
  if (key) await page.keyboard.press(key);
  await passTicks(page, ticks);
  await shoot(page, `adventure-${name}`);
}

/** On this seed a lake lies just outside the east gate. */
function atTheGate(clock) {
  const game = inTheHills({ ...ARMED, seed: 'postcard 27', items: { coin: 128, torch: 1 } });
  game.world.saga.clock = clock;
  game.knowTheTown().goTo('chiefs-door', 37, 6).goTo('chiefs-door', 32, 5);
  game.stage.place(game.creature('guy'), { x: game.hero.x - 8, y: game.hero.y - 1 });
  game.stage.place(game.creature('girl'), { x: game.hero.x - 13, y: game.hero.y - 2 });
  game.meet('prism', 1, 0).meet('eye', 3, 3).meet('orb', 0, 5).meet('cube', 7, -5);
  return game.until(() => game.view().warnings.some(({ tiles }) => tiles.length > 2));
}

test('a fight at the gate, by day and by night', async ({ page }) => {
  await shootMoment(page, atTheGate(0), 'day', { key: 'Space' });
  await shootMoment(page, atTheGate(DUSK_AT + seconds(40)), 'night', { key: 'Space' });
});

test('farming and fishing', async ({ page }) => {
  const game = inTheHills({ items: { 'single-berry': 9, 'single-flower': 9, spike: 9, rod: 1, worm: 5 } });
  const { x, y } = game.find('farm');
  for (const south of [-2, -1, 0, 1]) {
    for (const east of [-3, -2, -1, 1, 2, 3]) {
      game.stand({ x: x + east - Math.sign(east), y: y + south }, east < 0 ? 'west' : 'east');
      if (game.view().chance?.verb === 'Plant') game.interact().wait(seconds(4));
    }
  }
  await shootMoment(page, game.stand({ x, y: y - 1 }), 'farm');
  game.faceBubbles().interact();
  await shootMoment(
    page,
    game.until(() => game.view().hero.line.isBiting),
    'fishing',
  );
});

test('the Mine, with a pet and a spell', async ({ page }) => {
  const game = inTheHills({ class: 'mage', level: 6, worn: ['fire-wave-2', 'fire-pet'], items: { torch: 1 } });
  game.goTo('gate', 12, 0).meet('eye', -3, 1).meet('prism', 2, -3).meet('orb', -4, -2).wait(15);
  await shootMoment(page, game, 'spell', { key: 'KeyF', ticks: 9 });
  travel(game.stage, game.hero, 'mine');
  await shootMoment(page, game.goTo('eye', 2, 2).wait(10), 'mine', { ticks: 15 });
});

test('the Nomad, robbed, fights and wins', async ({ page }) => {
  const game = inTheHills(ARMED).talkTo('nomads-chest').choose('steal', 'confirm').wait(20).goTo('angry-nomad', 2, 2);
  await shootMoment(
    page,
    game.until(() => game.view().warnings.length > 0),
    'boss',
  );
  await shootMoment(
    page,
    game.until(() => game.hero.fate),
    'death',
    { ticks: 60 },
  );
});
