import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism, getPriority } from 'node:os';
import { expect, test } from 'vitest';
import { startServer } from '../../../test/online/server.ts';

const usual = getPriority();
const canTell = !spawnSync('taskset', ['--version']).error && availableParallelism() > 1 && usual < 10;
const prioritiesOf = ({ child }) => readdirSync(`/proc/${child.pid}/task`).map((thread) => getPriority(Number(thread)));

test.runIf(canTell)('helper threads give way to the ticks on one core, and not on several', async () => {
  const [, core] = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  const pinned = await startServer({ launcher: ['taskset', '--cpu-list', core] });
  expect(getPriority(pinned.child.pid)).toBe(usual);
  // A worker gives way once it has started.
  await expect
    .poll(() => prioritiesOf(pinned).filter((priority) => priority < 10), { timeout: 20_000 })
    .toEqual([usual]);
  expect(Math.max(...prioritiesOf(await startServer()))).toBe(usual);
});
