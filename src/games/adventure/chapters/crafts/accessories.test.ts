import { expect, test } from 'vitest';
import { field, fight, hitsOn, supplyOf } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { weapon } from '../../testing/scenario.ts';
import { CONTENT } from '../whole.ts';

const slayer = weapon('Sword', { damage: 200 });
const regained = (pool) => (worn) => {
  const game = fight('@', { worn });
  game.hero[pool] = 100;
  return game.wait(seconds(5)).hero[pool] / 100;
};
const dealt = (act) => (worn) => {
  const game = act(fight('@T', { worn: ['wave', ...worn] })).wait(5);
  return hitsOn(game, game.creature())[0];
};
const taken = (worn) => {
  const game = fight('@p', { worn });
  return hitsOn(game.until(() => hitsOn(game).length > 0))[0];
};

test.each([
  ['iron-amulet', 'health', 5, (worn) => fight('@', { worn }).hero.health / 100],
  ['fire-amulet', 'health in 5 seconds', 1, regained('health')],
  ['water-amulet', 'mana in 5 seconds', 1, regained('mana')],
  ['earth-amulet', 'tenths of speed', 1, (worn) => 6000 / fight('@.', { worn }).walk('east').hero.pace],
  ['iron-ring', 'mana', 5, (worn) => fight('@', { worn }).hero.mana / 100],
  ['fire-ring', 'damage', 1, dealt((game) => game.attack())],
  ['water-ring', 'spell damage', 1, dealt((game) => game.cast())],
  ['earth-ring', 'damage taken', -1, taken],
])('%s changes %s by %i, and by twice that at level 2', (id, _, gain, measure) => {
  expect(measure([id]) - measure([])).toBeCloseTo(gain, 1);
  expect(measure([`${id}-2`]) - measure([])).toBeCloseTo(2 * gain, 1);
});

test.each(['gold-amulet', 'gold-amulet-2'])('%s switches the active off, and makes drops likelier', (id) => {
  const game = fight('@', { worn: [id, 'slash'], items: { charge: 1 } });
  expect(game.send({ type: 'activate' }).reason).toBe('Your amulet switches your active off.');
  const coins = (...worn) => {
    const swarm = fight(field('@', 4).replaceAll('.', 'x'), { foe: 'fly', worn: [slayer, 'fire-wave-2', ...worn] });
    return supplyOf(swarm.cast().wait(16), 'coin');
  };
  expect(coins(id)).toBeGreaterThan(1.2 * coins());
});

test('only a golden amulet of level 2 makes a boss drop something legendary', () => {
  const shields = (id) => supplyOf(fight('@x', { foe: 'angry-nomad', worn: [slayer, id] }).attack(), 'aether-shield');
  expect(['gold-amulet', 'gold-amulet-2'].map(shields)).toEqual([0, 1]);
});

test.each(['gold-ring', 'gold-ring-2'])('%s switches the passive off, and doubles coins', (id) => {
  const game = fight('@e..', { worn: [slayer, id, 'pet'] }).attack();
  expect([supplyOf(game, 'coin'), game.wait(5).creatures]).toEqual([2, []]);
});

test('only a golden ring of level 2 doubles what is chopped', () => {
  const wood = (id) => {
    const game = fight('@♣', { worn: [id], items: { axe: 1 } });
    while (game.stage.sceneryAt({ x: 1, y: 0 }).solid) game.walk('east');
    return supplyOf(game, 'wood');
  };
  expect(['gold-ring', 'gold-ring-2'].map(wood)).toEqual([1, 2]);
});

test.each(['fire', 'water', 'earth', 'gold'])(
  '%s accessories drop from elites, and at level 2 from bosses',
  (material) => {
    const itemsIn = (rolls) => rolls.map((roll) => roll.item);
    const pair = [`${material}-ring`, `${material}-amulet`];
    expect(itemsIn(CONTENT.breeds.all.flatMap(({ eliteDrops = [] }) => eliteDrops))).toEqual(
      expect.arrayContaining(pair),
    );
    expect(itemsIn(CONTENT.bosses.all.flatMap(({ rewards }) => rewards))).toEqual(
      expect.arrayContaining(pair.map((id) => `${id}-2`)),
    );
  },
);
