// What danger, difficulty and a hero's own falls make of a fight.
import { expect, test } from 'vitest';
import { seconds } from '../src/core/time.ts';
import { dangerOfHills } from '../src/games/adventure/chapters/base/journey.ts';
import { harmOf } from '../src/games/adventure/engine/combat/danger.ts';
import { die } from '../src/games/adventure/engine/hero/death.ts';
import { field, fight } from './adventure/fights.ts';

function warningOf(foe, danger, difficulty) {
  const game = fight(field('x@'), { foe, difficulty });
  game.stage.zone.danger = danger;
  const { since, at } = game.until(() => game.creature(foe).intent).creature(foe).intent;
  return at - since;
}

test.each([
  [0, 'normal', 30],
  [7, 'normal', 20],
  [7, 'easy', 29],
  [7, 'hard', 16],
])('at danger %i on %s, a second of warning is %i ticks', (danger, difficulty, ticks) => {
  expect(warningOf('cube', danger, difficulty)).toBe(ticks);
});

test('no warning is cut below 0.45 seconds', () => {
  expect(warningOf('eye', 9, 'hard')).toBe(seconds(0.45));
});

test('each of eight falls softens that boss by 15%, and no other', () => {
  const game = fight(field('@'));
  const { stage, hero } = game;
  const bout = { boss: 'water-chief', state: 'fighting', box: { x: 0, y: 0, width: 9, height: 9 }, threats: [] };
  stage.zone.bouts.push(bout);
  const harm = () => harmOf(stage, hero, { kind: 'melee', attack: 100 });
  const harms = Array.from({ length: 10 }, () => {
    const before = harm();
    die(stage, hero, 'a test');
    return Math.round(before);
  });
  expect(harms).toEqual([100, 85, 72, 61, 52, 44, 38, 32, 27, 27]);
  bout.boss = 'nomad';
  expect(harm()).toBe(100);
});

test('in a fight there is a pause between two meals, and out of one none', () => {
  const eatsTwice = (row) => {
    const game = fight(field(row), { bag: [{ item: 'apple', count: 2 }] }).wait(seconds(0.3));
    game.hero.health = 100;
    return [0, 0].map((index) => game.send({ type: 'use', index }).ok);
  };
  expect([eatsTwice('@'), eatsTwice('x@')]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('the Hills grow wilder with each dungeon that is beaten', () => {
  const after = (...dungeons) => ({
    heroes: [{ deeds: Object.fromEntries(dungeons.map((id) => [`finish:${id}`, 1])) }],
  });
  expect([after(), after('barrow'), after('volcano', 'cave')].map(dangerOfHills)).toEqual([0.75, 0.75, 4.75]);
});
