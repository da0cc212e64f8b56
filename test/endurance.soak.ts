import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../src/core/game.ts';

/** A program that hangs, or passes 384 MB of heap, fails. */
async function capped(...args) {
  const flags = ['--max-old-space-size=384', '--expose-gc'];
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, ...args.map(String)], {
    timeout: 1_800_000,
  });
  console.log(args.slice(-2).join(' '), stdout.trim());
  return JSON.parse(stdout);
}

test.each([
  ['saves', 5000],
  ['tables', 5000],
  ['addresses', 2000],
  ['messages', 200],
])('each of the damaged %s, %i in all, is taken or clearly refused', async (reader, count) => {
  const { taken, refused, faults } = await capped('--import', 'tsx', 'test/support/fuzz-at-length.ts', reader, count);
  expect(faults).toEqual([]);
  expect(Math.min(taken, refused)).toBeGreaterThan(0);
});

test.each(GAME_IDS)('%s takes a million random commands, and its memory stays level', async (game) => {
  const megabytes = await capped('test/support/play-at-random.js', game, 1_000_000);
  // The second tenth and the last are played in the same place.
  expect(megabytes.at(-1) - megabytes[1]).toBeLessThan(3);
});
