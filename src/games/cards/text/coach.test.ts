import { expect, test } from 'vitest';
import { startRun } from '../../../apps/library/index.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { lessonFor } from './coach.ts';

test.each(INSTRUMENTS.ids)('doing only what the lessons say wins the first fight with the %s', (instrument) => {
  for (let seed = 0; seed < 40; seed++) {
    const run = startRun('cards', { seed, instrument });
    run.send({ type: 'skip' });
    for (let fight; (fight = run.view().fight);) {
      const card =
        lessonFor(fight, { place: () => '', perform: '' }).card ??
        fight.hand.find(({ id }) => !fight.staff.includes(id)).id;
      run.send(fight.staff.includes(null) ? { type: 'place', card } : { type: 'perform' });
    }
    expect(run.view().phase, `seed ${seed}`).toBe('augment');
  }
});
