import { spawnSync } from 'node:child_process';
import { insist, median, timeOf, type Row } from './row.ts';

function timeToRun(...args: string[]): number {
  const run = (): void => insist(spawnSync(process.execPath, args).status === 0, `node ${args.join(' ')} failed`);
  return median(Array.from({ length: 21 }, () => timeOf(run)));
}

export function benchStarting(): Row[] {
  const times = timeToRun('dist/node/cli.js', '--help') / timeToRun('--eval', '');
  return [{ name: '`glyphbound --help`, against bare Node', value: times, unit: '×', target: 2 }];
}
