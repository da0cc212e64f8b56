import { expect, test } from 'vitest';
import { TYRANT } from '../content/campaign.ts';
import { monsterLook } from './figures.ts';
import { LAIRS } from '../content/lairs.ts';
import { LAND_LOOKS } from './lands.ts';
import { Playback } from './playback.ts';

test('every land has a look', () => {
  expect(Object.keys(LAND_LOOKS)).toEqual(LAIRS.map(({ id }) => id));
});

test('every boss has a picture of its own', () => {
  const bosses = [...LAIRS.map(({ boss }) => boss), TYRANT.row];
  const sprites = [true, false].flatMap((isBoss) => bosses.map((boss) => monsterLook({ ...boss, isBoss }).sprite));
  expect(sprites.slice(0, 4).map((sprite) => sprites.filter((other) => other === sprite).length)).toEqual([1, 1, 1, 1]);
});

test('blows are shown one after another, and health falls only as each lands', () => {
  const playback = new Playback();
  const hit = { type: 'hit', who: 5, target: 0, damage: 30 };
  playback.play([hit, hit, { type: 'fell', who: 0 }]);
  expect(playback.advance(0.01)).toEqual([hit]);
  expect([playback.shownHp(0, 0, 100), playback.isFalling(0)]).toEqual([30, true]);
  expect(playback.advance(1)).toHaveLength(2);
  expect([playback.shownHp(0, 0, 100), playback.isFalling(0), playback.isBusy]).toEqual([0, false, false]);
});
