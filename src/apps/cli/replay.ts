import { readFileSync, statSync, writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.ts';
import { replay } from '../../core/run/replay.ts';
import { describeFault } from '../../core/run/report.ts';
import { onDisk } from '../../kit/terminal/disk.ts';
import { plain } from '../../kit/terminal/screen/text.ts';
import { GAMES } from '../library/games.ts';
import { example } from './arguments.ts';

function readReport(path: string): string {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > 2 * LIMITS.saveBytes) throw new Error('it is larger than any report');
  return readFileSync(path, 'utf8').replace(/^\uFEFF/, '');
}

export function define(command: Command): void {
  command
    .argument('<report>', 'the report file')
    .option('--save <file>', 'write the game as it stands after the last step, for a fault outside the rules')
    .addHelpText('after', example('replay glyphbound-report.json'))
    .action((path: string, { save }: { save?: string }) => {
      const { reported, run, taken, steps, error } = replay(GAMES, onDisk('read', path, readReport));
      console.log(plain(`Reported: ${reported}`));
      if (error !== undefined) {
        console.log(`The rules fail at step ${taken} of ${steps}:`);
        console.log((error instanceof Error && error.stack) || describeFault(error));
        return;
      }
      console.log(`The rules take all ${steps} steps without a fault.`);
      if (save !== undefined) onDisk('write', save, () => writeFileSync(save, run.save(), { flag: 'wx' }));
      console.log(
        `${save === undefined ? 'With --save you get' : 'Wrote'} the game at that moment, to open where it failed.`,
      );
    });
}
