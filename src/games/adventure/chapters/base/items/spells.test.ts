import { describe, expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn, statsIn } from '../../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../../core/time.ts';
import { weapon } from '../../../testing/scenario.ts';
import { SPELLS } from './spells.ts';

const knowing = (spell, map, { worn = [], ...options } = {}) => fight(map, { ...options, worn: [spell, ...worn] });
const hitCounts = (game) => game.creatures.map((creature) => hitsOn(game, creature).length);
const moveFoe = (game, x, y = 0) => game.stage.place(game.creature(), { x, y });

describe.each(SPELLS)('$name', ({ id, grade, material }) => {
  test(`costs ${2 + grade} mana`, () => {
    const game = knowing(id, '@.').cast();
    expect(game.hero.mana).toBe(300 - grade * 100);
    game.ready().hero.mana = 199 + grade * 100;
    expect(game.send({ type: 'cast' }).reason).toMatch(`needs ${2 + grade} mana`);
  });

  if (material) {
    test(`carries ${material}`, () => {
      const game = knowing(id, '@T.');
      game.hero.health = 100;
      expect([conditionsOf(game.cast().wait(5).creature()), game.hero.health > 100]).toEqual(
        { fire: [['burning'], false], water: [['frozen'], false], earth: [[], true] }[material],
      );
    });
  }
});

test.each([
  ['wave', [1, 1, 0, 0]],
  ['earth-wave', [1, 1, 0, 0]],
  ['earth-wave-2', [2, 2, 2, 0]],
])('%s hits foes at 1, 3, 5 and 6 tiles %j times', (spell, counts) => {
  expect(hitCounts(knowing(spell, '@T.T.TT').cast().wait(seconds(2)))).toEqual(counts);
});

test('a beam passes walls and foes for seven tiles', () => {
  const game = knowing('beam', '@T#▲T..TT').cast('east').wait(seconds(2));
  expect(hitCounts(game).map(Boolean)).toEqual([true, true, true, false]);
});

test.each([
  ['beam', 0.7, 1],
  ['beam', 2, 0],
  ['earth-beam-2', 2, 1],
])('the trail of %s after %d seconds hurts %i times', (spell, after, times) => {
  const game = knowing(spell, `@${'.'.repeat(12)}\nT`)
    .cast('east')
    .wait(seconds(after));
  moveFoe(game, 2);
  expect(hitCounts(game.wait(10))).toEqual([times]);
});

test('a beam of level 2 splits in a T after eleven tiles', () => {
  const side = `${'.'.repeat(10)}TT`;
  const game = knowing('earth-beam-2', [side, `@${'.'.repeat(11)}`, side].join('\n')).cast('east');
  expect(hitCounts(game.wait(seconds(1))).map(Boolean)).toEqual([false, true, false, true]);
});

test('a trap waits, and hits one foe once, very hard', () => {
  const game = knowing('trap', '@..T').cast('east').wait(seconds(10));
  moveFoe(game, 1);
  expect(hitsOn(game.wait(seconds(5)), game.creature())).toEqual([expect.closeTo(2.5 * statsIn(game).spellAttack, 1)]);
});

test('a trap of level 2 covers four tiles, sends out a wave, and sets itself again', () => {
  const game = knowing('earth-trap-2', '@....T\n....T.').cast('east').wait(10);
  moveFoe(game, 2, 1);
  expect(hitCounts(game.wait(seconds(1)))).toEqual([1, 1]);
  expect(hitCounts(game.wait(seconds(2)))).toEqual([2, 2]);
});

test.each(['cloak', 'cloak-2'])('%s hides a hero for six seconds', (spell) => {
  const game = knowing(spell, '@e').cast();
  expect([game.wait(seconds(5.9)).creature().mood, game.wait(seconds(1)).creature().mood]).toEqual(['asleep', 'angry']);
});

test('damage tears a cloak, and stuns', () => {
  const game = knowing('cloak', '@e');
  game.until(() => game.creature().intent).cast();
  expect(conditionsOf(game.until(() => hitsOn(game).length > 0).hero)).toEqual(['spent', 'stunned']);
});

test('a cloak of level 2 is fast, passes trees but no walls, and never ends inside one', () => {
  const game = knowing('cloak-2', '@▲▲•.#.').cast().walk('east', 4);
  expect([game.hero.pace, game.ready().send({ type: 'move', direction: 'east' }).ok]).toEqual([462, false]);
  expect(game.walk('west').wait(seconds(6)).map()).toBe('.▲▲•@#.');
});

test.each([
  ['bubble', 2.5],
  ['bubble-2', 4],
])('%s keeps all harm off for %d seconds', (spell, duration) => {
  const game = knowing(spell, '@..x', { foe: 'beam-tower' }).cast();
  expect([hitsOn(game.wait(seconds(duration) - 1)), conditionsOf(game.hero).length]).toEqual([[], 1]);
  expect(hitsOn(game.wait(seconds(3)))).not.toEqual([]);
});

test("a shield of level 2 is fast, and lashes all around with the weapon's element", () => {
  const game = knowing('bubble-2', field('T@T', 1), { worn: [weapon('Sword', { material: 'fire' })] }).cast();
  expect(statsIn(game).haste).toBe(3);
  expect(game.wait(seconds(1)).creatures.map(conditionsOf)).toEqual([['burning'], ['burning']]);
});
