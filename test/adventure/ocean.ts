import { expect } from 'vitest';
import { startRun } from '../../src/apps/library/index.ts';
import { DIRECTIONS, ahead, inBounds, stepsBetween } from '../../src/core/grid.ts';
import { seconds } from '../../src/core/time.ts';
import { DIVE_SPOTS } from '../../src/games/adventure/chapters/ocean/chart.ts';
import { DISCOVERIES } from '../../src/games/adventure/chapters/ocean/discoveries.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { allegiance } from '../../src/games/adventure/chapters/tribes/bot/tribes.ts';
import { admit } from '../../src/games/adventure/chapters/tribes/townsfolk.ts';
import { WATER } from '../../src/games/adventure/chapters/tribes/tribes.ts';
import { GASP_TICKS } from '../../src/games/adventure/chapters/underwater/air.ts';
import { DEEP_DISCOVERIES } from '../../src/games/adventure/chapters/underwater/sites.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { STEP_TICKS, bears } from '../../src/games/adventure/engine/terrain/footing.ts';
import { joinTribe } from '../../src/games/adventure/engine/tribes/membership.ts';
import { playUntil } from './adventuring.ts';
import { expectSound } from './reach.ts';
import { inPlace } from './staging.ts';

const tilesOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, tile) => ({ x: tile % width, y: Math.floor(tile / width) }));
const keyOf = ({ x, y }) => y * 1000 + x;

/** Ice can be left from every tile of it, and the Everice can be slid to, but not in a move or two. */
function expectFairIce({ zone, ground, props }, isOpen) {
  const slides = (from) =>
    DIRECTIONS.map((way) => {
      let at = from;
      while (isOpen(ahead(at, way)) && (at === from || ground(at).slippery)) at = ahead(at, way);
      return at;
    });
  let traps = tilesOf(zone).filter((at) => ground(at).slippery && isOpen(at));
  for (let left = Infinity; traps.length < left;) {
    const trapped = new Set(traps.map(keyOf));
    left = traps.length;
    traps = traps.filter((at) => slides(at).every((stop) => trapped.has(keyOf(stop))));
  }
  expect(traps, 'ice with no way off').toEqual([]);

  const [everice] = props('everice');
  let stops = tilesOf({ width: 13, height: 9 })
    .map(({ x, y }) => ({ x: everice.x - 6 + x, y: everice.y - 5 + y }))
    .filter((at) => !ground(at).slippery);
  let moves = 0;
  for (; moves < 9 && !stops.some((at) => stepsBetween(at, everice) === 1); moves++)
    stops = [...new Map(stops.flatMap(slides).map((at) => [keyOf(at), at])).values()];
  expect(moves, 'slides to the Everice').toBe(5);
}

export function expectSoundOcean(seed) {
  const landmarks = [
    ...DIVE_SPOTS,
    'from-glacier',
    'from-water-circle',
    'lamp',
    'flag-0',
    'flag-1',
    'flag-2',
    'flag-3',
  ];
  const means = { gait: 'sails', opens: ['water-gate'] };
  const found = expectSound('ocean', seed, { landmarks, ...means });
  const { zone, ground, scenery, marks, folk, props, reach, outOfReach } = found;
  expect([zone.width, zone.height]).toEqual([240, 240]);
  expect(DISCOVERIES.filter(({ id }) => marks(id).length !== 1)).toEqual([]);
  expect(props('portal').map(({ holds }) => holds)).toEqual(['hills', 'glacier']);

  const driftwood = tilesOf(zone).filter((at) => scenery(at).id === 'driftwood');
  expect(driftwood.length).toBeGreaterThanOrEqual(5);
  const onFoot = [...driftwood, ...folk('boatwright', 'ocean-trader'), ...props('portal', 'hills')];
  expect(outOfReach(onFoot, { gait: 'walks' }), 'out of reach with no boat').toEqual([]);

  const outside = [...folk('ferryman', 'pearl-diver'), ...props('diving-bell'), ...props('water-gate')];
  expect(outOfReach([...outside, ...folk('water-ruler')], { gait: 'sails' })).toEqual(folk('water-ruler'));
  for (const spot of DIVE_SPOTS) expect(ground(marks(spot)[0]).id).toBe('bridge');
  expectFairIce(found, reach(means));
}

export function expectSoundSeabed(seed) {
  const landmarks = [...DIVE_SPOTS, 'sunken-o', 'coral-bell-rope', 'kelp-bell-rope', 'trench-bell-rope'];
  const { zone, ground, scenery, marks, props } = expectSound('underwater', seed, { landmarks });
  expect(DEEP_DISCOVERIES.filter(({ id }) => marks(id).length !== 1)).toEqual([]);
  expect(props('anchor-line')).toHaveLength(DIVE_SPOTS.length);

  const fixed = new Set(zone.props.filter(({ kind }) => kind !== 'pot').map(keyOf));
  const isOpen = (at) => inBounds(zone, at.x, at.y) && bears('wades', ground(at), scenery(at)) && !fixed.has(keyOf(at));
  const queue = tilesOf(zone).filter((at) => scenery(at).id === 'air-vent');
  const ticks = new Map(queue.map((at) => [keyOf(at), 0]));
  for (const at of queue) {
    for (const next of DIRECTIONS.map((way) => ahead(at, way))) {
      if (ticks.has(keyOf(next)) || !isOpen(next)) continue;
      ticks.set(keyOf(next), ticks.get(keyOf(at)) + (STEP_TICKS * ground(at).toll) / 100);
      queue.push(next);
    }
  }
  expect(Math.max(...ticks.values()), 'ticks to air').toBeLessThanOrEqual(GASP_TICKS);
}

/** The bot plays from its arrival, with no coins and no boat, until it holds the Water key. Returns its last view. */
export function playTheOcean(seed, heroClass, plan) {
  const run = startRun('adventure', { seed, class: heroClass, place: 'ocean' });
  playUntil(run, ({ hero }) => hero.purse['water-key'], seconds(60 * 60), adventurer(allegiance(CONTENT, plan)));
  const view = run.view();
  const isDone = (quest) =>
    view.quests.some(({ id, step }) => id === quest && step === CONTENT.quests.get(id).steps.length);
  expect(isDone('water-key'), 'by the quest').toBe(!plan.fights);
  return run;
}

/** A hero takes an errand from its giver, and the bot sees it through. */
export function playErrand(id, giver, { tribe, ...staging } = {}) {
  const game = inPlace('ocean', { items: { boat: 1 }, ...staging });
  if (tribe) {
    admit(game, WATER);
    joinTribe(game.stage, game.hero, tribe);
  }
  game.talkTo(giver).choose(`ask-${id}`, `accept-${id}`);
  playUntil(game.run, () => game.hero.deeds[`complete:${id}`], seconds(15 * 60));
  return game;
}
