import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { DIRECTIONS } from '../src/core/grid.ts';
import { shuffled, stream } from '../src/core/random.ts';
import { seconds } from '../src/core/time.ts';
import { isReady } from '../src/games/adventure/engine/creatures/actions.ts';
import { scenario } from '../src/games/adventure/testing/scenario.ts';
import type { Seat } from '../src/games/adventure/testing/seat.ts';
import { insist, median, timeOf, type Row } from './row.ts';

const SIDE = 240;
/** Everyone starts in a square this wide, which is small enough for all its creatures to be awake. */
const CROWD = 35;
const TICKS = seconds(10);
const ROUNDS = 25;

/** A world of the real size, with heroes, creatures and trees strewn over its middle. */
function field(round: number, heroes: number, creatures: number, side = SIDE): Seat {
  const signs = '@'.repeat(heroes) + 'epo'.repeat(creatures / 3) + '♣'.repeat(100);
  const crowd = shuffled(stream(String(round), 'bench'), Array.from(signs.padEnd(CROWD * CROWD, '.')));
  const margin = (side - CROWD) >> 1;
  const rows = Array.from({ length: side }, (_, y) => {
    const row = y < margin ? [] : crowd.slice((y - margin) * CROWD, (y - margin + 1) * CROWD);
    return ('.'.repeat(margin) + row.join('')).padEnd(side, '.');
  });
  return scenario(rows.join('\n'), { level: 20 });
}

/** Each hero walks round a square, and hits what is in the way. Returns the milliseconds that a tick takes. */
function play({ run, world, stage }: Seat, hasViews: boolean): number {
  const time = timeOf(() => {
    for (let tick = 0; tick < TICKS; tick++) {
      for (const hero of world.saga.heroes) {
        const direction = DIRECTIONS[(Math.floor(tick / seconds(1)) + hero.id) % 4]!;
        if (isReady(stage, hero)) run.send({ type: 'move', direction }, hero.id);
        if (hasViews) run.glance(hero.id);
      }
      run.tick();
    }
  });
  return time / TICKS;
}

function tickTime(make: (round: number) => Seat, hasViews = false, rounds = ROUNDS): number {
  return median(Array.from({ length: rounds }, (_, round) => play(make(round), hasViews)).slice(rounds / 5));
}

export function benchTicks(): Row[] {
  // Some fall or stray during a round, so it starts with more than it must keep.
  const games = Array.from({ length: ROUNDS }, (_, round) => field(round, 1, 36));
  const alone = tickTime((round) => games[round]!);
  insist(median(games.map((game) => game.stage.awake.length)) >= 30, 'fewer than 30 creatures stayed awake');
  return [
    { name: 'A tick with 30 creatures awake', value: alone, unit: 'ms', target: 0.05 },
    { name: "The same, with the hero's view", value: tickTime((round) => field(round, 1, 36), true), unit: 'ms' },
  ];
}

/** The bytes that a game keeps alive once it has been played. */
function memoryOf(make: (round: number) => Seat): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  const used = (): number => {
    // Array buffers are freed one collection late.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  // What the last game left in the engine's scratch space would otherwise be freed meanwhile, and be taken off.
  play(make(0), true);
  const before = used();
  const games = Array.from({ length: 16 }, (_, round) => make(round));
  for (const game of games) play(game, true);
  return (used() - before) / games.length;
}

export function benchScaling(): Row[] {
  const subjects: Record<string, (round: number, times: number) => Seat> = {
    creatures: (round, times) => field(round, 1, 30 * times),
    heroes: (round, times) => field(round, 5 * times, 30),
    area: (round, times) => field(round, 1, 30, Math.round(SIDE * Math.sqrt(times / 10))),
  };
  return Object.entries(subjects).flatMap(([subject, make]) => {
    const growth = (measure: (make: (round: number) => Seat) => number): number => {
      // The larger goes first, so that the smaller is not timed while the engine is still warming up.
      const large = measure((round) => make(round, 10));
      return large / measure((round) => make(round, 1));
    };
    return [
      {
        name: `Ten times the ${subject}: time`,
        value: growth((each) => tickTime(each, true, 10)),
        unit: '×',
        target: 12,
      },
      { name: `Ten times the ${subject}: memory`, value: growth(memoryOf), unit: '×', target: 12 },
    ];
  });
}
