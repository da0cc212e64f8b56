// The round worlds of a Free for all, each a last scrap of a realm.
import { distance, type Point } from '../../../../core/grid.ts';
import { happens, pick, shuffled, stream, type Stream } from '../../../../core/random.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { roughField, smoothField } from '../../engine/maps/noise.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';
import { UNVISITED } from '../contests/muster.ts';
import { extentOf, type Circle, type Round } from './rules/rounds.ts';

export interface Scrap extends Pick<Place, 'name' | 'from' | 'bestMaterial' | 'topLevel'> {
  readonly danger: number;
  /** In the open, under trees, on the heights, and at the shrine in the middle. */
  readonly grounds: readonly [open: string, wooded: string, high: string, paved: string];
  readonly trees: readonly string[];
  readonly rocks: readonly string[];
  readonly weeds: readonly string[];
  /** What grows in patches, to hide in. */
  readonly cover?: string;
  readonly pillar: string;
  readonly breeds: readonly string[];
}

const SHRINE = 4.5;
/** One of each in so many tiles. */
const RARITY = { chest: 120, pot: 110, creature: 110 };

function layLand(draft: Draft, random: Stream, world: Circle, scrap: Scrap): void {
  const [height, growth, patches] = [roughField(random, 22), roughField(random, 13), smoothField(random, 7)];
  const [open, wooded, high, paved] = scrap.grounds as [string, string, string, string];
  const some = (share: number, ids: readonly string[]): string | undefined =>
    happens(random, share) ? pick(random, ids) : undefined;
  draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) => {
    const out = distance({ x, y }, world);
    const isCorner = Math.abs(x - world.x) === Math.abs(y - world.y) && Math.abs(x - world.x) === 3;
    if (out >= world.radius) draft.lay(x, y, 'nothing');
    else if (out < SHRINE) draft.lay(x, y, paved, isCorner ? scrap.pillar : NO_SCENERY);
    else if (out < SHRINE + 2) draft.paint(x, y, open);
    else if (height(x, y) < -0.58) draft.paint(x, y, 'water');
    else if (height(x, y) > 0.5) draft.paint(x, y, high, some(0.16, scrap.rocks));
    else if (growth(x, y) > 0.3) draft.paint(x, y, wooded, some(0.3, scrap.trees) ?? some(0.08, scrap.weeds));
    else if (scrap.cover && patches(x, y) > 0.55) draft.paint(x, y, open, scrap.cover);
    else draft.paint(x, y, open, some(0.02, scrap.trees) ?? some(0.03, scrap.weeds));
  });
  // Nobody may begin in a pocket between trees.
  const reached = draft.reachableFrom(world);
  draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) => {
    if (draft.isPassable(x, y) && !reached[y * draft.width + x]) draft.paint(x, y, wooded, some(1, scrap.trees));
  });
}

/** Things are dealt to squares in turn, and so lie evenly. Each stands clear on all sides, and shuts no way. */
function deal(draft: Draft, random: Stream, rarity: number, put: (at: Point) => void): void {
  const side = Math.round(Math.sqrt(rarity));
  const isClear = ({ x, y }: Point): boolean =>
    draft.groundAt(x, y).footing === 'land' &&
    [-1, 0, 1].every((dy) =>
      [-1, 0, 1].every((dx) => draft.isPassable(x + dx, y + dy) && !draft.isKept(x + dx, y + dy)),
    );
  for (let y = 1; y < draft.height; y += side) {
    for (let x = 1; x < draft.width; x += side) {
      const tiles: Point[] = [];
      draft.each({ x, y, width: side, height: side }, (column, row) => void tiles.push({ x: column, y: row }));
      const spot = shuffled(random, tiles).slice(0, 12).find(isClear);
      if (spot) put(spot);
    }
  }
}

export function lastWorld(round: Round, { danger, ...scrap }: Scrap): Place {
  const { place: id } = round;
  const { name, from, bestMaterial, topLevel } = scrap;
  return {
    ...UNVISITED,
    id,
    name,
    from,
    text: 'All that the Void has left of a realm, and not for long.',
    kit: { level: 1, items: [] },
    bestMaterial,
    topLevel,
    generate(seed, content) {
      const world = extentOf(round);
      const random = stream(seed, id);
      const draft = new Draft(content, id, 2 * world.x + 1, 2 * world.y + 1);
      layLand(draft, random, world, { ...scrap, danger });
      for (const aside of [-1, 1])
        draft.addProp({ kind: 'chest', holds: `${id}-shrine` }, { x: world.x + 2 * aside, y: world.y });
      deal(draft, random, RARITY.chest, (at) => draft.addProp({ kind: 'chest', holds: id }, at));
      deal(draft, random, RARITY.pot, (at) => draft.addProp({ kind: 'pot', holds: 'pot' }, at));
      deal(draft, random, RARITY.creature, (at) => draft.addCreature(pick(random, scrap.breeds), at));
      draft.zone.landmarks.push({ id: ARRIVAL, name: 'Shrine', x: world.x, y: world.y, radius: 4 });
      return Object.assign(draft.zone, { danger });
    },
  };
}
