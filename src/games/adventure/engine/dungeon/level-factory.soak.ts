import { test } from 'vitest';
import { FLOORS, expectSoundFloor } from '../../../../../test/adventure/dungeons.ts';

test.each(FLOORS.map((place) => [place.id, place]))('%s is a sound floor on 1,000 seeds', (_id, place) => {
  for (let seed = 0; seed < 1000; seed++) expectSoundFloor(place, `s${seed}`);
});
