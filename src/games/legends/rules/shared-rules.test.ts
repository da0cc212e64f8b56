import { describe, expect, test } from 'vitest';
import {
  DRAGON,
  armor,
  attack,
  partyInBattle,
  potion,
  spell,
  valorField,
  warrior,
  weapon,
} from '../../../../test/legends/scenario.ts';
import { stream } from '../../../core/random.ts';
import { OUR_ROSTER } from '../content/roster.ts';
import { defenseOf, equip, weaponDamage } from './gear.ts';
import { gainExperience } from './hero.ts';
import { itemsOf } from './items.ts';
import { drawMonster } from './monster.ts';
import { wage } from './wages.ts';

describe('heroes', () => {
  test.each([
    ['warrior', [1100, 1100, 1050]],
    ['sorcerer', [1050, 1100, 1100]],
    ['paladin', [1100, 1050, 1100]],
  ])('a %s grows fastest in the favoured skills', (heroClass, skills) => {
    const hero = warrior({ class: heroClass, strength: 1000, agility: 1000, dexterity: 1000 });
    gainExperience(hero, 3);
    expect([hero.strength, hero.agility, hero.dexterity]).toEqual(skills);
  });

  test('a second one-handed weapon adds a quarter, and a two-handed one takes both hands', () => {
    const items = [weapon(400), weapon(800), weapon(900, 2)];
    const hero = warrior({ pack: items });
    const damages = items.map((item) => (equip(hero, item), weaponDamage(hero.worn)));
    expect(damages).toEqual([400, 900, 900]);
    expect([hero.worn, hero.pack]).toEqual([[items[2]], [items[1], items[0]]]);
  });

  test('a potion restores up to the maximum, raises skills for good, and is gone', () => {
    const game = valorField();
    Object.assign(game.state.heroes[0], {
      hp: 80,
      pack: [potion(50, 'health', 'strength', 'defense')],
      worn: [armor(200)],
    });
    game.send({ type: 'drink', item: 'potion' });
    expect(game.state.heroes[0]).toMatchObject({ hp: 100, strength: 750, pack: [] });
    expect(defenseOf(game.state.heroes[0])).toBe(250);
  });

  test.each([
    ['fire', 'defense', 162],
    ['ice', 'damage', 81],
    ['lightning', 'dodge', 0],
  ])('%s wears down %s with every hit', (element, value, left) => {
    const game = partyInBattle();
    game.state.monsters[0].dodge = element === 'lightning' ? 1 : 0;
    for (const hero of game.state.heroes) hero.pack = [spell(element, 0, 10)];
    const cast = { type: 'cast', spell: element, target: 10 };
    game.send(cast, cast);
    expect(game.state.monsters[0][value]).toBe(left);
    expect(game.state.heroes[0]).toMatchObject({ mana: 90, pack: [{ id: element }] });
  });
});

test('a monster lacking rows of its level takes those of the nearest lower one', () => {
  const rows = [2, 4, 9].map((level) => ({ ...DRAGON, name: `Level ${level}`, level }));
  const draw = (level) => drawMonster(rows, level, 3, stream('seed', 'test'));
  expect(draw(7)).toMatchObject({ name: 'Level 4', level: 7, hp: 700 });
  expect(draw(1)).toMatchObject({ name: 'Level 2', level: 1, hp: 100 });
});

describe('markets', () => {
  function atMarket(gold, ...items) {
    const game = valorField();
    game.state.heroes[0].gold = gold;
    game.state.stock = items.map((item) => ({ item, count: 1 }));
    game.send('shop');
    return game;
  }

  test('buying needs the gold and the level, and the dialog says which is lacking', () => {
    const game = atMarket(60, weapon(1), { ...weapon(2), level: 3, cost: 1 });
    const reasons = game.run.view().dialog.options.map(({ disabled }) => disabled);
    expect(reasons.slice(0, 2)).toEqual(['Needs 40 more gold.', 'Needs level 3.']);
    expect(game.run.legal().filter(({ type }) => type === 'buy')).toEqual([]);
  });

  test('one command outfits the whole party, takes no turn, and can be undone', () => {
    const game = atMarket(0, weapon(500), armor(300), potion(200, 'strength'));
    for (const hero of game.state.heroes) hero.gold = 100;
    game.send('close', 'outfit');
    expect(game.state.heroes).toMatchObject([
      { worn: [weapon(500)], hasActed: false },
      { strength: 900, pack: [] },
      { worn: [armor(300)] },
    ]);
    game.send('undo');
    expect(game.state.heroes.map(({ gold }) => gold)).toEqual([100, 100, 100]);
  });

  test('outfitting leaves no caster unarmed who can pay for a weapon', () => {
    const game = atMarket(100, weapon(20));
    Object.assign(game.state.heroes[0], { maxMana: 5000, pack: [spell('fire')] });
    game.send('close', 'outfit');
    expect(game.state.heroes[0].worn).toEqual([weapon(20)]);
  });

  test('rewards follow the prices of the tables', () => {
    const dearer = (rows) => rows.map((row) => ({ ...row, cost: 10 * row.cost }));
    const { weapons, armor: armory, spells } = OUR_ROSTER;
    const roster = { ...OUR_ROSTER, weapons: dearer(weapons), armor: dearer(armory), spells: dearer(spells) };
    expect([wage(OUR_ROSTER, 100), wage(roster, 100)]).toEqual([100, 1000]);
  });

  test('better gear is put on, takes no turn, and returns to the stock when sold', () => {
    const game = atMarket(200, armor(300), armor(100));
    game.send({ type: 'buy', item: 'armor-300' }, { type: 'buy', item: 'armor-100' });
    expect(game.state.heroes[0]).toMatchObject({ gold: 0, worn: [armor(300)], pack: [armor(100)], hasActed: false });
    expect(game.state.stock).toEqual([]);
    game.send({ type: 'sell', item: 'armor-300' });
    expect(game.state.stock).toEqual([{ item: armor(300), count: 1 }]);
  });
});

test('a move can be undone, and a blow cannot', () => {
  const game = valorField({
    heroes: [
      [4, 0],
      [4, 3],
    ],
    monsters: [[3, 4]],
  });
  const before = structuredClone(game.state);
  game.send({ type: 'move', direction: 'north' }, 'recall', 'undo', 'undo');
  expect(game.state).toEqual(before);
  game.send('pass', attack(10));
  expect(game.run.send({ type: 'undo' }).ok).toBe(false);
});

describe('our roster', () => {
  const items = itemsOf(OUR_ROSTER);

  test('has 18 heroes, 40 items, and every family at every level', () => {
    expect(OUR_ROSTER.heroes.length).toBeGreaterThanOrEqual(18);
    expect(OUR_ROSTER.monsters.length).toBeGreaterThanOrEqual(36);
    expect(items.length).toBeGreaterThanOrEqual(40);
    expect(new Set(OUR_ROSTER.monsters.map(({ family, level }) => `${family} ${level}`)).size).toBe(30);
  });

  test('has no item that another beats in every way', () => {
    const sort = (item) => [item.kind, item.element, item.attributes].join();
    const merits = (item) => [
      -item.cost,
      -item.level,
      -(item.hands ?? item.mana ?? 0),
      item.damage ?? item.reduction ?? item.amount,
    ];
    const beats = (a, b) => a !== b && sort(a) === sort(b) && merits(a).every((merit, at) => merit >= merits(b)[at]);
    expect(items.filter((item) => items.some((other) => beats(other, item)))).toEqual([]);
  });
});
