import { expect, test } from 'vitest';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { atHand } from './crafting.ts';

const craft = (game, recipe) => game.do({ type: 'craft', recipe });
const price = ({ needs }) => needs.map(({ count, items }) => `${count} ${items.join('/')}`).join(' + ');
const PRIMAL = (kind) => `fire-${kind}/water-${kind}/earth-${kind}`;

test.each([
  ['10 stick + 3 coin', '1 wood'],
  ['10 ore + 3 coin', '1 iron'],
  ['10 single-berry + 1 coin', '1 berry'],
  ['10 single-flower + 1 coin', '1 flower'],
  ['5 wood + 5 coin', '1 iron'],
  ['10 iron + 5 coin', '1 gold'],
  ['99 coin', '1 gold'],
  ['10 gold + 10 coin', '1 diamond'],
  ['10 diamond + 20 coin', '1 ruby-gem'],
  ['10 flower + 25 coin', '1 fire-essence'],
  ['10 berry + 25 coin', '1 water-essence'],
  ['10 spike + 25 coin', '1 earth-essence'],
  [`1 gold + 1 ${PRIMAL('essence')}`, '1 rainbow-shard'],
  ['10 rainbow-shard + 10 gold', '1 rainbow-gem'],
  ['10 void-shard + 10 gold', '1 void-gem'],
  ['5 iron + 1 wood-weapon', '1 iron-weapon'],
  ['5 gold + 1 iron-weapon', '1 gold-weapon'],
  ['5 diamond + 1 gold-weapon', '1 diamond-weapon'],
  ['10 wood + 20 xp', '1 wood-shield'],
  ['10 iron + 1 wood-shield', '1 iron-shield'],
  ['10 gold + 1 iron-shield', '1 gold-shield'],
  ['10 diamond + 1 gold-shield', '1 diamond-shield'],
  ['10 iron + 25 coin', '1 iron-amulet'],
  ['5 iron + 50 coin', '1 iron-ring'],
  ['10 gold + 1 iron-amulet', '1 gold-amulet'],
  ['5 gold + 1 iron-ring', '1 gold-ring'],
  ['10 diamond + 1 fire-amulet', '1 fire-amulet-2'],
  ['5 diamond + 1 gold-ring', '1 gold-ring-2'],
  ['10 water-essence + 1 gold-ring', '1 water-ring'],
  ['10 fire-essence + 1 gold-weapon', '1 fire-weapon'],
  ['10 ruby-gem + 1 diamond-shield', '1 ruby-shield'],
  [`10 aether-gem + 1 ${PRIMAL('weapon')}`, '1 aether-weapon'],
  ['10 void-gem + 1 diamond-pet-2', '1 void-pet-2'],
  [`10 rainbow-gem + 1 ${PRIMAL('pet-2')}`, '1 rainbow-pet-2'],
  ['1 fire-essence + 1 wave', '1 fire-wave'],
  ['5 fire-essence + 1 fire-wave', '1 fire-wave-2'],
  ['1 berry + 3 stick', '1 health-flask'],
  ['3 gem + 3 stick', '1 health-flask'],
  ['10 fish + 1 wood', '1 health-flask-2'],
  ['3 banana + 3 stick', '1 mana-flask'],
  ['3 flower + 1 wood', '1 mana-flask-2'],
  ['5 single-berry + 5 single-flower', '10 worm'],
  ['1 iron + 5 wood', '10 arrow'],
  ['5 iron + 1 wood', '3 bomb'],
  ['3 bomb + 1 earth-essence', '3 earth-bomb'],
])('%s makes %s', (needs, product) => {
  const made = CONTENT.recipes.all.filter((recipe) => price(recipe) === needs);
  expect(made.map(({ makes }) => `${makes.count} ${makes.item}`)).toEqual([product]);
});

test('every recipe works with exactly what it asks for, and with one less is refused and takes nothing', () => {
  for (const recipe of CONTENT.recipes.all) {
    const stock = (short) =>
      Object.fromEntries(
        recipe.needs
          .map(({ items, count }, at) => [items.at(-1), count - Number(at === short)])
          .filter(([, count]) => count > 0),
      );
    const game = craft(scenario('@..', { level: 20, items: stock(-1) }), recipe.id);
    expect(atHand(game.hero, recipe.makes.item), recipe.id).toBe(recipe.makes.count);
    for (const { items, count, kept } of recipe.needs)
      expect(atHand(game.hero, items.at(-1)), recipe.id).toBe(kept ? count : 0);

    const poor = scenario('@..', { level: 20, items: stock(0) });
    const hash = poor.run.hash();
    expect(poor.send({ type: 'craft', recipe: recipe.id }).reason, recipe.id).toMatch(/^You need 1 more /);
    expect(poor.run.hash()).toBe(hash);
  }
});

test.each([
  ['gold-weapon-from-gold', 10],
  ['diamond-weapon-from-diamond', 14],
  ['void-weapon-from-void-gem', 19],
])('%s needs level %i', (recipe, level) => {
  const items = Object.fromEntries(CONTENT.recipes.get(recipe).needs.map(({ items, count }) => [items[0], count]));
  const results = [level - 1, level].map((at) => scenario('@..', { level: at, items }).send({ type: 'craft', recipe }));
  expect(results).toEqual([{ ok: false, reason: `You need level ${level}.` }, { ok: true }]);
});

test('a worn weapon is enchanted where it is, and keeps its type, affix and trait', () => {
  const keen = weapon('Hammer', { damage: 3, trait: 'eager' });
  keen.gear.name = 'Keen Wood Hammer';
  const game = craft(scenario('@', { worn: [keen], items: { iron: 5 } }), 'iron-weapon-from-iron');
  expect(game.hero.worn.weapon).toMatchObject({
    item: 'iron-weapon',
    trait: 'eager',
    gear: { name: 'Keen Iron Hammer', type: 'Hammer', damage: 5 },
  });
  expect(game.hero.bag).toEqual([]);
});

test('a pet asks for 20 maximum health and a charm for 10 maximum mana, but spends only experience', () => {
  const mage = scenario('@..', { class: 'mage', items: { xp: 11 } });
  expect(mage.send({ type: 'craft', recipe: 'pet-from-xp' }).reason).toBe('You need 20 maximum health.');
  const knight = craft(scenario('@..', { items: { xp: 11 } }), 'pet-from-xp');
  expect([knight.held('xp'), knight.view().hero.stats.maxHealth]).toEqual([1, 20]);
  expect(scenario('@', { items: { xp: 20 } }).send({ type: 'craft', recipe: 'charm-from-xp' }).reason).toBe(
    'You need 10 maximum mana.',
  );
});

test('what is made with a full bag falls to the ground, and a fourth flask is refused', () => {
  const game = craft(
    scenario('.@.', { items: { stick: 11, coin: 3 }, bag: Array(19).fill(weapon('Wand')) }),
    'wood-from-stick',
  );
  expect(game.stage.zone.drops.map(({ stack }) => stack)).toMatchObject([{ item: 'wood', count: 1 }]);
  const stocked = scenario('@', { items: { 'mana-flask': 3, apple: 3, stick: 3 } });
  expect(stocked.send({ type: 'craft', recipe: 'health-flask-from-apple' }).reason).toBe(
    'You can hold no more than 3.',
  );
  expect(stocked.send({ type: 'craft', recipe: 'soup' }).reason).toBe('There is no recipe "soup".');
});
