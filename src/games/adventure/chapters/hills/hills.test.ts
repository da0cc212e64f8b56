import { expect, test } from 'vitest';
import { expectSoundHills, hillsOf } from '../../../../../test/adventure/hills.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { hashValue } from '../../../../core/hash.ts';
import { strike } from '../../engine/combat/damage.ts';

const SEEDS = ['0', '7', '007', '-1', '12345678901234567890', 'żółw', ''];

test.each(SEEDS)(
  'the Hills of the seed "%s" have forest, rocks, islands and roads, and all is in reach',
  expectSoundHills,
);

test('a seed always makes the same Hills, and no other seed does', () => {
  const hashes = ['0', '7', '007', '0'].map((seed) => hashValue(hillsOf(seed)));
  expect(hashes[3]).toBe(hashes[0]);
  expect(new Set(hashes).size).toBe(3);
});

test('a hero who has paid the Guard returns to life in town', () => {
  const game = inPlace('hills');
  game.hero.purse.coin = 20;
  game.face('guard').do({ type: 'interact' }).do({ type: 'choose', option: 'fee' });
  game.hero.safeUntil = 0;
  strike(game.stage, game.hero, { kind: 'condition', cause: 'a test', attack: 999 });
  game.wait(90).do({ type: 'respawn' });
  expect(game.view().region).toBe('Thistlewick');
  expect(game.stage.propAt(game.hero).kind).toBe('halo');
});
