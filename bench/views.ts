import { loadRun } from '../src/apps/library/index.ts';
import { patrolSave } from './patrol.ts';
import { insist, type Row } from './row.ts';

const CALLS = 500;
const ROUNDS = 9;

/** The processor time of one call, in the best of the rounds. */
function microsecondsOf(call: () => unknown): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const before = process.cpuUsage();
    for (let count = 0; count < CALLS; count++) call();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / CALLS;
  });
  return Math.min(...rounds);
}

/** The library's `view()` is a copy of what `glance()` builds. */
export function benchViews(): Row[] {
  const run = loadRun(patrolSave(0, 'hills', 'wild', { map: 1 }));
  const compare = (name: string): Row[] => {
    const [glance, view] = [microsecondsOf(() => run.glance()), microsecondsOf(() => run.view())];
    return [
      { name: `${name}: glance()`, value: glance, unit: 'µs' },
      { name: `${name}: view()`, value: view, unit: 'µs' },
      { name: `${name}: view() against glance()`, value: view / glance, unit: '×', target: 5 },
    ];
  };
  const plain = compare('In the Hills');
  insist(run.send({ type: 'map' }).ok, 'the map did not open');
  return [...plain, ...compare('With the map open')];
}
