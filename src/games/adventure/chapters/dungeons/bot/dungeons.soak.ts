import { expect, test } from 'vitest';
import { simulate } from '../../../../../../test/terminal/command.ts';
import { seconds } from '../../../../../core/time.ts';
import { CONTENT } from '../../whole.ts';

async function expectToFinish(until, runs, minutes, ...flags) {
  const reports = await simulate(
    'adventure',
    '--until',
    until,
    '--runs',
    runs,
    '--max-ticks',
    seconds(60 * minutes),
    ...flags,
  );
  expect(reports).toHaveLength(runs);
  expect(reports.filter(({ outcome }) => outcome !== 'won').map(({ seed }) => seed)).toEqual([]);
}

test.each(CONTENT.classes.ids)('a %s finishes the Hills on 50 seeds', (heroClass) =>
  expectToFinish('hills', 50, 90, '--class', heroClass),
);

for (const place of ['barrow', 'volcano', 'glacier', 'cave']) {
  test.each(CONTENT.classes.ids)(`a %s finishes the ${place} on 5 seeds`, (heroClass) =>
    expectToFinish(place, 5, 45, '--class', heroClass, '--place', place),
  );
}
