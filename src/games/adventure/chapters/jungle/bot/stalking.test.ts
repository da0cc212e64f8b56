import { expect, test } from 'vitest';
import { playUntil } from '../../../../../../test/adventure/realms.ts';
import { inPlace } from '../../../../../../test/adventure/staging.ts';

test('the bot creeps up on the parrot, gives the password, meets the Earth Chief and finds the Cave', () => {
  const game = inPlace('jungle', { seed: 'stalk', class: 'hunter' });
  expect(playUntil(game, ({ hero }) => hero.zone === 'cave').hero.zone).toBe('cave');
  expect(Object.keys(game.hero.deeds)).toEqual(
    expect.arrayContaining(['talk:gate-parrot', 'admit:earth', 'talk:earth-ruler']),
  );
});
