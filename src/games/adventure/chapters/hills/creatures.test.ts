import { expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn, supplyOf } from '../../../../../test/adventure/fights.ts';
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { weapon } from '../../testing/scenario.ts';
import { CREATURES } from './creatures.ts';

const isWarned = (game) => game.creature().intent;
const warnings = (game) => game.eventsOf('cue').filter(({ cue }) => cue === 'warn').length;
const slayer = { worn: [weapon('Sword', { damage: 200 })] };

test('a cube plods after a hero, and sends out waves whether or not they reach', () => {
  const game = fight('@......x', { foe: 'cube' }).wait(seconds(5));
  expect([warnings(game), hitsOn(game)]).toEqual([2, []]);
  expect(game.creature().x).toBeLessThan(7);
});

test('a blade that misses runs into the wall, and is stunned', () => {
  const game = fight('#.@...x\n#......', { foe: 'blade' }).until(isWarned).walk('south');
  game.until(() => conditionsOf(game.creature()).includes('stunned'));
  expect(game.map()).toBe('#x.....\n#.@....');
});

test('a fly crosses trees and water, and dies in its own blast', () => {
  const game = fight('@.▲~•x', { foe: 'fly' }).until((game) => !game.creature());
  expect([hitsOn(game), game.hero.earned]).toEqual([[4], 0]);
});

test('a fly that is swatted as it swells does no harm', () => {
  const game = fight('@..x', { foe: 'fly' }).until(isWarned).attack();
  expect([game.creatures, hitsOn(game.wait(seconds(2)))]).toEqual([[], []]);
});

test('a beam tower fires only at a hero in line, and never moves', () => {
  const game = fight('@....\n....x', { foe: 'beam-tower' }).wait(seconds(5));
  expect(warnings(game)).toBe(0);
  expect(game.walk('south').until(isWarned).map()).toBe('.....\n@...x');
});

test('a wave tower pulses at intervals, and sooner for a hero who is close', () => {
  const pulses = (map) => warnings(fight(map, { foe: 'wave-tower' }).wait(seconds(20)));
  expect([pulses('@.....x'), pulses('@.x')]).toEqual([4, 7]);
});

test.each([
  ['chest', 'coin', 15],
  ['pot', 'heart', 3],
  ['tree', 'stick', 10],
  ['cactus', 'spike', 10],
  ['palm', 'coconut', 5],
  ['ore', 'ore', 10],
])('a fake %s wakes only for a hero beside it, and drops a stack of %s', (disguise, item, least) => {
  const game = fight('@.x', { foe: `fake-${disguise}`, ...slayer }).wait(seconds(2));
  expect(game.creature().mood).toBe('asleep');
  expect(supplyOf(game.walk('east').until(isWarned).attack(), item)).toBeGreaterThanOrEqual(least);
});

test('a blob flees, and teleports from a melee blow unhurt', () => {
  const fleeing = fight(field('@.x'), { foe: 'blob' }).wait(seconds(1.2));
  expect(stepsBetween(fleeing.hero, fleeing.creature())).toBeGreaterThan(3);
  const game = fight(field('@x'), { foe: 'blob', ...slayer }).attack();
  expect(game.creature().health).toBe(600);
  expect(stepsBetween(game.hero, game.creature())).toBeGreaterThan(2);
});

test('a blob is hit by an arrow', () => {
  const game = fight(field('@.x'), { foe: 'blob', worn: [weapon('Bow')] }).attack();
  expect(game.wait(5).creature().health).toBeLessThan(600);
});

test('a number splits into twos, and those into ones', () => {
  const game = fight(field('@x'), { foe: 'number-4', ...slayer }).attack();
  expect(game.creatures.map(({ breed }) => breed)).toEqual(['number-2', 'number-2']);
  while (game.creature()) game.until(() => game.creatures.some(({ intent }) => intent)).attack();
  expect(
    game
      .eventsOf('slain')
      .map(({ breed }) => breed.at(-1))
      .sort()
      .join(''),
  ).toBe('1111224');
});

test('a number with no room to split into leaves only as many as fit', () => {
  expect(fight('@x', { foe: 'number-4', ...slayer }).attack().creatures).toHaveLength(1);
});

test('a question mark mirrors each step, and takes none of its own', () => {
  const game = fight('@.....x\n.......', { foe: 'question-mark' }).wait(seconds(2));
  expect(game.walk('east').wait(10).walk('south').wait(seconds(2)).map()).toBe('.......\n.@...x.');
});

test.each([
  ['Sword', 1],
  ['Axe', 3],
  ['Bow', 5],
])("a question mark copies a hero's %s, and their damage", (type, tiles) => {
  const game = fight(field('@x'), { foe: 'question-mark', worn: [weapon(type, { damage: 7 })] }).until(isWarned);
  expect(game.creature().intent.tiles).toHaveLength(tiles);
  expect(hitsOn(game.wait(seconds(1)))).toEqual([game.view().hero.stats.attack]);
});

test('a shark bites at the shore, and cannot leave the water', () => {
  const key = { x: { creature: 'shark', ground: 'water' } };
  const game = fight('@.~~≈x', { key }).wait(seconds(5));
  expect([game.creature().x, hitsOn(game)]).toEqual([2, []]);
  expect(hitsOn(game.walk('east').wait(seconds(1)))).toEqual([4]);
});

test.each(CREATURES.filter(({ boss, id }) => !boss && id !== 'blob').map(({ id, health }) => [id, health]))(
  'a gold %s has twice %i health, and drops gold',
  (foe, health) => {
    const game = fight(field('@x', 1), { foe, elite: true, ...slayer });
    expect(game.creature().health).toBe(health * 200);
    expect(supplyOf(game.attack(), 'gold')).toBe(1);
  },
);

test('a gold blob has twice 6 health, and drops gold', () => {
  const game = fight('@.x', { foe: 'blob', elite: true, worn: [weapon('Bow', { damage: 200 })] });
  expect(game.creature().health).toBe(1200);
  expect(supplyOf(game.attack().wait(5), 'gold')).toBeGreaterThan(0);
});
