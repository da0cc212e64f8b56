import { clamp, distance, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { tableOf, type CountryPlan } from '../../engine/maps/country.ts';
import type { Landscape } from '../../engine/maps/landscape.ts';

const DRIED: Readonly<Record<string, string>> = { lava: 'basalt', water: 'grass', quicksand: 'dune' };

const SANDS = tableOf({ cactus: 5, skull: 2, 'desert-rose': 2, scrub: 3 });
const PAN = tableOf({ cactus: 22, scrub: 36, 'red-rock': 12, 'dead-tree': 5, skull: 3, 'desert-rose': 1 });
const SCREE = tableOf({ 'red-rock': 80, scrub: 50, cactus: 20, 'iron-vein': 9, 'gold-vein': 6 });
const GROVE = tableOf({ palm: 50, 'date-palm': 45, bush: 18, flower: 22, reeds: 12 });
const POOL = tableOf({ reeds: 50 });
const SLOPE = tableOf({ 'obsidian-spire': 26, 'dead-tree': 10, 'ember-bloom': 5, 'gold-vein': 4, 'diamond-vein': 2 });
const MELT = tableOf({ 'lava-glow': 110 });

const MIDDLE = 120;
const VOLCANO_RADIUS = 47;
const OASIS_RADIUS = 27;

/** How far a tile is from the line between two points. */
function offLine(x: number, y: number, from: Point, to: Point): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return distance({ x, y }, { x: from.x + along * dx, y: from.y + along * dy });
}

/** High between two dunes. They lie in long, slanting bands. */
function trough(land: Landscape, x: number, y: number): number {
  return land.grain(0.55 * x, 1.4 * y + 0.4 * x);
}

/** A sea of dunes with islands of firm ground, for a site that must be walked to with care. */
export function amidDunes(radius: number): (land: Landscape, centre: Point) => void {
  return (land, centre) =>
    land.blot(centre, radius, (x, y) => {
      const isFirm = trough(land, x, y) > 0.22;
      land.draft.paint(x, y, isFirm ? 'hardpan' : 'dune', (isFirm ? PAN : SANDS)[land.roll(x, y)]);
    });
}

/** A basin walled with mesas. The way in lies in one corner and the volcano in the other, with the oasis between. */
export const desertCountry: CountryPlan = (land, random) => {
  const { draft } = land;
  const [east, south] = [pick(random, [-1, 1]), pick(random, [-1, 1])];
  const at = (x: number, y: number): Point => ({ x: MIDDLE + east * x, y: MIDDLE + south * y });
  const [centre, volcano, oasis] = [at(2, 4), at(56, 58), at(58, -46)];
  /** Below 1 within the region. */
  const upTheVolcano = (x: number, y: number): number => distance({ x, y }, volcano) / VOLCANO_RADIUS;
  const intoTheOasis = (x: number, y: number): number => offLine(x, y, centre, oasis) / OASIS_RADIUS;

  function paintVolcano(x: number, y: number, roll: number, share: number): void {
    const isCrater = share > 0.2 && share < 0.3;
    if (isCrater || (share < 0.86 && Math.abs(land.veins(x, y)) < 0.24 - 0.16 * share))
      draft.paint(x, y, 'lava', MELT[roll]);
    else draft.paint(x, y, share > 0.9 || land.damp(x, y) > 0.3 ? 'ash' : 'basalt', SLOPE[roll]);
  }

  function paintOasis(x: number, y: number, roll: number, share: number): void {
    const stream = Math.abs(land.damp(x, y));
    const isLake = distance({ x, y }, oasis) + 3 * land.grain(x, y) < 10;
    if (isLake || (share < 0.8 && stream < 0.07)) draft.paint(x, y, 'water', POOL[roll]);
    else if (stream < 0.75 - 0.7 * share || share < 0.4) draft.paint(x, y, 'grass', GROVE[roll]);
    else draft.paint(x, y, 'hardpan', PAN[roll]);
  }

  function paintSands(x: number, y: number, roll: number): void {
    const height = land.height(x, y);
    if (height > 0.42) {
      // Mesas are cut on a coarser grid, which gives them straight faces.
      const [atX, atY] = [x - (x % 3), y - (y % 2)];
      const isMesa = land.height(atX, atY) > 0.5 && Math.abs(land.veins(atX, atY)) > 0.26;
      draft.paint(x, y, 'hardpan', isMesa ? 'mesa' : SCREE[roll]);
    } else if (height > 0.1 || trough(land, x, y) > 0.14) draft.paint(x, y, 'hardpan', PAN[roll]);
    else if (land.damp(x, y) > 0.1 && trough(land, x, y) < -0.5) draft.paint(x, y, 'quicksand');
    else draft.paint(x, y, 'dune', SANDS[roll]);
  }

  /** A lone tile of lava, water or quicksand dries up. */
  function dryPuddles(): void {
    const { ground, width, height } = draft.zone;
    draft.each({ x: 0, y: 0, width, height }, (x, y) => {
      const [dried, tile] = [DRIED[draft.groundAt(x, y).id], y * width + x];
      if (dried && ![-1, 1, -width, width].some((step) => ground[tile + step] === ground[tile]))
        draft.paint(x, y, dried);
    });
  }

  return {
    centre,
    shape: dryPuddles,
    spots: { volcano, oasis, dunes: at(-50, 10), arrival: at(-74, -62), camp: at(-50, -42), well: at(-70, 6) },
    regionAt: (x, y) => (upTheVolcano(x, y) < 0.95 ? 'volcano' : intoTheOasis(x, y) < 1 ? 'oasis' : 'dunes'),
    paint(x, y, roll) {
      const inland = land.inland(x - (x % 3), y - (y % 2));
      if (inland < 10 || (inland < 20 && inland + 5 * land.veins(x - (x % 3), y - (y % 2)) < 15)) {
        draft.paint(x, y, 'hardpan', 'mesa');
        return;
      }
      const [slope, green] = [upTheVolcano(x, y), intoTheOasis(x, y)];
      const rough = Math.min(slope, green) < 1.1 ? 0.06 * land.grain(x, y) : 0;
      if (slope + rough < 1) paintVolcano(x, y, roll, slope + rough / 2);
      else if (green + rough < 1) paintOasis(x, y, roll, green + rough);
      else paintSands(x, y, roll);
    },
    clear(x, y) {
      const was = draft.groundAt(x, y).id;
      draft.paint(x, y, DRIED[was] ?? was);
    },
    fill(x, y) {
      if (draft.groundAt(x, y).id === 'water') draft.paint(x, y, 'deep-water');
      else draft.setScenery(x, y, upTheVolcano(x, y) < 1 ? 'obsidian-spire' : 'red-rock');
    },
    waters: { water: 'water', sea: 'water', reeds: 'reeds', banks: ['grass', 'grass'] },
    roads: { ground: 'caravan-road', bridge: 'stone-bridge', spans: ['lava'] },
  };
};
