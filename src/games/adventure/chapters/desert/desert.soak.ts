import { describe, expect, test } from 'vitest';
import { CLASSES } from '../../../../../test/adventure/bouts.ts';
import { expectSoundDesert } from '../../../../../test/adventure/desert.ts';
import { playForKey } from '../../../../../test/adventure/realms.ts';

test.each(Array.from({ length: 500 }, (_, seed) => `soak ${seed}`))('the Desert of seed %s', expectSoundDesert);

describe.each(CLASSES)('a %s goes from the Red Arch through the Volcano', (heroClass) => {
  test.each([
    ['quest', []],
    ['fight', ['fire']],
  ])('to the Fire key, by %s', (way, fights) => {
    const seed = `${heroClass} ${way}`;
    expect(playForKey('fire', { seed, class: heroClass, delves: true, fights }).way).toBe(way);
  });
});
