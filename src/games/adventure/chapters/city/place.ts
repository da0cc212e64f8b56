import { distance, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import type { Content } from '../../engine/content/content.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { hauntOf } from '../../engine/maps/haunt.ts';
import type { Place } from '../../engine/maps/place.ts';
import { press, stamp } from '../../engine/maps/stamp.ts';
import type { Zone } from '../../engine/state/zone.ts';
import { GARDENS, PARKS } from './gardens.ts';
import { CITY, LOTS, lotMark } from './rules/layout.ts';
import { SQUARE, STREET_KEY } from './square.ts';

/** Nine blocks each way, of which the square takes the middle three. */
const BLOCKS = 9;
const STREET = 2;
const FOREST = 4;
/** In blocks from the middle. */
const PARK_BLOCKS = [
  { x: -2, y: 1 },
  { x: -2, y: -1 },
  { x: 2, y: -1 },
  { x: 2, y: 1 },
];

const VERGE = stamp(
  `
  t.........t
  ...........
  ...........
  ...........
  ...........
  ...........
  ...........
  ...........
  L..f.:S.f.t`,
  { ...STREET_KEY, L: { scenery: 'lamp' }, S: { prop: { kind: 'sign', holds: 'plot-sign' } } },
);

const PITCH = { x: VERGE.width + STREET, y: VERGE.height + STREET };

function cornerOf(block: Point): Point {
  const along = (blocks: number, pitch: number): number => FOREST + STREET + (blocks + (BLOCKS >> 1)) * pitch;
  return { x: along(block.x, PITCH.x), y: along(block.y, PITCH.y) };
}

/** The City is the same for every seed, so that people can tell each other the way. */
function generate(content: Content): Zone {
  const inner = { x: FOREST, y: FOREST, width: BLOCKS * PITCH.x + STREET, height: BLOCKS * PITCH.y + STREET };
  const draft = new Draft(content, CITY, inner.width + 2 * FOREST, inner.height + 2 * FOREST);
  const { landmarks } = draft.zone;
  draft.each({ x: 0, y: 0, width: draft.width, height: draft.height }, (x, y) => draft.paint(x, y, 'grass', 'pine'));
  const walled = { x: inner.x - 1, y: inner.y - 1, width: inner.width + 2, height: inner.height + 2 };
  draft.each(walled, (x, y) => draft.paint(x, y, 'paving', 'marble-wall'));
  draft.each(inner, (x, y) => draft.paint(x, y, 'paving'));
  press(draft, SQUARE, cornerOf({ x: -1, y: -1 }));

  const middleOf = (corner: Point): Point => ({ x: corner.x + (VERGE.width >> 1), y: corner.y + (VERGE.height >> 1) });
  PARKS.forEach(({ name, stamp: park }, index) => {
    const corner = cornerOf(PARK_BLOCKS[index]!);
    press(draft, park, corner);
    landmarks.push({ id: `park-${index}`, name, radius: 6, ...middleOf(corner) });
  });

  const blocks = Array.from({ length: BLOCKS * BLOCKS }, (_, at) => ({
    x: (at % BLOCKS) - (BLOCKS >> 1),
    y: Math.floor(at / BLOCKS) - (BLOCKS >> 1),
  }))
    .filter(
      ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > 1 && !PARK_BLOCKS.some((park) => park.x === x && park.y === y),
    )
    .sort((a, b) => distance(a, { x: 0, y: 0 }) - distance(b, { x: 0, y: 0 }));
  blocks.forEach((block, lot) => {
    const corner = cornerOf(block);
    if (lot >= LOTS) {
      draft.each({ ...VERGE, ...corner }, (x, y) => draft.paint(x, y, 'grass', 'pine'));
      return;
    }
    press(draft, VERGE, corner);
    press(draft, GARDENS[hashPoint(block.x, block.y) % GARDENS.length]!, { x: corner.x + 1, y: corner.y + 1 });
    landmarks.push({ id: lotMark(lot), ...middleOf(corner) });
  });
  return draft.zone;
}

export const city: Place = {
  id: CITY,
  name: 'City',
  text: 'Where online heroes meet, trade and build, and the portals to the other online modes stand.',
  comesFrom: 'Where online play begins',
  sky: 'day',
  refills: false,
  quest: 'welcome',
  kit: { level: 1, items: [{ item: 'compass', count: 1 }] },
  bestMaterial: 'wood',
  topLevel: 1,
  generate: (_seed, content) => generate(content),
  haunts: () => [
    hauntOf("The City's square", SQUARE),
    ...PARKS.map((park) => hauntOf(`${park.name}, in the City`, park.stamp)),
  ],
};
