import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOSTILE_BACKUPS, READ_BACKUP } from './hostile-backups.ts';
import { HOSTILE, SMALL_HEAP, type Hostile } from './hostile-inputs.ts';
import { insist, timeOf, type Row } from './row.ts';

/** The best of three runs of the whole command, less the time that it takes to start. */
export function benchHostile(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  const best = (args: string[], says: string): number => {
    const once = (): void => {
      const { stdout, stderr } = spawnSync(process.execPath, [SMALL_HEAP, ...args], {
        encoding: 'utf8',
      });
      insist((stdout + stderr).includes(says), `${args.join(' ')} did not say "${says}"`);
    };
    return Math.min(timeOf(once), timeOf(once), timeOf(once));
  };
  const rowsOf = (inputs: Hostile[], program: string[], idle: string[]): Row[] => {
    const start = best([...program, ...idle], '.');
    return inputs.map(({ name, says, write }) => ({
      name: `Reading ${name}`,
      value: Math.max(0, best([...program, ...write(folder)], says) - start),
      unit: 'ms',
      target: 1000,
    }));
  };
  try {
    return [...rowsOf(HOSTILE, ['dist/node/cli.js'], ['--version']), ...rowsOf(HOSTILE_BACKUPS, READ_BACKUP, [])];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
