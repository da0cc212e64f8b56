import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attack, partyInBattle, skill, spell } from '../../../../../test/legends/scenario.ts';
import { loadRun } from '../../../../apps/library/index.ts';

const blowsOf = (game) => game.run.view().intents.map(({ blows }) => blows.map(({ hero, damage }) => [hero, damage]));

function battle(heroClass = 'warrior', level = 6) {
  const game = partyInBattle();
  Object.assign(game.state.heroes[0], { class: heroClass, level, hp: 100 });
  for (const foe of game.state.monsters) Object.assign(foe, { hp: 900, maxHp: 900 });
  return game;
}

test('a blow at a hero who has fallen is wasted, and never goes to one who was shown as safe', () => {
  const run = loadRun(readFileSync('test/saves/format-1/fault-wrong-victim.glyphsave'));
  const { intents, previews, heroes } = run.view();
  const named = new Set(intents.flatMap(({ blows }) => blows.map(({ hero }) => heroes[hero].name)));
  run.send(attack(previews[0].target));
  const struck = run.tick().filter(({ type, target }) => (type === 'hit' || type === 'dodged') && target < 3);
  expect([[...named], struck.map(({ target }) => heroes[target].name)]).toEqual([['Tamsin Quick'], ['Tamsin Quick']]);
  expect(run.view().heroes.find(({ name }) => name === 'Mother Sloe').hp).toBeGreaterThan(0);
});

describe('rows', () => {
  test('one hero a round changes rows for free, out of reach of plain blows and of a marked front row', () => {
    const game = battle();
    game.state.monsters[1].marks = ['front'];
    game.send('shift');
    expect(blowsOf(game)).toEqual([
      [[1, 12]],
      [
        [1, 21],
        [2, 21],
      ],
      [[2, 12]],
    ]);
    expect([game.state.active, game.run.send({ type: 'shift' }).ok]).toEqual([0, false]);
  });

  test('a back row halves weapons and not spells, while someone stands in front of it', () => {
    const game = battle('warrior', 1);
    game.state.heroes[0].pack = [spell('ice')];
    game.state.monsters[1].row = 'back';
    const damages = () =>
      game.run
        .view()
        .previews.filter(({ target }) => target === 11)
        .map(({ damage }) => damage);
    expect(damages()).toEqual([11, 70]);
    for (const place of [0, 2]) game.state.monsters[place].hp = 0;
    expect(damages()).toEqual([23, 70]);
  });
});

test('monsters rage from the fourth round, and a win before it pays half as much again', () => {
  const results = [3, 5].map((round) => {
    const game = partyInBattle({ heroes: [0] });
    Object.assign(game.state, { round }).monsters[0].hp = 1;
    const [[[, damage]]] = blowsOf(game);
    game.send(attack(10));
    return [damage, game.state.heroes[0].gold];
  });
  expect(results).toEqual([
    [12, 36],
    [15, 24],
  ]);
});

describe('the skill', () => {
  test.each([
    ['warrior', skill('bash', { target: 11 }), [[[0, 12]], [], [[2, 12]]]],
    ['warrior', skill('taunt'), [[[0, 6]], [[0, 6]], [[0, 6]]]],
    ['sorcerer', skill('ward'), [[[0, 6]], [[1, 6]], [[2, 6]]]],
    ['sorcerer', skill('beguile', { target: 10 }), [[], [[1, 12]], [[2, 12]]]],
    ['paladin', skill('shield'), [[[0, 6]], [[1, 6]], [[2, 6]]]],
  ])('of a %s, %j, leaves the blows %j', (heroClass, command, blows) => {
    const game = battle(heroClass);
    game.send(command);
    expect(blowsOf(game)).toEqual(blows);
  });

  test('Beguile has a monster hit its neighbour', () => {
    const game = battle('sorcerer');
    game.send(skill('beguile', { target: 10 }), attack(12), attack(12));
    expect(game.state.monsters[1].hp).toBe(890);
  });

  test.each([
    ['sorcerer', 'lay-bare', 17],
    ['warrior', 'sunder', 35],
  ])("of a %s, %s, raises an ally's blow at the back row from 11 to %i", (heroClass, id, damage) => {
    const game = battle(heroClass);
    game.state.monsters[0].row = 'back';
    game.send(skill(id, { target: 10 }));
    expect(game.run.view().previews[0].damage).toBe(damage);
  });

  test('Rebuke hits all who have marked a row, and leaves them their plain blows', () => {
    const game = battle('paladin');
    expect(game.run.send(skill('rebuke')).ok).toBe(false);
    for (const place of [0, 2]) game.state.monsters[place].marks = ['front'];
    game.send(skill('rebuke'));
    expect(game.state.monsters.map(({ hp }) => hp)).toEqual([828, 900, 828]);
    expect(blowsOf(game)).toEqual([[[0, 12]], [[1, 12]], [[2, 12]]]);
  });

  test('Inspire lets an ally act again', () => {
    const game = battle('paladin');
    game.send(
      { type: 'select', hero: 1 },
      skill('bash', { target: 10 }),
      skill('inspire'),
      skill('bash', { target: 11 }),
    );
    expect([game.state.round, blowsOf(game)]).toEqual([1, [[], [], [[2, 12]]]]);
  });

  test("Bash breaks a boss's special move, and no more", () => {
    const game = battle();
    Object.assign(game.state.monsters[0], { isBoss: true, marks: ['front'] });
    expect(game.run.view().intents[0].move).toBe('Crush');
    game.send(skill('bash', { target: 10 }));
    expect(blowsOf(game)[0]).toEqual([[0, 12]]);
  });
});
