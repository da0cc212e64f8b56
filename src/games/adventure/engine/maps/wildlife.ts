import { distance, grown, inBox, type Point } from '../../../../core/grid.ts';
import { between, happens, pickWeighted, type Stream } from '../../../../core/random.ts';
import { bears } from '../terrain/footing.ts';
import type { Draft } from './draft.ts';
import type { Landscape } from './landscape.ts';

/** Something that is found in the wild, alone or in a group. */
export type Find = {
  readonly weight: number;
  readonly count: readonly [number, number];
  /** The only grounds that it is found on. Without this, any that bears it but roads and deep water. */
  readonly on?: readonly string[];
} & (
  | {
      readonly breed: string;
      /** It lives at least this far from the town. */ readonly from: number;
      /** One of another kind comes with it, and covers its weakness. */ readonly escort?: string;
    }
  | { readonly prop: string; readonly holds?: string }
  | { readonly drop: string }
);

export interface Wilds {
  readonly finds: readonly Find[];
  /** The zone is cut into squares of this side, and each has this chance of a find. */
  readonly spacing: number;
  readonly chance: number;
  /** The only region that they are found in. */
  readonly region?: string;
}

/** A group of creatures. `from` is its least distance from the middle of the town. */
export const pack = (breed: string, least: number, most: number, weight = 1, from = 0): Find => ({
  breed,
  count: [least, most],
  weight,
  from,
});

export const escorted = (find: Find, escort: string): Find => ('breed' in find ? { ...find, escort } : find);

/** Gold creatures live beyond this distance from the town. */
export const ELITE_FROM = 45;
const ELITE_CHANCE = 0.09;
const HAVEN_MARGIN = 5;

/** Puts a group on free tiles around a point, as many of it as there is room for. */
export function placeFind(draft: Draft, random: Stream, find: Find, centre: Point, elite = false): void {
  let left = between(random, ...find.count);
  for (let tries = 0; tries < 14 && left > 0; tries++) {
    const at = { x: centre.x + between(random, -2, 2), y: centre.y + between(random, -2, 2) };
    const ground = draft.groundAt(at.x, at.y);
    const gait = 'breed' in find ? draft.content.breeds.get(find.breed).gait : 'walks';
    const scenery = draft.sceneryAt(at.x, at.y);
    const isRoom = find.on
      ? find.on.includes(ground.id) && !scenery.solid
      : bears(gait === 'swims' ? gait : 'walks', ground, scenery) && ground.footing !== 'deep' && ground.toll >= 100;
    if (!isRoom || draft.isKept(at.x, at.y)) continue;
    if ('drop' in find) draft.addDrop({ item: find.drop, count: 1 }, at);
    else if ('prop' in find) {
      if (!isInTheOpen(draft, at)) continue;
      draft.addProp({ kind: find.prop, ...(find.holds && { holds: find.holds }) }, at);
    } else if (draft.zone.havens.some((haven) => inBox(grown(haven, HAVEN_MARGIN), at.x, at.y))) continue;
    else if (gait === 'rooted' && !isInTheOpen(draft, at)) continue;
    else draft.addCreature(find.breed, at, elite && !draft.content.breeds.get(find.breed).disguise);
    elite = false;
    left--;
  }
  if ('breed' in find && find.escort) placeFind(draft, random, { ...pack(find.escort, 1, 1), on: find.on }, centre);
}

/** With open ground all round it, a prop can block nobody's way. */
export function isInTheOpen(draft: Draft, { x, y }: Point): boolean {
  let isOpen = true;
  draft.each({ x: x - 1, y: y - 1, width: 3, height: 3 }, (atX, atY) => {
    isOpen &&= draft.isPassable(atX, atY) && !draft.isKept(atX, atY);
  });
  return isOpen;
}

/** Scatters finds over the whole zone. Danger grows with the distance from the town. */
export function populate(
  land: Landscape,
  random: Stream,
  { finds, spacing, chance, region }: Wilds,
  town: Point,
): void {
  const { draft } = land;
  for (let top = spacing; top < draft.height - 2 * spacing; top += spacing) {
    for (let left = spacing; left < draft.width - 2 * spacing; left += spacing) {
      const at = { x: left + between(random, 0, spacing - 1), y: top + between(random, 0, spacing - 1) };
      if (!happens(random, chance) || (region && !land.isIn(region, at))) continue;
      const away = distance(at, town);
      const find = pickWeighted(random, finds, (entry) => ('from' in entry && away < entry.from ? 0 : entry.weight));
      placeFind(draft, random, find, at, away > ELITE_FROM && happens(random, ELITE_CHANCE));
    }
  }
}

/** The tiles of road between two things that are met on it. */
const STRETCH = 20;
const CACHE: Find = { prop: 'pot', holds: 'pot', count: [2, 3], weight: 1 };

/** Lines the roads with an ambush, a halo, another ambush and a cache in turn, so that no long stretch is empty. */
export function lineRoads(
  land: Landscape,
  random: Stream,
  roads: readonly (readonly Point[])[],
  wilds: readonly Wilds[],
  town: Point,
): void {
  const { draft } = land;
  const taken: Point[] = [];
  for (const at of roads.flat()) {
    const isSheltered = draft.zone.havens.some((haven) => inBox(grown(haven, 2 * HAVEN_MARGIN), at.x, at.y));
    if (isSheltered || distance(at, town) < ELITE_FROM || taken.some((other) => distance(other, at) < STRETCH))
      continue;
    const turn = taken.push(at) % 4;
    const local = wilds.filter(({ region }) => !region || land.isIn(region, at));
    const packs = local.flatMap(({ finds }) => finds.filter((find) => 'breed' in find && find.escort));
    if (
      turn === 2 &&
      draft.groundAt(at.x, at.y).footing === 'land' &&
      !draft.zone.props.some((prop) => distance(prop, at) < 2)
    )
      draft.addProp({ kind: 'halo' }, at);
    else
      placeFind(
        draft,
        random,
        turn % 2 === 1 && packs.length > 0 ? pickWeighted(random, packs, ({ weight }) => weight) : CACHE,
        at,
      );
  }
}
