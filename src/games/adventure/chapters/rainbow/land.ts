import { distance, grown, type Box, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { between, fraction, stream, type Stream } from '../../../../core/random.ts';
import type { Content } from '../../engine/content/content.ts';
import { tableOf } from '../../engine/maps/country.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { smoothField } from '../../engine/maps/noise.ts';
import { decorate, raiseSite, roomOf, strew } from '../../engine/maps/outland.ts';
import type { Zone } from '../../engine/state/zone.ts';
import { planSanctum } from '../outlands/sanctum.ts';
import { COLOSSEUM, RAINBOW_PLAN, UNPAINTED } from './sites.ts';
import { COLOURS } from './terrain.ts';

// One great arch of seven bands, which stands on a bank of cloud with the Arena under it.

const BAND = 7;
const INNER = 27;
const OUTER = INNER + BAND * COLOURS.length;
const MARGIN = 14;
const HUB = { x: OUTER + MARGIN, y: OUTER + MARGIN };
const BANK = 15;

const BANDS = COLOURS.map((colour) => `${colour}-band`);

const common = { pinwheel: 12, 'prism-bloom': 2 };
const GROWTH = new Map([
  ['cloud', tableOf({ feather: 12, 'cloud-tree': 10 })],
  ...[
    tableOf({ ...common, 'fire-block': 25, 'glass-spire': 15, 'ruby-cluster': 2 }),
    tableOf({ ...common, 'paint-pot': 25, 'lolly-tree': 15, 'gold-vein': 4 }),
    tableOf({ ...common, 'glass-spire': 20, 'paint-pot': 12, pinwheel: 30 }),
    tableOf({ ...common, 'lolly-tree': 70, 'earth-block': 8, flower: 30 }),
    tableOf({ ...common, 'glass-spire': 45, 'diamond-vein': 4 }),
    tableOf({ ...common, 'ice-block': 25, 'lolly-tree': 15 }),
    tableOf({ ...common, 'glass-spire': 25, 'lolly-tree': 20, mushroom: 25 }),
  ].map((table, band) => [BANDS[band]!, table] as const),
]);

/** A point of the arch. `across` runs from -1 at its left foot to 1 at its right. */
function onArch(radius: number, across: number): Point {
  return { x: Math.round(HUB.x + radius * across), y: Math.round(HUB.y - radius * Math.sqrt(1 - across * across)) };
}

/** Where the beacons stand across the arch, from red to violet. */
const BEACONS = [-0.97, -0.8, -0.45, 0, 0.45, 0.8, 0.97];

function isVacant(draft: Draft, box: Box): boolean {
  let isFree = true;
  draft.each(box, (x, y) => (isFree &&= !draft.isKept(x, y) && draft.isPassable(x, y)));
  return isFree;
}

function raiseSites(draft: Draft, random: Stream): void {
  const { arrival, goals, discoveries } = RAINBOW_PLAN;
  const side = between(random, 0, 1) * 2 - 1;
  planSanctum(draft, COLOSSEUM, random).lay({ x: HUB.x, y: HUB.y - 9 });
  raiseSite(draft, arrival, { x: HUB.x, y: HUB.y + 8 });
  goals.forEach((site, band) => raiseSite(draft, site, onArch(OUTER - BAND * (band + 0.5), side * BEACONS[band]!)));
  for (const site of discoveries) {
    let at: Point;
    do at = onArch(between(random, INNER + 5, OUTER - 5), 2 * fraction(random) - 1);
    while (!isVacant(draft, grown(roomOf(site.stamp, at), 3)));
    raiseSite(draft, site, at);
  }
}

export function generateRainbow(seed: string, content: Content): Zone {
  const draft = new Draft(content, 'rainbow', 2 * HUB.x + 1, HUB.y + BANK + MARGIN + 4);
  const random = stream(seed, 'rainbow layout');
  const [billow, salt] = [smoothField(random, 9), between(random, 0, 1 << 30)];
  const everywhere = { x: 0, y: 0, width: draft.width, height: draft.height };
  const groundAt = (x: number, y: number): string => {
    const radius = Math.round(distance({ x, y }, HUB)) + 0.5;
    const depth = y - HUB.y + 2 * billow(x, 0);
    if (depth > 0)
      return depth < BANK + 2 && Math.abs(x - HUB.x) < OUTER + 5 - (depth * depth) / BANK ? 'cloud' : 'stars';
    return radius < INNER ? 'cloud' : (BANDS[Math.floor((OUTER - radius) / BAND)] ?? 'stars');
  };
  draft.each(everywhere, (x, y) => draft.paint(x, y, groundAt(x, y)));
  raiseSites(draft, random);

  draft.each(everywhere, (x, y) => {
    if (draft.groundAt(x, y).id === UNPAINTED) draft.setGround(x, y, groundAt(x, y));
    decorate(draft, { x, y }, GROWTH.get(draft.groundAt(x, y).id)?.[hashPoint(x, y, salt) % 1000]);
  });
  // The bank of cloud is at peace.
  draft.each(everywhere, (x, y) => (draft.kept[y * draft.width + x]! |= Number(draft.groundAt(x, y).id === 'cloud')));
  strew(draft, stream(seed, 'rainbow life'), RAINBOW_PLAN.finds, 9);
  return draft.zone;
}
