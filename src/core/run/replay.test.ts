import { expect, test } from 'vitest';
import { toyGame } from '../../../test/support/toy-game.ts';
import { Recorder } from './recorder.ts';
import { replay } from './replay.ts';
import { writeReport } from './report.ts';
import { start } from './start.ts';

/** It breaks when the dice bring it past some coins. */
function brittle(most) {
  const advance = (world) => {
    if (world.coins > most) throw new RangeError(`Burst at ${world.coins} in tick ${world.tick}`);
    world.tick++;
  };
  return new Map([['adventure', toyGame('adventure', { advance })]]);
}

function crash(games) {
  const run = start(games, 'adventure', { seed: 'fault' });
  const box = new Recorder(run);
  try {
    for (;;) {
      run.send({ type: 'dig' });
      run.tick(7);
      run.tick();
    }
  } catch (error) {
    return { error, box, report: writeReport(box, error, 'a test') };
  }
}

test.each([20, 5000])('a report brings the very same fault about again, after %i coins', (most) => {
  const games = brittle(most);
  const { error, box, report } = crash(games);
  const again = replay(games, report);
  expect(again.error).toEqual(error);
  expect(again).toMatchObject({ reported: `RangeError: ${error.message}`, taken: again.steps });
  expect(box.steps.length).toBeLessThan(500);
});

test('once the fault is mended, its report plays through', () => {
  const { report } = crash(brittle(20));
  expect(replay(brittle(Infinity), report).error).toBeUndefined();
});

test.each([
  ['it is not JSON', () => 'Hello'],
  ['steps', (report) => JSON.stringify({ ...report, steps: [-1] })],
  ['more than 3600 ticks', (report) => JSON.stringify({ ...report, steps: [90_000, 90_000] })],
  ['not a Glyphbound save', (report) => JSON.stringify({ ...report, save: 'AAAA' })],
])('a broken report is refused: %s', (cause, spoil) => {
  const games = brittle(20);
  expect(() => replay(games, spoil(JSON.parse(crash(games).report)))).toThrow(cause);
});
