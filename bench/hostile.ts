import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOSTILE, SMALL_HEAP } from './hostile-inputs.ts';
import { insist, timeOf, type Row } from './row.ts';

/** The best of three runs of the whole command, less the time that it takes to start. */
export function benchHostile(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  const best = (args: string[], says: string): number => {
    const once = (): void => {
      const { stdout, stderr } = spawnSync(process.execPath, [SMALL_HEAP, 'dist/node/cli.js', ...args], {
        encoding: 'utf8',
      });
      insist((stdout + stderr).includes(says), `${args.join(' ')} did not say "${says}"`);
    };
    return Math.min(timeOf(once), timeOf(once), timeOf(once));
  };
  try {
    const start = best(['--version'], '.');
    return HOSTILE.map(({ name, says, write }) => ({
      name: `Reading ${name}`,
      value: Math.max(0, best(write(folder), says) - start),
      unit: 'ms',
      target: 1000,
    }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
