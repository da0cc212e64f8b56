import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { noteDeed } from '../quests/deeds.ts';

const meet = (villager, options = {}, map = '.@N') =>
  scenario(map, { ...options, key: { N: { creature: villager }, ...options.key } }).walk('east');
const option = (game, label) => game.view().dialog.options.find((entry) => label.test(entry.label));
const FOLK = CONTENT.breeds.all.filter(({ side }) => side === 'folk');

test('every villager has a voice of their own, and something to offer', () => {
  const dialogs = FOLK.map(({ id }) => meet(id).view().dialog);
  expect(new Set(dialogs.map(({ lines }) => lines[0])).size).toBe(FOLK.length);
  const givers = CONTENT.quests.all.flatMap(({ giver, steps }) => giver ?? steps[0].target?.breeds ?? []);
  const idle = dialogs.filter(({ options, speaker }) => options.length < 2 && !givers.includes(speaker));
  expect(idle).toEqual([]);
});

test('every ware can be bought for its price, and says why when it cannot', () => {
  for (const { id } of FOLK) {
    const heroClass = CONTENT.classes.has(id) && id !== 'scout' ? id : 'knight';
    for (const { gives, price } of CONTENT.scripts.get(id).wares.filter((ware) => ware.price.length > 0)) {
      const game = meet(id, {
        class: heroClass,
        items: Object.fromEntries(price.map(({ item, count }) => [item, count])),
      });
      const isIt = (entry) =>
        entry.gives?.some(({ item }) => item === gives.item) && entry.price?.[0].item === price[0].item;
      const offer = game.view().dialog.options.find(isIt);
      if (offer.disabled === 'You know this already.') continue;
      game.do(offer.command);
      expect(game.eventsOf('ledger'), `${id} ${gives.item}`).toContainEqual(expect.objectContaining(gives));
      expect(price.map(({ item }) => game.held(item))).toEqual(price.map(() => 0));
      expect(game.send(offer.command).ok).toBe(false);
    }
  }
  expect(option(meet('logger', { items: { coin: 15 } }), /Axe/).disabled).toBe('You need 5 more coins.');
  expect(option(meet('logger', { items: { coin: 99, axe: 1 } }), /Axe/).disabled).toBe('You have one already.');
});

test('shops pay half, and ten coins for a golden fish', () => {
  const game = meet('fisher', { items: { 'golden-fish': 1, iron: 3 } }).choose('sell', 'Sell Golden fish');
  expect(game.held('coin')).toBe(10);
  expect([game.choose('Sell Iron x3').held('coin'), game.hero.bag]).toEqual([34, []]);
});

test("another class's teacher charges double, and a Scout picks one teacher", () => {
  const cost = (game, label) => option(game, label).price.map(({ count }) => count);
  expect([cost(meet('hunter', { class: 'hunter' }), /^Bow/), cost(meet('hunter'), /^Bow/)]).toEqual([
    [5, 5],
    [10, 10],
  ]);
  const scout = meet('hunter', { class: 'scout', key: { K: { creature: 'knight' } } }, 'K@N').choose(
    'Be my teacher',
    'confirm',
  );
  expect(cost(scout, /^Bow/)).toEqual([5, 5]);
  expect([cost(scout.walk('west'), /^Slash/), option(scout, /teacher/)]).toEqual([[10, 2], undefined]);
});

test('the Smith changes a weapon to another type of the class, and mends gear', () => {
  const game = meet('smith', { items: { coin: 15 }, worn: [{ ...weapon('Sword'), wear: 120 }] });
  expect(game.choose('Mend my gear').hero.worn.weapon.wear).toBeUndefined();
  expect(
    game
      .choose('reforge')
      .view()
      .dialog.options.map(({ label }) => label)
      .slice(0, 2),
  ).toEqual(['Reforge it: Axe', 'Reforge it: Hammer']);
  expect(game.choose(/Axe/).hero.worn.weapon.gear).toMatchObject({ type: 'Axe', name: 'Plain Axe' });
});

test('a kill quest counts only from when it is taken, and pays once', () => {
  const game = scenario('e@N\n...\n...', {
    class: 'hunter',
    key: { N: { creature: 'hunter' } },
    worn: [weapon('Sword', { damage: 9 })],
  });
  game
    .attack('west')
    .walk('east')
    .choose(/Being watched/, 'Accept')
    .walk('east');
  expect(game.view().quests).toEqual([{ id: 'eyes', step: 0, count: 0 }]);
  expect(option(game, /Hand in/).disabled).toBe('Not yet: Defeat eyes.');
  noteDeed(game.hero, 'slay:eye', 5);
  expect(
    game
      .wait()
      .view()
      .actors.find(({ role }) => role === 'creature').mark,
  ).toBe('quest');
  game.reload().choose(/Hand in/);
  expect(game.held('iron')).toBe(2);
  expect(game.send({ type: 'choose', option: 'done-eyes' }).ok).toBe(false);
  expect(option(game.choose('back'), /Quest/).label).toBe('Quest: The golden stare');
});

test('a gather quest takes the goods, and its reward falls to the ground if the bag is full', () => {
  const game = meet('trader', { items: { coconut: 6 }, bag: Array(19).fill(weapon('Wand')) }).choose(
    /Imports/,
    'Accept',
  );
  game
    .walk('east')
    .choose(/Hand in/)
    .wait(seconds(1));
  expect([game.held('coconut'), game.held('coin')]).toEqual([1, 30]);
  expect(game.stage.zone.drops).toMatchObject([{ stack: { item: 'gold' } }]);
});

test('the guard opens every gate for one fee', () => {
  const key = { G: { prop: { kind: 'gate', holds: 'guard' } } };
  const game = scenario('@G.G.', { key, items: { coin: 6 } }).walk('east');
  expect(game.view().dialog.title).toBe('Guard');
  expect([game.choose(/entry fee/).walk('east', 4).hero.x, game.held('coin')]).toEqual([4, 1]);
  expect(option(scenario('@G', { key }).walk('east'), /entry fee/).disabled).toBe('You need 5 more coins.');
});

const CAMP = {
  key: {
    N: { creature: 'nomad' },
    K: { prop: { kind: 'nomads-chest', holds: 'nomads-chest' } },
    L: { prop: { kind: 'door', lock: 'iron-key' } },
  },
};
const CAMP_MAP = 'K@N\n...\n#L#';

test("the Nomad's silver key is earned with one gold, and opens an iron lock", () => {
  const game = scenario(CAMP_MAP, { ...CAMP, items: { gold: 1 } })
    .walk('east')
    .choose(/price/, 'Accept')
    .walk('east')
    .choose(/Hand in/);
  game.walk('west').choose('Take the key').wait(seconds(1));
  expect([game.held('silver-key'), game.held('gold'), game.creature().breed]).toEqual([1, 0, 'nomad']);
  expect(game.walk('south', 3).hero.y).toBe(2);
});

test('stealing it starts a fight, ends his quest, and cannot be done twice', () => {
  const game = scenario(CAMP_MAP, CAMP)
    .walk('east')
    .choose(/price/, 'Accept')
    .walk('west')
    .choose('Steal the key', 'confirm')
    .wait(seconds(0.5));
  expect([game.held('silver-key'), game.hero.quests]).toEqual([1, []]);
  expect(game.creatures).toMatchObject([{ breed: 'angry-nomad', side: 'wild' }]);
  expect(game.send({ type: 'move', direction: 'west' }).ok).toBe(false);
});

test('the chest at home keeps things through a reload, and the bed passes the night', () => {
  const key = { S: { prop: { kind: 'home-chest', holds: 'home-chest' } }, B: { prop: { kind: 'bed', holds: 'bed' } } };
  const game = scenario('S@B', { key, night: true, items: { iron: 7 } })
    .walk('west')
    .choose('store', 'Store Iron x7');
  expect([game.held('iron'), game.reload().choose('back', 'Take Iron x7').held('iron')]).toEqual([0, 7]);
  expect([
    game.view().hour,
    game
      .walk('east')
      .choose(/morning/)
      .view().hour,
  ]).toEqual(['night', 'day']);
});

test('the stone pays for the right answer once, and a wrong one wakes flies', () => {
  const stone = () => scenario('.......@S', { key: { S: { prop: { kind: 'sign', holds: 'riddle' } } } }).walk('east');
  expect(
    stone()
      .choose('A corner')
      .creatures.map(({ breed }) => breed),
  ).toEqual(['fly', 'fly']);
  const game = stone().choose('The letter E');
  expect([game.held('sheet-anthem'), game.view().dialog.options.length]).toEqual([1, 1]);
});
