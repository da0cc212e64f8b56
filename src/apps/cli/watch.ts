import type { Command } from 'commander';
import { hasFullScreen } from '../../kit/terminal/full-screen.ts';
import { checked, replayAt, watch } from '../terminal/watch.ts';
import { example } from './arguments.ts';
import { printJson, progress } from './output.ts';

export function define(command: Command): void {
  command
    .argument('<file>', 'a .glyphreplay, from a finished run or from sim --record')
    .option('--json', 'only check it, and print how it ends')
    .addHelpText('after', example('watch run.glyphreplay'))
    .action(async (path: string, { json }: { json?: boolean }) => {
      const viewing = replayAt(path);
      if (!json && !hasFullScreen()) throw new Error('A replay needs a terminal. Without one, --json checks it.');
      checked(viewing, progress());
      if (!json) return watch(viewing);
      viewing.seek(viewing.length);
      const { run, length } = viewing;
      printJson({ game: run.rules.id, frames: length, outcome: run.outcome, hash: run.hash() });
    });
}
