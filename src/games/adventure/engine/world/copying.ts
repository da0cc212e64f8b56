import { deepCopy } from '../../../../core/copy.ts';
import { stream } from '../../../../core/random.ts';
import { roomAt } from '../dungeon/rooms.ts';
import type { Prop, Zone } from '../state/zone.ts';
import { seedOf } from './seeds.ts';
import type { Stage } from './stage.ts';
import { World } from './world.ts';

/** With a seed, what the player cannot know is drawn afresh. */
export function copyWorld(world: World, seed?: string): World {
  const twin = new World(world.content, deepCopy(world.saga));
  for (const [id, packed] of world.shelved) twin.shelved.set(id, packed);
  for (const { zone } of world.stages) twin.mount(deepCopy(zone));
  for (const hero of twin.saga.heroes) twin.stageOf(hero).add(hero);
  if (seed !== undefined) reseed(twin, seed);
  return twin;
}

/**
 * Gives new dice, new places ahead, and new contents to the rooms that nobody has entered. The maps that exist keep their
 * shape and their dwellers even where they are unseen, since the view's pointer and the Map lead into them.
 */
function reseed({ content, saga, stages }: World, seed: string): void {
  const known = stages.flatMap(({ zone }) => [
    zone.id,
    ...zone.props.flatMap(({ kind, holds }) => (content.props.get(kind).holds === 'places' ? holds! : [])),
  ]);
  saga.told = Object.fromEntries(known.map((place) => [place, seedOf(saga, place)]));
  saga.seed = seed;
  for (const name of ['minds', 'combat', 'loot'] as const) saga.random[name] = stream(seed, name);
  for (const stage of stages) if (stage.zone.rooms.some(({ isFresh }) => isFresh)) restock(stage);
}

/** Takes packs, rewards and goods from the same floor as the new seed lays it out. */
function restock({ content, world: { saga }, zone }: Stage): void {
  const other = content.places.get(zone.id).generate(saga.seed, content, seedOf(saga, zone.id));
  const fights = other.rooms.filter(({ kind }) => kind === 'main');
  for (const [index, room] of zone.rooms.filter(({ kind, isFresh }) => kind === 'main' && isFresh).entries()) {
    const { creatures, items } = fights[index % fights.length]!;
    room.creatures = [...creatures];
    room.items = room.items.map(({ x, y, ...reward }, nth) => ({ ...(items[nth] ?? reward), x, y }));
  }
  const spare = other.props.filter(({ kind }) => content.props.get(kind).holds === 'items');
  for (const prop of zone.props.filter((each) => roomAt(zone, each)?.isFresh && !isSeen(zone, each))) {
    const isLike = (twin: Prop): boolean =>
      twin.kind === prop.kind && roomAt(other, twin)?.kind === roomAt(zone, prop)!.kind;
    const at = spare.findIndex(isLike);
    if (at < 0) continue;
    const { holds, count, price } = spare.splice(at, 1)[0]!;
    Object.assign(prop, { holds, count, price });
  }
}

function isSeen({ seen, width }: Zone, { x, y }: Prop): boolean {
  const tile = y * width + x;
  return Object.values(seen).some((bits) => (bits[tile >> 3]! >> (tile & 7)) & 1);
}
