import { DIRECTIONS, ahead, distance, type Point } from '../../../../core/grid.ts';
import { between, happens, pick, stream } from '../../../../core/random.ts';
import type { Content } from '../content/content.ts';
import type { Zone } from '../state/zone.ts';
import { Draft } from './draft.ts';
import { boxAround, press, type Stamp } from './stamp.ts';
import { placeFind, type Find } from './wildlife.ts';

/** A chain of chambers that winds downward. What is found in them grows richer with the depth. */
export interface Cave {
  readonly id: string;
  /** Its ground and its rock, if they are not stone and crags. */
  readonly floor?: string;
  readonly wall?: string;
  readonly entrance: Stamp;
  readonly bottom: Stamp;
  /** For each chamber after the first: the scenery in its walls, and who lives there. */
  readonly chambers: readonly { readonly veins: readonly string[]; readonly dwellers: readonly Find[] }[];
}

const WIDTH = 72;
const MARGIN = 14;
const CHAMBER_GAP = 11;

export function generateCave(plan: Cave, seed: string, content: Content): Zone {
  const { id, entrance, bottom, chambers } = plan;
  const draft = new Draft(content, id, WIDTH, 2 * MARGIN + chambers.length * CHAMBER_GAP);
  const random = stream(seed, `${id} layout`);
  const { floor = 'stone', wall = 'crag' } = plan;
  draft.zone.ground.fill(content.grounds.indexOf(floor));
  draft.zone.scenery.fill(content.scenery.indexOf(wall));
  const dig = (centre: Point, radius: number): void => {
    draft.each(boxAround({ width: 2 * radius + 1, height: 2 * radius + 1 }, centre), (x, y) => {
      if (distance({ x, y }, centre) <= radius + 0.3) draft.paint(x, y, floor);
    });
  };

  const centres = Array.from({ length: chambers.length + 1 }, (_, depth) => ({
    x: WIDTH / 2 + (depth % 2 ? 1 : -1) * between(random, 6, 16),
    y: MARGIN + depth * CHAMBER_GAP,
  }));
  centres.forEach((centre, depth) => {
    for (let lobe = 0; lobe < 4; lobe++)
      dig({ x: centre.x + between(random, -3, 3), y: centre.y + between(random, -1, 1) }, between(random, 3, 4));
    for (const at = { ...(centres[depth - 1] ?? centre) }; distance(at, centre) > 1;) {
      if (at.y === centre.y || (at.x !== centre.x && happens(random, 0.65))) at.x += Math.sign(centre.x - at.x);
      else at.y++;
      dig(at, 1);
    }
  });
  press(draft, entrance, boxAround(entrance, centres[0]!));
  press(draft, bottom, boxAround(bottom, centres.at(-1)!));

  chambers.forEach(({ veins, dwellers }, index) => {
    const centre = centres[index + 1]!;
    const walls: Point[] = [];
    draft.each(boxAround({ width: 17, height: 11 }, centre), (x, y) => {
      const isFace = DIRECTIONS.map((way) => ahead({ x, y }, way)).some((at) => draft.isPassable(at.x, at.y));
      if (isFace && !draft.isPassable(x, y) && !draft.isKept(x, y)) walls.push({ x, y });
    });
    for (const vein of veins) {
      const { x, y } = pick(random, walls);
      draft.lay(x, y, floor, vein);
    }
    for (const find of dwellers) placeFind(draft, random, find, centre);
  });
  return draft.zone;
}
