// Measures the subjects named as arguments, or all of them. docs/performance.md gives the method of each row.
import { cpus, loadavg, totalmem, type } from 'node:os';
import { printTable } from '../src/apps/cli/output.ts';
import { benchCards } from './cards.ts';
import { benchFrames, benchPortals } from './frames.ts';
import { benchHeap } from './heap.ts';
import { benchHostile } from './hostile.ts';
import { benchLegends } from './legends.ts';
import { benchLibrary } from './library.ts';
import { benchLoading } from './loading.ts';
import { benchCrowds, benchOnline } from './online/modes.ts';
import type { Row } from './row.ts';
import { benchSaving } from './saving.ts';
import { benchSlots } from './slots.ts';
import { benchStarting } from './starting.ts';
import { benchScaling, benchTicks } from './ticks.ts';
import { benchWorlds } from './worlds.ts';

const SUBJECTS: Readonly<Record<string, () => Row[] | Promise<Row[]>>> = {
  loading: benchLoading,
  starting: benchStarting,
  worlds: benchWorlds,
  frames: benchFrames,
  portals: benchPortals,
  ticks: benchTicks,
  heap: benchHeap,
  saving: benchSaving,
  slots: benchSlots,
  hostile: benchHostile,
  scaling: benchScaling,
  online: benchOnline,
  crowds: benchCrowds,
  cards: benchCards,
  legends: benchLegends,
  library: benchLibrary,
};

const isMiss = ({ value, target, least }: Row): boolean =>
  (target !== undefined && !(value <= target)) || (least !== undefined && !(value >= least));

function cellsOf(row: Row): string[] {
  const figure = (value: number): string => `${Number(value.toPrecision(3))} ${row.unit}`;
  const least = row.least === undefined ? '' : `at least ${figure(row.least)}`;
  const bound = row.target === undefined ? least : figure(row.target);
  return [row.name, figure(row.value), bound, isMiss(row) ? 'MISS' : ''];
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUBJECTS);
const unknown = names.find((name) => !Object.hasOwn(SUBJECTS, name));
if (unknown !== undefined) {
  console.error(`Unknown subject "${unknown}". Choose from: ${Object.keys(SUBJECTS).join(', ')}.`);
  process.exit(1);
}

const machine = `${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`${machine}, ${type()}, Node ${process.versions.node}, load ${loadavg()[0]!.toFixed(1)} at the start`);
const rows: Row[] = [];
for (const name of names) {
  console.log();
  const measured = await SUBJECTS[name]!();
  printTable([[name, 'measured', 'at most', ''], ...measured.map(cellsOf)]);
  rows.push(...measured);
}
console.log(
  `Missed ${rows.filter(isMiss).length} of ${rows.filter((row) => (row.target ?? row.least) !== undefined).length} targets.`,
);
