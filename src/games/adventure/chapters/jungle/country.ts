import { between, happens } from '../../../../core/random.ts';
import { tableOf, type CountryPlan } from '../../engine/maps/country.ts';
import type { Draft } from '../../engine/maps/draft.ts';
import type { Landscape } from '../../engine/maps/landscape.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';

const RIVER = { south: 'river-south', east: 'river-east', west: 'river-west' };

const GLADE = tableOf({ fern: 60, flower: 14, foxfire: 4 });
const FOREST = tableOf({ bamboo: 40, fern: 50, flower: 16, 'mango-tree': 12, 'banana-plant': 10, foxfire: 6, rock: 4 });
const MARSH = tableOf({ mangrove: 60, 'tree-fern': 30, fern: 50, 'banana-plant': 12, stinkhorn: 8, foxfire: 5 });
const BANK = tableOf({ mangrove: 70, reeds: 90 });
const POOL = tableOf({ lily: 200, reeds: 60 });
const UNDERGROWTH = tableOf({ 'tree-fern': 60, fern: 90, stinkhorn: 18, foxfire: 7, flower: 12, 'mango-tree': 8 });
const CANOPY = tableOf({ kapok: 560, 'tree-fern': 390, vine: 50 });
const SCREE = tableOf({ rock: 90, 'ore-rock': 50, 'iron-vein': 25, 'gold-vein': 14, 'jade-vein': 18, foxfire: 20 });

/** Counted from the forest's edge of the map. Each river runs between two columns of plots. */
const COURSES = [78, 106, 134];
const BORDERS = { rivers: 72, wilds: 143 };
/** A river swings out between two rows of plots, and is back on its line at each. */
const BEND = { from: 36, length: 28 };
const FALLS_AT = 14;
const LAGOON_FROM = 218;

/** For each row, the middle of each river. */
function meanders(land: Landscape): number[][] {
  return Array.from({ length: land.draft.height }, (_, y) =>
    COURSES.map((line, index) => {
      const bends = (y - BEND.from) / BEND.length + 2;
      const [bend, along] = [Math.floor(bends), bends % 1];
      const reach = y < BEND.from ? 0 : 7 + 5 * land.grain(line, 40 * bend);
      const swing = (bend + index) % 2 ? reach : -reach;
      return line + 4 * along * (1 - along) * swing + 1.5 * land.veins(line, y);
    }),
  );
}

/** Turns each current toward the nearest way south, so that whoever drifts follows the bends. */
function steerRivers(draft: Draft): void {
  const { ground, width } = draft.zone;
  const [bridge, south] = [draft.content.grounds.indexOf('bridge'), draft.content.grounds.indexOf(RIVER.south)];
  const runs = (tile: number): boolean =>
    ground[tile] === bridge || isWet(draft.groundAt(tile % width, Math.floor(tile / width)));
  const stepsToOutlet = (tile: number, way: number): number => {
    for (let steps = 0; runs(tile + steps * way); steps++) if (runs(tile + steps * way + width)) return steps;
    return Infinity;
  };
  for (let tile = ground.indexOf(south); tile >= 0; tile = ground.indexOf(south, tile + 1)) {
    const [east, west] = [stepsToOutlet(tile, 1), stepsToOutlet(tile, -1)];
    const turned = east < west ? RIVER.east : west < Infinity ? RIVER.west : 'water';
    if (east > 0) draft.setGround(tile % width, Math.floor(tile / width), turned);
  }
}

/** A valley walled with rock: bamboo on one side, deep jungle on the other, and three rivers between. */
export const jungleCountry: CountryPlan = (land, random) => {
  const { draft } = land;
  const isFlipped = happens(random, 0.5);
  const across = (x: number): number => (isFlipped ? draft.width - x : x);
  const middles = meanders(land);
  const [campRow, townRow] = [between(random, 100, 140), between(random, 104, 136)];

  const regionAt = (x: number, y: number): string => {
    const depth = across(x) + 4 * land.veins(x, y);
    return depth < BORDERS.rivers ? 'forest' : depth < BORDERS.wilds ? 'rivers' : 'wilds';
  };
  const floorAt = (x: number, y: number): string =>
    regionAt(x, y) === 'forest' && land.height(x, y) < 0.1 ? 'clover' : 'moss';
  const isGrassy = (x: number, y: number): boolean => land.grain(x + 300, y) > 0.38;

  function paintValley(x: number, y: number, roll: number): void {
    const region = regionAt(x, y);
    const damp = land.damp(x, y);
    const isTrail = Math.abs(land.veins(x, y)) < 0.17;
    if (region === 'forest') {
      const plant = damp > 0.15 && !isTrail ? 'bamboo' : isGrassy(x, y) ? 'tall-grass' : FOREST[roll];
      draft.paint(x, y, floorAt(x, y), plant);
    } else if (region === 'rivers') {
      if (damp > 0.55) draft.paint(x, y, 'water', POOL[roll]);
      else if (damp > 0.4) draft.paint(x, y, 'mud', BANK[roll]);
      else draft.paint(x, y, 'moss', isGrassy(x, y) ? 'tall-grass' : (damp < -0.3 && !isTrail ? CANOPY : MARSH)[roll]);
    } else {
      const height = land.height(x, y);
      if (height > 0.42) draft.paint(x, y, 'moss', height > 0.5 && !isTrail ? 'mossy-rock' : SCREE[roll]);
      else if (damp > -0.2 && !isTrail) draft.paint(x, y, 'woods', CANOPY[roll]);
      else draft.paint(x, y, 'moss', isGrassy(x, y) ? 'tall-grass' : UNDERGROWTH[roll]);
    }
  }

  return {
    paint(x, y, roll) {
      const rim = land.inland(x, y);
      const grain = land.grain(x, y);
      let fromRiver = Infinity;
      for (const middle of middles[y]!) fromRiver = Math.min(fromRiver, Math.abs(across(x) - middle));
      const isRiver = fromRiver < 2.3 + 0.5 * grain;
      if (isRiver && y >= FALLS_AT - 2 && y < LAGOON_FROM + 3)
        draft.paint(x, y, RIVER.south, y <= FALLS_AT ? 'waterfall' : NO_SCENERY);
      else if (rim < 13 + 2 * grain || y <= FALLS_AT) draft.paint(x, y, 'moss', 'mossy-rock');
      else if (y > LAGOON_FROM + 3 * grain && regionAt(x, y) === 'rivers') draft.paint(x, y, 'water', POOL[roll]);
      else if (fromRiver < 3.2 + 2.5 * grain) draft.paint(x, y, 'mud', BANK[roll]);
      else paintValley(x, y, roll);
    },
    clear(x, y, roll) {
      if (!draft.groundAt(x, y).flow) draft.paint(x, y, floorAt(x, y), GLADE[roll]);
    },
    fill(x, y) {
      if (isWet(draft.groundAt(x, y))) draft.paint(x, y, 'moss', 'mossy-rock');
      else draft.paint(x, y, floorAt(x, y), regionAt(x, y) === 'forest' ? 'bamboo' : 'kapok');
    },
    waters: { water: 'water', sea: 'deep-water', reeds: 'reeds', banks: ['moss', 'mud'] },
    roads: { ground: 'path', bridge: 'bridge' },
    centre: { x: across(182), y: townRow },
    regionAt,
    spots: {
      arrival: { x: across(28), y: campRow - 12 },
      camp: { x: across(48), y: campRow },
      lookout: { x: across(56), y: campRow + 22 },
      falls: { x: across(106), y: FALLS_AT + 3 },
      forest: { x: across(36), y: 120 },
      rivers: { x: across(106), y: 120 },
      wilds: { x: across(186), y: 120 },
    },
    finish: () => steerRivers(draft),
  };
};
