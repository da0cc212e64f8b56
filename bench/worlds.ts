import { execFileSync } from 'node:child_process';
import { CONTENT } from '../src/adventure/content/content.ts';
import { median, timeOf, type Row } from './row.ts';

function firstTime(seed: number): number {
  const args = ['dist/node/cli.js', 'map', 'hills', '--seed', String(seed), '--json'];
  return (JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as { generationMs: number })
    .generationMs;
}

export function benchWorlds(): Row[] {
  const first = Array.from({ length: 7 }, (_, seed) => firstTime(seed));
  const hills = CONTENT.places.get('hills');
  const warm = Array.from({ length: 35 }, (_, seed) => timeOf(() => hills.generate(String(seed), CONTENT))).slice(5);
  return [
    { name: 'Generating the Hills, first time', value: median(first), unit: 'ms', target: 250 },
    { name: 'Generating the Hills, warm', value: median(warm), unit: 'ms', target: 100 },
    { name: 'Generating the Hills, warm, slowest seed', value: Math.max(...warm), unit: 'ms' },
  ];
}
