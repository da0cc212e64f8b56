import { describe, expect, test } from 'vitest';
import { expectSoundOcean } from '../../../../../test/adventure/ocean.ts';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';
import { swirl } from './currents.ts';

const key = {
  k: { creature: 'crab' },
  P: { creature: 'penguin' },
  m: { creature: 'snowman' },
  w: { creature: 'frost-wisp' },
  n: { creature: 'narwhal' },
  t: { creature: 'tentacle' },
  '%': { prop: { kind: 'whirlpool' } },
};
const ashore = (map) => scenario(map, { key, ground: 'snow', items: { 'wood-weapon': 1 } });
const atSea = (map) => scenario(map, { key, ground: 'deep-water', items: { boat: 1 }, place: { advance: swirl } });
const hitsOn = (game, { id }) => game.eventsOf('hit').flatMap(({ actor, damage }) => (actor === id ? damage : []));

test('the Ocean has all in reach by boat, and a boat in reach on foot', () => expectSoundOcean('0'));

test('a whirlpool drags in and batters a boat that lies still, and lets one go that sails on', () => {
  const idle = atSea('%≈≈@≈≈≈≈').wait(seconds(2));
  expect(idle.hero.x).toBe(1);
  expect(hitsOn(idle, idle.hero)).not.toEqual([]);
  const busy = atSea('%≈@≈≈≈≈≈').walk('east', 4).wait(seconds(2));
  expect(busy.hero.x).toBeGreaterThan(3);
  expect(hitsOn(busy, busy.hero)).toEqual([]);
});

describe('creatures', () => {
  test("a crab's claws take most of a blow, until it has pinched", () => {
    const game = ashore('k@');
    const crab = game.creature();
    crab.facing = 'east';
    game.attack('west').until(() => crab.restsUntil > game.tick);
    game.attack('west');
    const [blocked, clean] = hitsOn(game, crab);
    expect(blocked).toBeCloseTo(clean / 4, 1);
  });

  test('a flock of penguins slides as one', () => {
    const game = ashore('P......\n.......\nP...@..\n.......\nP......');
    game.until(() => game.view().warnings.length > 0);
    expect(game.view().warnings.map(({ direction }) => direction)).toEqual(['east', 'east', 'east']);
  });

  test('a snowman lobs over a wall, at where the hero stood', () => {
    const game = ashore('.■.....\nm■@....\n.■.....');
    game.until(() => game.view().warnings.length > 0);
    expect(game.view().warnings[0].tiles).toContainEqual({ x: 2, y: 1 });
    game.walk('east', 2).wait(seconds(1));
    expect(hitsOn(game, game.hero)).toEqual([]);
    expect(game.until(() => hitsOn(game, game.hero).length > 0).hero.conditions[0].id).toBe('slowed');
  });

  test('a frost wisp leaves ice where it has been, which melts', () => {
    const game = ashore('.....w@');
    const ground = () => game.stage.groundAt({ x: 5, y: 0 }).id;
    game.until(() => game.creature().x < 5);
    expect(ground()).toBe('ice');
    expect(game.until(() => ground() === 'snow').tick).toBeGreaterThan(seconds(4));
  });

  test('a narwhal rams a boat three tiles off course', () => {
    const game = atSea('n≈≈≈@≈≈≈≈≈');
    expect(game.until(() => hitsOn(game, game.hero).length > 0).hero.x).toBe(7);
  });

  test('a tentacle comes up in line with a boat, and slaps it', () => {
    const game = atSea('t≈≈≈≈≈≈\n≈≈≈≈≈≈≈\n≈≈≈≈@≈≈');
    const { x, y } = game.until(() => hitsOn(game, game.hero).length > 0).creature();
    expect(x === 4 || y === 2).toBe(true);
  });
});
