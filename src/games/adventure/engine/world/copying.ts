import { deepCopy } from '../../../../core/copy.ts';
import { stream } from '../../../../core/random.ts';
import { World } from './world.ts';

/**
 * With a seed, the dice of minds, blows and loot are new. The maps are not, even where they are unseen, since the view
 * tells of them: its pointer leads into the unknown, and its weather and stairways come from the same seed.
 */
export function copyWorld(world: World, seed?: string): World {
  const twin = new World(world.content, deepCopy(world.saga));
  const { random, heroes } = twin.saga;
  if (seed !== undefined) for (const name of ['minds', 'combat', 'loot'] as const) random[name] = stream(seed, name);
  for (const [id, packed] of world.shelved) twin.shelved.set(id, packed);
  for (const { zone } of world.stages) twin.mount(deepCopy(zone));
  for (const hero of heroes) twin.stageOf(hero).add(hero);
  return twin;
}
