import { describe, expect, test } from 'vitest';
import { DIRECTIONS, ahead, samePoint, stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario, weapon } from '../../testing/scenario.ts';

const isWarned = (game) => game.creature().intent;
const hitsOn = (game) => game.eventsOf('hit').filter(({ actor }) => actor === game.hero.id);

test.each(CONTENT.moves.ids)('the move %s gives at least 400 ms of warning', (id) => {
  expect(CONTENT.moves.get(id).warning).toBeGreaterThanOrEqual(seconds(0.4));
});

describe.each([
  ['eye', 1, 1],
  ['prism', 3, 2],
  ['orb', 2, 7],
])('the %s', (breed, damage, reach) => {
  const field = ['@..x..........'].flatMap((row) => ['..............', row, '..............']).join('\n');
  const warned = () =>
    scenario(field.replace('@..x', '.....@..x'), { class: 'scout', key: { x: { creature: breed } } }).until(isWarned);

  test(`marks ${reach} tiles, and deals ${damage} no sooner than 400 ms later`, () => {
    const game = warned();
    const [warning] = game.view().warnings;
    const since = game.tick;
    expect(warning.tiles).toHaveLength(reach);
    expect(game.until(() => hitsOn(game).length > 0).tick - since).toBeGreaterThanOrEqual(seconds(0.4));
    expect(hitsOn(game)).toMatchObject([{ damage }]);
  });

  test('hits every tile that it marked, and none beside them', () => {
    const first = warned();
    const { tiles, ticksLeft } = first.view().warnings[0];
    const nearby = tiles.flatMap((at) => [at, ...DIRECTIONS.map((direction) => ahead(at, direction))]);
    for (const at of nearby.filter((at) => first.stage.isFree(at, 'wades') || samePoint(at, first.hero))) {
      const game = warned();
      game.stage.place(game.hero, at);
      const isMarked = tiles.some((tile) => samePoint(tile, at));
      expect(hitsOn(game.wait(ticksLeft + reach + 2)), `at ${at.x}, ${at.y}`).toHaveLength(Number(isMarked));
    }
  });

  test('misses a hero who steps aside after 300 ms', () => {
    const game = warned().wait(seconds(0.3)).walk('north');
    expect(hitsOn(game.until(() => !isWarned(game)).wait(reach + 2))).toEqual([]);
  });
});

test('an eye sleeps until a hero is three steps away, then finds its way round a wall', () => {
  const game = scenario(`
    @..#e
    .....`).wait(seconds(3));
  expect(game.creature().mood).toBe('asleep');
  expect(game.walk('east').until(isWarned).creature().mood).toBe('angry');
  expect(stepsBetween(game.creature(), game.hero)).toBe(1);
});

test('an eye that has lost its foe goes home to sleep', () => {
  const game = scenario(`e..@${'~'.repeat(14)}`)
    .until(isWarned)
    .walk('east', 14);
  expect(game.wait(seconds(5)).creature()).toMatchObject({ x: 0, mood: 'asleep' });
});

test('an eye that cannot get at a hero notices them once, and does not nod off in front of them', () => {
  const game = scenario('e~@').wait(seconds(5));
  expect(game.eventsOf('cue').filter(({ cue }) => cue === 'notice')).toHaveLength(1);
});

test('a prism marches to and fro in one line', () => {
  const game = scenario(`p....#${'.'.repeat(12)}@`);
  const trail = Array.from({ length: seconds(8) }, () => game.wait().creature().x);
  expect(trail.filter((x, at) => x !== trail[at - 1]).join('')).toContain('1234321012');
});

test('an orb lines up with a hero before it fires', () => {
  const game = scenario(`
    @......
    .......
    .....o.`);
  expect(game.until(isWarned).map()).toMatchMap(`
    @....o.
    .......
    .......`);
});

test('an orb backs away while it recharges', () => {
  const game = scenario('@.o.....').until(isWarned);
  game.until(() => !isWarned(game)).until(isWarned);
  expect(game.map()).toBe('@...o...');
});

test('an orb does not fire through a rock', () => {
  expect(hitsOn(scenario('@.•.o').wait(seconds(10)))).toEqual([]);
});

test('a gold creature has double health, and drops gold', () => {
  const game = scenario('@P', {
    key: { P: { creature: 'prism', elite: true } },
    worn: [weapon('Sword', { damage: 8 })],
  });
  expect(game.attack().creature().health).toBe(1600 - 840);
  expect(game.attack().wait(seconds(1)).held('gold')).toBeGreaterThan(0);
});

test('cleared land refills in time, but never in sight', () => {
  const game = scenario(`e@${'.'.repeat(40)}`, { place: { refills: true }, worn: [weapon('Sword')] }).attack();
  expect(game.wait(seconds(6 * 60)).creatures).toEqual([]);
  expect(game.walk('east', 40).creatures).toMatchObject([{ breed: 'eye', x: 0 }]);
});

test('one who strolls makes way for a hero, even beyond its usual reach', () => {
  const game = scenario('#######\n#.x.@##\n#######', { key: { x: { creature: 'fire-warrior' } } });
  const warrior = game.creature();
  game.stage.place(warrior, { x: 3, y: 1 });
  warrior.home = { x: 6, y: 1 };
  expect(game.until(() => warrior.x < 3, seconds(20)).creature()).toBe(warrior);
});

test('on ice a calm creature picks its way, and an angry one slides', () => {
  const slides = (row) => {
    const game = scenario(row, { ground: 'ice', key: { x: { creature: 'cube' } } });
    return Array.from({ length: seconds(8) }, () => game.wait().creature().isSliding).includes(true);
  };
  expect([slides('@#░░░░░░░░░░░░x░░░'), slides('@░░░░░░x')]).toEqual([false, true]);
});
