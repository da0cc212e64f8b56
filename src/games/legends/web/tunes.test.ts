import { expect, test } from 'vitest';
import { compose } from '../../../kit/web/audio/composer.ts';
import { readNotes } from '../../../kit/web/audio/tune.ts';
import { CAMPAIGN } from '../content/campaign.ts';
import { LAIRS } from '../content/lairs.ts';
import { MOODS } from './tunes.ts';

test.each([...LAIRS, ...CAMPAIGN].map(({ id }) => id))('%s has five minutes of music with no verse twice', (id) => {
  const verses = Array.from({ length: 12 }, (_, verse) => compose(MOODS[id], verse));
  const steps = verses.flatMap(({ voices }) => readNotes(voices[0].notes)).length;
  expect(steps / MOODS[id].stepsPerMinute).toBeGreaterThan(5);
  expect(new Set(verses.map((verse) => JSON.stringify(verse))).size).toBe(12);
});
