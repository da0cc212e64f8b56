import { expect, test } from 'vitest';
import { inPlace } from '../../../test/staging.ts';
import { playUntil } from '../../../test/to-the-earth-key.ts';

test('the bot creeps up on the parrot, gives the password, meets the Earth Chief and finds the Cave', () => {
  const game = inPlace('jungle', { seed: 'stalk', class: 'hunter' });
  playUntil(game.run, ({ zone }) => zone.id === 'cave');
  expect(Object.keys(game.hero.deeds)).toEqual(
    expect.arrayContaining(['talk:gate-parrot', 'admit:earth', 'talk:earth-ruler']),
  );
});
