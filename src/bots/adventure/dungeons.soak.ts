import { expect, test } from 'vitest';
import { CONTENT } from '../../adventure/content/content.ts';
import { seconds } from '../../core/time.ts';
import { startRun } from '../../library/index.ts';
import { ADVENTURERS } from './players.ts';

const games = (seeds) =>
  CONTENT.classes.ids.flatMap((heroClass) => Array.from({ length: seeds }, (_, seed) => [heroClass, `s${seed}`]));

function expectToFinish(until, options, minutes) {
  const run = startRun('adventure', options);
  const bot = ADVENTURERS.best(options.seed);
  for (let second = 0; second < 60 * minutes && !run.summary.finished.includes(until); second++) {
    for (let tick = 0; tick < seconds(1); tick++) {
      const command = bot.act(run.glance(), () => run.legal());
      if (command) run.send(command);
      run.tick();
    }
  }
  expect(run.summary.finished, `at the goal: ${run.view().goal.text}`).toContain(until);
}

test.each(games(50))('a %s finishes the Hills on the seed %s', (heroClass, seed) => {
  expectToFinish('hills', { seed, class: heroClass }, 90);
});

for (const place of ['barrow', 'volcano', 'glacier', 'cave']) {
  test.each(games(5))(`a %s finishes the ${place} on the seed %s`, (heroClass, seed) => {
    expectToFinish(place, { seed, class: heroClass, place }, 45);
  });
}
