import { expect, test } from 'vitest';
import { startRun } from '../../../apps/library/index.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { lessonFor } from './coach.ts';

/** Does only what the lessons say, skipping every reward, until the Groove has been taught. Returns the ideas in order. */
function attend(run) {
  const ideas = [];
  for (let view; !(view = run.view()).ending && !(view.floor === 3 && view.fight?.standing.turn > 1);) {
    const { floor, fight, phase } = view;
    if (!fight) {
      run.send(phase === 'augment' && floor > 0 ? run.legal()[0] : { type: 'skip' });
      continue;
    }
    const lesson = lessonFor(floor, fight, { place: () => '', perform: '' });
    const [idea] = /Climb|Fall|Echo|Groove/.exec(lesson?.text ?? '') ?? [];
    if (idea && lesson.card !== undefined) ideas.push(`${floor} ${idea}`);
    const card = lesson?.card ?? fight.hand.find(({ id }) => !fight.staff.includes(id)).id;
    run.send(fight.staff.includes(null) ? { type: 'place', card } : { type: 'perform' });
  }
  return ideas;
}

test.each(INSTRUMENTS.ids)('the lessons teach one thing at a time with the %s, and lead to the Tutor', (instrument) => {
  const runs = Array.from({ length: 30 }, (_, seed) => startRun('cards', { seed, instrument }));
  const ideas = new Set(runs.flatMap(attend));
  expect([...ideas]).toEqual(expect.arrayContaining(['1 Climb', '2 Fall', '2 Echo', '3 Groove']));
  expect([...ideas].filter((idea) => /^1 (?!Climb)|^2 Groove/.test(idea))).toEqual([]);
  expect(new Set(runs.map((run) => run.view()).map(({ floor, foes }) => foes[floor - 1]))).toEqual(new Set(['tutor']));
});

test('only a newcomer meets the Tutor', () => {
  const bosses = Array.from({ length: 30 }, (_, seed) => startRun('cards', { seed }).view().foes[2]);
  expect(new Set(bosses)).toEqual(new Set(['heckler', 'bullfrog']));
});
