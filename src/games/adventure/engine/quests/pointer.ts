import type { Point } from '../../../../core/grid.ts';
import { locateBoss } from '../bosses/pointer.ts';
import type { Hero } from '../state/actor.ts';
import type { Zone } from '../state/zone.ts';
import { markOf } from '../village/marks.ts';
import { landmark } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import type { Target } from './quest.ts';

/** Where the first of the nearest that suit is. It asks only about those that would be nearer than the best so far. */
export function whereNearest<T extends Point>(
  hero: Hero,
  things: readonly T[],
  suits?: (thing: T) => boolean,
): Point | undefined {
  const { x, y } = hero;
  let best: T | undefined;
  let least = Infinity;
  for (const thing of things) {
    const steps = Math.abs(thing.x - x) + Math.abs(thing.y - y);
    if (steps >= least || suits?.(thing) === false) continue;
    best = thing;
    least = steps;
  }
  return best && { x: best.x, y: best.y };
}

const surveys = new WeakMap<Zone, { key: string; tiles: Point[] }>();

/** Searching a whole map is slow, so the answer is kept until the terrain changes. */
function tilesWith({ content, zone }: Stage, scenery: string): Point[] {
  const key = `${scenery} ${zone.revision}`;
  if (surveys.get(zone)?.key !== key) {
    const [code, tiles] = [content.scenery.indexOf(scenery), new Array<Point>()];
    for (let tile = zone.scenery.indexOf(code); tile >= 0; tile = zone.scenery.indexOf(code, tile + 1)) {
      tiles.push({ x: tile % zone.width, y: Math.floor(tile / zone.width) });
    }
    surveys.set(zone, { key, tiles });
  }
  return surveys.get(zone)!.tiles;
}

export function locate(stage: Stage, hero: Hero, target: Target): Point | undefined {
  const { creatures, props, drops } = stage.zone;
  const { fellowship } = stage.world;
  if ('any' in target)
    return whereNearest(
      hero,
      target.any.flatMap((part) => locate(stage, hero, part) ?? []),
    );
  if ('boss' in target) return locateBoss(stage, hero, target.boss);
  if ('landmark' in target) return landmark(stage, target.landmark);
  if ('scenery' in target) return whereNearest(hero, tilesWith(stage, target.scenery));
  if ('prop' in target) {
    return whereNearest(
      hero,
      props,
      (prop) =>
        prop.kind === target.prop &&
        (target.evenOpen ?? !prop.open) &&
        prop.holds === (target.holds ?? prop.holds) &&
        !fellowship?.hasClaimed(stage, hero, prop),
    );
  }
  if ('news' in target) return whereNearest(hero, creatures, (creature) => markOf(stage, hero, creature) === 'quest');
  if ('drop' in target)
    return whereNearest(
      hero,
      drops,
      (drop) => drop.stack.item === target.drop && (fellowship?.isFor(drop, hero) ?? true),
    );
  return whereNearest(hero, creatures, ({ breed, elite }) => target.breeds.includes(breed) && (elite || !target.elite));
}
