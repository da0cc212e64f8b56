// Brings saves of earlier versions up to date. The ids and field names here are those of the versions that they read.
import * as z from 'zod/mini';
import type { Chunks } from '../../../../core/game.ts';
import { pack, readChunk } from '../../../../core/pack.ts';
import type { MIGRATION_COUNT } from './storing.ts';

const tiles = z.array(z.object({ x: z.int(), y: z.int() }));
const boutOfVersion1 = z.looseObject({
  boss: z.string(),
  phase: z.int(),
  numbers: z.record(z.string(), z.number()),
  points: z.record(z.string(), tiles),
});
const zoneOfVersion1 = z.looseObject({ bouts: z._default(z.array(boutOfVersion1), () => []) });
const counts = z.record(z.string(), z.number());
const sagaOfVersion1 = z.looseObject({ heroes: z.array(z.looseObject({ deeds: counts, purse: counts })) });

const SCRATCH = /^(delve|fang|veil|anchor|drum|horn|lodestone|icicle|zigzag|boomerang|top|quill):/;

/** The entries whose names begin with a prefix, by the rest of their names. */
function after<Value>(prefix: string, entries: Record<string, Value>): Record<string, Value> {
  const found = Object.entries(entries).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(found.map(([name, value]) => [name.slice(prefix.length), value]));
}

/** Version 1 kept a boss's numbers and lists of tiles in two bags, and spelt lists of records out in their names. */
function memoryOf({ boss, phase, numbers, points }: z.infer<typeof boutOfVersion1>): object {
  const flat = { ...points, ...numbers };
  switch (boss) {
    case 'lever-puzzle': {
      const levers = points.levers?.map((at, index) => {
        const swapped = points[`swapped by lever ${index + 1}`];
        return { at, swaps: swapped !== undefined, wired: swapped ?? points[`flipped by lever ${index + 1}`] };
      });
      return { ...flat, levers };
    }
    case 'plot': {
      const holes = points.holes?.map((at, hole) => ({
        ...at,
        east: numbers[`east${hole}`],
        south: numbers[`south${hole}`],
      }));
      return { ...flat, holes, roots: after('root', points) };
    }
    case 'labyrinth':
      // Each of its mazes had one heart fewer, which counts as doused once that maze has grown.
      return { ...flat, doused: (numbers.doused ?? 0) + phase + 1 };
    case 'arena':
      return { ...flat, bows: after('bowed:', numbers) };
    case 'question-mark':
      return { ...flat, stood: points.model };
    default:
      return flat;
  }
}

function sagaFromVersion1(saga: z.infer<typeof sagaOfVersion1>): object {
  const heroes = saga.heroes.map((hero) => {
    const entries = Object.entries(hero.deeds);
    const scratch = entries.filter(([name]) => SCRATCH.test(name));
    const deeds = Object.fromEntries(entries.filter(([name]) => !SCRATCH.test(name)));
    const purse = Object.fromEntries(Object.entries(hero.purse).filter(([item]) => !item.startsWith('relic-')));
    // A delver keeps every relic, even beyond the six that can be bound now.
    const letters = Object.keys(after('relic-', hero.purse))
      .map((name) => name.charAt(0).toUpperCase())
      .join('');
    return {
      ...hero,
      deeds,
      purse,
      ...(letters && { letters, found: letters }),
      ...(scratch.length > 0 && { scratch: Object.fromEntries(scratch) }),
    };
  });
  return { ...saga, heroes };
}

/**
 * In version 2 each boss declares its memory, the Hills have a danger, Delve's timers and tallies are no longer among a
 * hero's deeds, and its relics are bound letters.
 */
function fromVersion1(chunks: Chunks): Chunks {
  const migrated = Object.keys(chunks).map((name) => {
    if (name === 'saga') return [name, pack(sagaFromVersion1(readChunk(chunks, name, sagaOfVersion1)))] as const;
    if (!name.startsWith('zone/')) return [name, chunks[name]!] as const;
    const zone = readChunk(chunks, name, zoneOfVersion1);
    // Loading drops the old bags, and any field that a boss does not declare.
    const bouts = zone.bouts.map((bout) => ({ ...bout, memory: memoryOf(bout) }));
    const danger = name === 'zone/hills' || name === 'zone/mine' ? { danger: 0.7 } : {};
    return [name, pack({ ...zone, bouts, ...danger })] as const;
  });
  return Object.fromEntries(migrated);
}

export const MIGRATIONS = [fromVersion1] as const satisfies { length: typeof MIGRATION_COUNT };
