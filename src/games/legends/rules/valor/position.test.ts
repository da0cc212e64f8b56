import { describe, expect, test } from 'vitest';
import { attack, move, passRound, skill, spell, valorField } from '../../../../../test/legends/scenario.ts';
import { planMarks } from './marks.ts';

const cellsOf = (points) => points.map(({ x, y }) => [y, x]);
const intentsOf = (game) => game.run.view().intents;
const placesOf = (game) => cellsOf(game.state.monsters.map(({ at }) => at));

/** In round 6, when the first monster marks. The first hero is of a class and level. */
function field(hero, monsters, { class: heroClass = 'warrior', level = 1, ...options } = {}) {
  const game = valorField({ heroes: [hero], monsters, difficulty: 'easy', ...options });
  Object.assign(game.state.heroes[0], { class: heroClass, level, hp: 100 * level });
  game.state.round = 6;
  planMarks(game.state);
  return game;
}

describe('a marked attack', () => {
  test.each([
    [
      'dragon',
      [4, 0],
      'Breath',
      [
        [4, 0],
        [5, 0],
      ],
      21,
    ],
    [
      'dragon',
      [5, 1],
      'Breath',
      [
        [4, 1],
        [5, 1],
      ],
      21,
    ],
    [
      'exoskeleton',
      [4, 0],
      'Sweep',
      [
        [4, 0],
        [4, 1],
      ],
      26,
    ],
    ['spirit', [6, 0], 'Hex', [[6, 0]], 20],
  ])('of a %s at a hero on %j is %s, on %j', (family, hero, name, cells, damage) => {
    const [intent] = intentsOf(field(hero, [[3, 1, { family }]]));
    expect([intent.move, cellsOf(intent.cells), intent.blows]).toEqual([name, cells, [{ hero: 0, damage, dodge: 0 }]]);
  });

  test('that is sidestepped hurts nobody, and leaves the monster exposed for one round', () => {
    const game = field([4, 0], [[3, 1]]);
    game.send(move('east'), 'pass', 'pass');
    expect([game.state.heroes[0].hp, game.run.view().previews[0].damage]).toEqual([100, 35]);
    passRound(game);
    expect(game.run.view().previews[0].damage).toBe(23);
  });

  test('does nothing in a cave', () => {
    const game = field([4, 0], [[3, 1]], { ground: { c: [5, 0] } });
    game.send(move('south'));
    expect(intentsOf(game)).toMatchObject([{ move: 'Breath', blows: [] }]);
  });

  test('can kill another monster, which then does not act, and the heroes are paid', () => {
    const game = field(
      [4, 0],
      [
        [3, 1],
        [2, 1, { hp: 5 }],
      ],
      { class: 'sorcerer', level: 3 },
    );
    game.state.monsters[0].marks = [{ x: 0, y: 1 }];
    game.send(skill('turn', { target: 10 }));
    expect(intentsOf(game)).toMatchObject([{ blows: [], strays: [{ monster: 11, damage: 18 }] }, { action: 'fall' }]);
    passRound(game);
    expect([game.state.slain, game.state.heroes[1].gold]).toEqual([1, 12]);
  });
});

describe('the skill', () => {
  test('Shove moves a monster with its marks, and rests', () => {
    const game = field([4, 0], [[3, 1, { family: 'exoskeleton' }]]);
    expect(game.run.send(skill('shove')).reason).toMatch(/2 ways/);
    game.send(skill('shove', { to: { x: 1, y: 2 } }));
    expect([placesOf(game), cellsOf(intentsOf(game)[0].cells), intentsOf(game)[0].blows]).toEqual([
      [[2, 1]],
      [
        [3, 0],
        [3, 1],
      ],
      [],
    ]);
    passRound(game);
    expect(game.run.send(skill('shove')).reason).toBe('Ready in 2 rounds.');
    expect(game.run.send(skill('hook')).reason).toBe('Learnt at level 3.');
  });

  test('Shove hurts both monsters of a crash, and can be undone', () => {
    const game = field(
      [4, 0],
      [
        [3, 1],
        [2, 1],
      ],
    );
    game.send(skill('shove', { to: { x: 1, y: 2 } }));
    expect(game.state.monsters.map(({ hp }) => hp)).toEqual([40, 80]);
    game.send('undo');
    expect(game.state.monsters.map(({ hp }) => hp)).toEqual([100, 100]);
  });

  const tough = { hp: 900, maxHp: 900 };
  test.each([
    ['warrior', skill('hook'), [[1, 1]], [[2, 1]]],
    [
      'warrior',
      skill('whirlwind'),
      [
        [3, 1],
        [4, 1],
      ],
      [
        [2, 1],
        [3, 1],
      ],
    ],
    ['sorcerer', skill('wall', { to: { x: 1, y: 3 } }), [[3, 1]], [[2, 1]]],
    ['sorcerer', skill('banish'), [[3, 1]], [[0, 1]]],
    [
      'paladin',
      skill('sunburst'),
      [
        [1, 1],
        [3, 0],
      ],
      [
        [0, 1],
        [2, 0],
      ],
    ],
  ])('of a %s, %j, moves monsters from %j to %j', (heroClass, command, from, to) => {
    const game = field(
      [4, 0],
      from.map((cell) => [...cell, tough]),
      { class: heroClass, level: 6 },
    );
    game.send(command);
    expect(placesOf(game)).toEqual(to);
  });

  test('Wall stops a breath, and then costs the monster a round', () => {
    const game = field([5, 1], [[3, 1]], { class: 'sorcerer' });
    game.send(skill('wall', { to: { x: 1, y: 4 } }));
    expect(intentsOf(game)).toMatchObject([{ cells: [], blows: [] }]);
    passRound(game);
    expect(intentsOf(game)[0].action).toBe('smash');
    passRound(game);
    expect([game.state.terrain[4 * 8 + 1], placesOf(game)]).toEqual(['plain', [[3, 1]]]);
  });

  test.each([
    [{}, { action: 'wait' }],
    [
      { family: 'exoskeleton', level: 7 },
      { action: 'attack', blows: [{ damage: 30 }] },
    ],
  ])('Bash leaves a monster %j with %j', (monster, intent) => {
    const game = field([4, 0], [[3, 1, monster]], { class: 'paladin' });
    game.send(skill('bash'));
    expect(intentsOf(game)).toMatchObject([intent]);
  });

  test('Swap trades places across lanes, and heals the ally', () => {
    const game = field([4, 0], [], { class: 'paladin', level: 3 });
    game.state.heroes[2].hp = 10;
    game.send(skill('swap', { target: 2 }));
    expect(game.state.heroes).toMatchObject([
      { at: { x: 6, y: 7 }, isGuarded: true },
      {},
      { at: { x: 0, y: 4 }, hp: 40 },
    ]);
  });
});

describe('a spell', () => {
  function cast(element, ...monsters) {
    const game = valorField({ heroes: [[4, 0]], monsters, ground: { k: [4, 0] } });
    game.state.heroes[0].pack = [spell(element, 0)];
    game.send({ type: 'cast', spell: element, target: 10 });
    return game;
  }

  test('of fire burns for two rounds', () => {
    const game = cast('fire', [3, 1]);
    const healths = [1, 2, 3].map(() => (passRound(game), game.state.monsters[0].hp));
    expect(healths).toEqual([53, 46, 46]);
  });

  test('of ice, cast from a koulou two rows away, holds a monster for two rounds', () => {
    const game = cast('ice', [2, 1]);
    expect([1, 2, 3].map(() => (passRound(game), game.state.monsters[0].at.y))).toEqual([2, 2, 3]);
  });

  test('of lightning arcs to a neighbour for half', () => {
    expect(cast('lightning', [3, 1], [2, 1], [3, 4]).state.monsters.map(({ hp }) => hp)).toEqual([60, 80, 100]);
  });
});

test('a bush readies skills twice as fast', () => {
  const game = valorField({ heroes: [[4, 0]], ground: { b: [4, 0] } });
  for (const hero of game.state.heroes) hero.cooldowns = [3, 0, 0];
  passRound(game);
  expect(game.state.heroes.map(({ cooldowns }) => cooldowns[0])).toEqual([1, 2, 2]);
});

describe('with level', () => {
  const damageFrom = (hero, monster) =>
    valorField({ heroes: [hero], monsters: [[3, 1, monster]] }).run.view().previews[0].damage;

  test('an exoskeleton grows a shell that is open at the side, and a spirit a veil', () => {
    const shelled = { family: 'exoskeleton', level: 4 };
    expect([
      damageFrom([4, 0], shelled),
      damageFrom([3, 0], shelled),
      damageFrom([3, 0], { family: 'spirit', level: 7 }),
    ]).toEqual([16, 23, 16]);
  });

  test('a dragon frenzies when hurt, and flies two cells', () => {
    const game = valorField({
      heroes: [[4, 0]],
      monsters: [
        [3, 1, { level: 4, hp: 49 }],
        [1, 4, { level: 7 }],
      ],
    });
    expect(intentsOf(game)).toMatchObject([{ blows: [{ damage: 27 }] }, { to: { x: 4, y: 3 } }]);
  });

  test("a spirit's Hex drains mana", () => {
    const game = field([5, 0], [[3, 1, { family: 'spirit', level: 4 }]]);
    passRound(game);
    expect(game.state.heroes[0].mana).toBe(60);
  });
});

describe('the goal', () => {
  function match(id, options) {
    const game = valorField(options);
    game.state.match = id;
    return game;
  }

  test('of Briar Vale is to hold for 18 rounds, behind a sealed Nexus', () => {
    const game = match('briar-vale', { heroes: [[1, 0]] });
    expect(game.run.send(move('north')).reason).toMatch(/sealed/);
    game.state.round = 18;
    passRound(game);
    expect(game.state.isResting).toBe(true);
  });

  test('of the Stockade is to light the beacons first', () => {
    const game = match('the-stockade', {
      heroes: [
        [1, 0],
        [4, 4],
      ],
    });
    game.state.beacons = [{ x: 4, y: 3 }];
    expect(game.run.send(move('north')).ok).toBe(false);
    game.send({ type: 'select', hero: 1 }, move('north'), move('north'));
    expect(game.state.isResting).toBe(true);
  });

  test('of Hollow Hills is ten kills, and its waves come up in the field', () => {
    const game = match('hollow-hills', { heroes: [[3, 0]] });
    Object.assign(game.state, { round: 6, slain: 9, wave: [1, 0, 0] });
    passRound(game);
    expect(placesOf(game)).toEqual([[2, 1]]);
    game.state.monsters[0].hp = 1;
    game.send(attack(50));
    expect(game.state.isResting).toBe(true);
  });

  test('of Red Summit is the Tyrant, who cannot be shoved, and leaps to the emptiest lane', () => {
    const game = match('red-summit', {
      heroes: [
        [4, 3],
        [7, 0],
        [7, 1],
      ],
      monsters: [[3, 4, { isBoss: true }]],
    });
    game.state.round = 5;
    game.send(skill('shove'), 'pass', 'pass');
    expect(placesOf(game)).toEqual([[3, 7]]);
    Object.assign(game.state.monsters[0], { burn: 100, burning: 1 });
    passRound(game);
    expect(game.run.outcome).toBe('won');
  });
});

test('a win offers three boons, and the chosen one stays with every hero', () => {
  const game = valorField({ heroes: [[1, 0]] });
  game.send(move('north'));
  const { offers, dialog } = game.run.view();
  expect([new Set(offers).size, dialog.options.length, game.run.send({ type: 'continue', choice: 3 }).ok]).toEqual([
    3,
    3,
    false,
  ]);
  game.send(dialog.options[2].command);
  expect(game.state.heroes.map(({ boons }) => boons)).toEqual([[offers[2]], [offers[2]], [offers[2]]]);
});

test.each([
  ['keen-eye', attack(10), ({ monsters }) => monsters[0].hp, 65, 54],
  ['quick-study', skill('shove', { target: 10, to: { x: 0, y: 3 } }), ({ heroes }) => heroes[0].cooldowns[0], 3, 2],
  ['bulwark', skill('shove', { target: 10, to: { x: 0, y: 3 } }), ({ heroes }) => heroes[0].isGuarded, false, true],
  ['momentum', attack(11), ({ heroes }) => heroes[0].cooldowns[1], 4, 0],
  ['harvest', attack(11), ({ heroes }) => heroes[0].hp, 50, 70],
  ['stalwart', { type: 'pass' }, ({ intents }) => intents[0].blows[0].damage, 21, 15],
  ['wildfire', { type: 'cast', spell: 'fire', target: 10 }, ({ monsters }) => monsters[0].burn, 10, 20],
  ['deep-frost', { type: 'cast', spell: 'ice', target: 10 }, ({ monsters }) => monsters[0].exposed, 1, 2],
  ['tempest', { type: 'cast', spell: 'lightning', target: 11 }, ({ monsters }) => monsters[0].hp, 80, 60],
])('the boon %s changes what %j does', (boon, command, read, without, withIt) => {
  const results = [[], [boon]].map((boons) => {
    const game = field(
      [4, 0],
      [
        [3, 1, { exposed: 1 }],
        [4, 1, { hp: 1 }],
      ],
    );
    const pack = ['fire', 'ice', 'lightning'].map((element) => spell(element, 0));
    Object.assign(game.state.heroes[0], { boons, pack, hp: 50, experience: 0, cooldowns: [0, 4, 0] });
    game.send(command);
    return read(game.run.view());
  });
  expect(results).toEqual([without, withIt]);
});
