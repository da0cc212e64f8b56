import { distance, type Point } from '../../../../core/grid.ts';
import { tableOf, type CountryPlan } from '../../engine/maps/country.ts';
import type { Landscape } from '../../engine/maps/landscape.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';
import type { Chart, Spots } from './chart.ts';
import { GYRE, flowAt, marksOfGyre, offGyre } from './currents.ts';

const SNOWFIELD = tableOf({ fir: 16, 'cloudberry-bush': 4, 'ice-crystal': 4, rock: 3 });
/** Veins lie only at the foot of the peaks. */
const FOOTHILLS = tableOf({ rock: 30, 'iron-vein': 14, 'gold-vein': 8 });
const TAIGA = tableOf({ fir: 230, 'cloudberry-bush': 12 });
const HEATH = tableOf({ fir: 34, 'cloudberry-bush': 14, flower: 18, rock: 6 });
const STRAND = tableOf({ rock: 22, 'ore-rock': 4 });
const DRIFT = tableOf({ iceberg: 11 });

const SIZE = 240;
/** The glacier's coast lies near this row, and the isles begin at that one. */
const LATITUDES = { icecap: 52, isles: 170 } as const;

const SPOTS: Spots = {
  camp: [120, 200],
  landing: [92, 211],
  strand: [146, 221],
  stiltmouth: [120, 118],
  rimehaven: [46, 64],
  mouth: [150, 22],
  'dive-1': [120, 146],
  'dive-2': [64, 94],
  'dive-3': [178, 92],
  'dive-4': [36, 148],
  'dive-5': [204, 148],
  isles: [120, 214],
  sea: [120, 120],
  icecap: [120, 20],
};

/** Land with a ring of shallows, of snow or in the south of tundra. It takes no land away. */
export function raiseIslet(land: Landscape, centre: Point, radius: number): void {
  const isSnowy = centre.y < LATITUDES.isles;
  land.blot(centre, radius + 2.5, (x, y, share) => {
    const inland = (1 - share) * (radius + 2.5);
    const isDry = land.draft.groundAt(x, y).footing === 'land';
    if (inland < 2.2) {
      if (!isDry) land.draft.paint(x, y, 'water');
    } else if (isSnowy) land.draft.paint(x, y, 'snow', inland < 4 && !isDry ? SNOWFIELD[land.roll(x, y)] : NO_SCENERY);
    else if (inland > 4) land.draft.paint(x, y, 'tundra', radius > 10 ? HEATH[land.roll(x, y)] : NO_SCENERY);
    else if (!isDry) land.draft.paint(x, y, 'shingle');
  });
}

export function openSea(land: Landscape, centre: Point, radius: number): void {
  land.blot(centre, radius + 2, (x, y, share) => {
    if (share < 1 - 2 / radius) land.draft.paint(x, y, 'deep-water');
    else if (land.draft.groundAt(x, y).footing === 'land') land.draft.paint(x, y, 'water');
  });
}

/** The glacier in the north, isles in the south, and between them the open sea with its floes and the Gyre. */
export function oceanCountry(chart: Chart): CountryPlan {
  return (land) => {
    const { draft } = land;
    const spots = chart.plot(SPOTS, SIZE, 2);
    const home = spots.camp!;

    const paintIcecap = (x: number, y: number, roll: number, inland: number): void => {
      const damp = land.damp(x, y);
      // Nothing stands near a sheet of ice, so that every slide ends on snow.
      if (damp < -0.2) draft.paint(x, y, damp < -0.38 && inland > 3 ? 'ice' : 'snow');
      else if (inland > 4 && Math.abs(land.veins(x, y)) < 0.22 && land.grain(x, y) < 0.1)
        draft.paint(x, y, 'snow', 'ice-peak');
      else if (inland > 4 && Math.abs(land.veins(x, y)) < 0.3 && land.grain(x, y) < 0.1)
        draft.paint(x, y, 'snow', FOOTHILLS[roll]);
      else draft.paint(x, y, 'snow', (damp > 0.3 ? TAIGA : SNOWFIELD)[roll]);
    };
    const paintSea = (x: number, y: number, roll: number, rim: number): void => {
      const isSouth = y + 9 * land.grain(x, y) > LATITUDES.isles;
      const room = Math.min(Math.abs(offGyre(x, y)) - 4, rim - 3);
      const rise = land.damp(x, y) - (isSouth ? 0.2 : 0.42) - Math.max(0, 5 - room) * 0.14;
      if (rise < -0.12) draft.paint(x, y, 'deep-water', isSouth || room < 0 ? NO_SCENERY : DRIFT[roll]);
      else if (rise < 0) draft.paint(x, y, 'water');
      else if (!isSouth) draft.paint(x, y, 'snow', SNOWFIELD[roll]);
      else draft.paint(x, y, rise < 0.1 ? 'shingle' : 'tundra', (rise < 0.1 ? STRAND : HEATH)[roll]);
    };

    return {
      gait: 'sails',
      centre: home,
      spots,
      regionAt: (_x, y) => (y < LATITUDES.icecap - 8 ? 'icecap' : y < LATITUDES.isles ? 'sea' : 'isles'),
      paint(x, y, roll) {
        const rim = Math.min(x, y, SIZE - 1 - x, SIZE - 1 - y);
        const inland = y > LATITUDES.icecap + 16 ? -9 : LATITUDES.icecap + 10 * land.height(x, y) - y;
        if (rim < 2 + (roll % 2))
          draft.paint(x, y, inland > 0 ? 'snow' : 'deep-water', inland > 0 ? 'ice-peak' : 'iceberg');
        else if (inland > 0) paintIcecap(x, y, roll, Math.min(inland, rim - 2));
        else if (inland > -2.5) draft.paint(x, y, 'water');
        else paintSea(x, y, roll, rim);
      },
      clear: (x, y) => draft.paint(x, y, 'snow'),
      fill: (x, y) => draft.setScenery(x, y, draft.groundAt(x, y).footing === 'land' ? 'ice-peak' : 'iceberg'),
      waters: { water: 'water', sea: 'deep-water', reeds: NO_SCENERY, banks: ['snow', 'shingle'] },
      roads: { ground: 'path', bridge: 'bridge' },
      shape() {
        const reach = GYRE.radius + 26;
        draft.each({ x: GYRE.x - reach, y: GYRE.y - reach, width: 2 * reach, height: 2 * reach }, (x, y) => {
          const flow = flowAt(x, y, chart.isClockwise);
          const isGyre = Math.abs(offGyre(x, y)) < GYRE.halfWidth;
          if (flow && (isGyre || draft.groundAt(x, y).footing !== 'land')) draft.paint(x, y, `current-${flow}`);
        });
        marksOfGyre(chart.isClockwise).forEach((mark, index) => {
          const inward = (GYRE.radius - 2) / distance(mark, GYRE);
          const flag = {
            x: GYRE.x + Math.round((mark.x - GYRE.x) * inward),
            y: GYRE.y + Math.round((mark.y - GYRE.y) * inward),
          };
          draft.addProp({ kind: 'race-flag', holds: 'race-flag' }, flag);
          draft.zone.landmarks.push({ id: `flag-${index}`, ...mark });
        });
      },
    };
  };
}
