import { loadAny, startAny } from '../src/apps/library/runs.ts';
import { ADVENTURERS } from '../src/games/adventure/chapters/players.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import { median, timeOf, type Row } from './row.ts';

export function benchSaving(): Row[] {
  const run = startAny('adventure', { seed: 'bench' });
  playOut(run, ADVENTURERS.best('bench'), { maxTicks: ADVENTURERS.tickLimit });
  if (run.outcome !== 'won') throw new Error('The bot did not reach the ending.');
  const file = run.save();
  const typical = (work: () => unknown): number => median(Array.from({ length: 21 }, () => timeOf(work)));
  return [
    { name: 'A save at the ending', value: file.length / 1000, unit: 'kB', target: 300 },
    // The target is a frame, less the 4 ms that the frame itself may take.
    { name: "An autosave's work on the main thread", value: typical(() => run.snapshot()), unit: 'ms', target: 12.7 },
    { name: 'Saving, with compression', value: typical(() => run.save()), unit: 'ms' },
    { name: 'Loading', value: typical(() => loadAny(file)), unit: 'ms' },
  ];
}
