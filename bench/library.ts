import { GAMES } from '../src/apps/library/games.ts';
import { botOf } from '../src/apps/library/players.ts';
import { loadAny, startAny } from '../src/apps/library/runs.ts';
import type { GameId, StartOptions } from '../src/core/game.ts';
import { Run } from '../src/core/run/run.ts';
import { Tape } from '../src/core/run/tape.ts';
import { Viewing } from '../src/core/run/viewing.ts';
import { adventure } from '../src/games/adventure/adventure.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import { insist, timeOf, type Row } from './row.ts';

/** The quickest of some batches, since a busy machine only ever adds time. */
function microsecondsOf(work: () => unknown, times: number): number {
  const batch = (): void => {
    for (let count = 0; count < times; count++) work();
  };
  return (1000 * Math.min(...Array.from({ length: 60 }, () => timeOf(batch)))) / times;
}

function underWay(game: GameId, maxTicks: number, options: StartOptions = {}): Run {
  const run = startAny(game, { seed: 'bench', ...options });
  playOut(run, botOf(game, 'best', 'bench'), { maxTicks });
  return run;
}

function viewRows(name: string, run: Run): Row[] {
  const [viewing, glancing] = [microsecondsOf(() => run.view(), 50), microsecondsOf(() => run.glance(), 50)];
  return [
    { name: `view() ${name}`, value: viewing, unit: 'µs' },
    { name: 'That, against glance()', value: viewing / glancing, unit: 'times', target: 5 },
  ];
}

function copyRows(): Row[] {
  const run = underWay('valor', 300);
  const copying = microsecondsOf(() => run.clone(), 500);
  const reloading = microsecondsOf(() => loadAny(run.save({ compress: false })), 3);
  return [
    { name: 'Copying a Valor match', value: copying, unit: 'µs' },
    { name: 'That, against saving and loading it', value: (100 * copying) / reloading, unit: '%', target: 5 },
    { name: 'Copying it with a seed', value: microsecondsOf(() => run.clone({ seed: 'x' }), 100), unit: 'µs' },
  ];
}

function replayRows(): Row[] {
  const run = startAny('delve', { seed: 'bench' });
  const tape = new Tape(run);
  const { ticks } = playOut(run, botOf('delve', 'best', 'bench'), { maxTicks: 18_000 });
  const file = tape.export();
  const viewing = new Viewing(GAMES, file);
  return [
    { name: `The replay of ${ticks} ticks of Delve`, value: file.length / 1000, unit: 'kB' },
    { name: 'Checking it', value: timeOf(() => Array.from(viewing.check())), unit: 'ms' },
    { name: 'Seeking in it', value: timeOf(() => viewing.seek(viewing.length - 1)), unit: 'ms' },
  ];
}

export function benchLibrary(): Row[] {
  const desert = underWay('adventure', 3000, { place: 'desert' });
  const world = adventure.restore(desert.snapshot().chunks);
  world.hero()!.purse.map = 1;
  const charted = new Run(GAMES, { game: adventure, world });
  insist(charted.send({ type: 'map' }).ok, 'the map did not open');
  return [
    ...viewRows('in the Desert', desert),
    ...viewRows('with the map', charted),
    ...viewRows('in Valor', underWay('valor', 300)),
    ...viewRows('in Bard of Cards', underWay('cards', 101)),
    ...copyRows(),
    ...replayRows(),
  ];
}
