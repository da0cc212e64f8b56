import type { SeededOptions } from '../game.ts';
import { oneOf, readSeed } from '../options.ts';
import { Run, type Registry } from './run.ts';

export function start(registry: Registry, id: string, options: SeededOptions): Run {
  const game = registry.get(oneOf('game', id, [...registry.keys()]))!;
  return new Run(registry, { game, world: game.create({ ...options, seed: readSeed(options.seed) }) });
}
