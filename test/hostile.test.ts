// `npm run bench hostile` times the same inputs.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { HOSTILE_BACKUPS, READ_BACKUP } from '../bench/hostile-backups.ts';
import { HOSTILE, SMALL_HEAP } from '../bench/hostile-inputs.ts';
import { loadRun, startRun } from '../src/apps/library/index.ts';
import { OUR_ROSTER } from '../src/games/legends/content/roster.ts';
import { COMMAND } from './terminal/command.ts';
import { scratchFolder } from './terminal/terminal.ts';

const inSmallHeap = (args, input) =>
  spawnSync(process.execPath, [SMALL_HEAP, ...args], { input, encoding: 'utf8', timeout: 100_000 });

test.each([
  ...HOSTILE.map((input) => ({ ...input, program: COMMAND })),
  ...HOSTILE_BACKUPS.map((input) => ({ ...input, program: READ_BACKUP })),
])('$name is read or refused in a heap of 256 MB', ({ says, write, program }) => {
  const { status, stdout, stderr } = inSmallHeap([...program, ...write(scratchFolder())]);
  expect(status === 0 ? stdout : stderr).toContain(says);
  expect(stderr).toMatch(status === 0 ? /^$/ : /^glyphbound: .*\n$/);
});

test('the workshop refuses a line that never ends', () => {
  const { status, stderr } = inSmallHeap([...COMMAND, 'heroes'], Buffer.alloc(10_000_000));
  expect([status, stderr]).toEqual([1, 'glyphbound: Standard input has a line of more than 64 kB.\n']);
});

test('more ticks than anyone could wait for are refused, and no time passes', () => {
  const run = startRun('adventure', { seed: 'wait' });
  expect(() => run.tick(1e12)).toThrow('at most 1000000 ticks at once');
  expect(run.view().tick).toBe(0);
});

test('a game with tables of more values than any other state may have still loads', () => {
  const rowsLike = ([row]) => Array.from({ length: 50_000 }, (_, at) => ({ ...row, name: `${row.name} ${at}` }));
  const tables = { ...OUR_ROSTER, weapons: rowsLike(OUR_ROSTER.weapons), monsters: rowsLike(OUR_ROSTER.monsters) };
  const run = startRun('valor', { seed: 'long', tables });
  expect(loadRun(run.save({ compress: false })).hash()).toBe(run.hash());
});
