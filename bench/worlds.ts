import { execFileSync } from 'node:child_process';
import { CONTENT } from '../src/games/adventure/chapters/whole.ts';
import type { Place } from '../src/games/adventure/engine/maps/place.ts';
import { median, timeOf, type Row } from './row.ts';

function firstTime(seed: number): number {
  const args = ['dist/node/cli.js', 'map', 'hills', '--seed', String(seed), '--json'];
  return (JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as { generationMs: number })
    .generationMs;
}

function warmTimes(place: Place): number[] {
  return Array.from({ length: 20 }, (_, seed) => timeOf(() => place.generate(String(seed), CONTENT))).slice(5);
}

export function benchWorlds(): Row[] {
  const first = Array.from({ length: 7 }, (_, seed) => firstTime(seed));
  const warm = CONTENT.places.all.map((place) => ({ ...place, times: warmTimes(place) }));
  return [
    { name: 'Generating the Hills, first time', value: median(first), unit: 'ms', target: 250 },
    ...warm.map(({ id, floor, times }): Row => ({
      name: `Generating ${id}, warm`,
      value: median(times),
      unit: 'ms',
      target: floor ? 20 : 100,
    })),
    {
      name: 'Generating any place, warm, slowest seed',
      value: Math.max(...warm.flatMap(({ times }) => times)),
      unit: 'ms',
    },
  ];
}
