import { DIRECTIONS, ahead } from '../../../../core/grid.ts';
import { tableOf, type CountryPlan } from '../../engine/maps/country.ts';
import type { Draft } from '../../engine/maps/draft.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';
import type { Chart, Spots } from '../ocean/chart.ts';

export const SIZE = 144;
/** In steps. Only the Long Breath has tiles that are farther. */
const FARTHEST_FROM_AIR = 26;

const SANDS = tableOf({ coral: 12, 'sea-fan': 8, anemone: 14, kelp: 8, urchin: 4, rock: 3 });
const GARDEN = tableOf({ coral: 130, 'sea-fan': 70, anemone: 50, urchin: 10 });
const FOREST = tableOf({ kelp: 210, anemone: 10, urchin: 6 });
const ABYSS = tableOf({ anemone: 34, rock: 14, urchin: 9, 'whale-rib': 4, 'gold-vein': 2, 'diamond-vein': 1 });

/** The dive spots lie as their rafts do. */
const SPOTS: Spots = {
  'dive-1': [72, 118],
  'dive-2': [40, 46],
  'dive-3': [104, 46],
  'dive-4': [18, 104],
  'dive-5': [126, 104],
  library: [72, 66],
  wreck: [100, 84],
  beds: [44, 120],
  conch: [100, 124],
  bloom: [124, 70],
  head: [20, 48],
  smoker: [40, 18],
  lures: [104, 18],
  'coral-bell': [68, 92],
  'kelp-bell': [26, 76],
  'trench-bell': [72, 22],
  gardens: [72, 112],
  forest: [30, 66],
  trench: [72, 12],
};

/** Opens a vent wherever the nearest would be too far to swim to. */
function openVents(draft: Draft): void {
  const { scenery } = draft.zone;
  const steps = new Uint8Array(SIZE * SIZE).fill(255);
  const spread = (from: number): void => {
    const queue = [from];
    steps[from] = 0;
    for (const tile of queue) {
      for (const direction of steps[tile]! < FARTHEST_FROM_AIR ? DIRECTIONS : []) {
        const { x, y } = ahead({ x: tile % SIZE, y: Math.floor(tile / SIZE) }, direction);
        if (!draft.isPassable(x, y) || steps[y * SIZE + x]! <= steps[tile]! + 1) continue;
        steps[y * SIZE + x] = steps[tile]! + 1;
        queue.push(y * SIZE + x);
      }
    }
  };
  const vent = draft.content.scenery.indexOf('air-vent');
  scenery.forEach((code, tile) => code === vent && spread(tile));
  // Open ground first, so that few vents hug the outer reef.
  for (const margin of [14, 0]) {
    draft.each({ x: margin, y: margin, width: SIZE - 2 * margin, height: SIZE - 2 * margin }, (x, y) => {
      if (steps[y * SIZE + x] !== 255 || !draft.isPassable(x, y) || draft.isKept(x, y)) return;
      draft.lay(x, y, draft.groundAt(x, y).id, 'air-vent');
      spread(y * SIZE + x);
    });
  }
}

/** Coral gardens in the south, a belt of kelp, and the trench under the glacier, all inside a reef. */
export function seabedCountry(chart: Chart): CountryPlan {
  return (land) => {
    const { draft } = land;
    const regionAt = (x: number, y: number): string => {
      const depth = y + 12 * land.height(x, y);
      return depth < 36 ? 'trench' : depth < 78 ? 'forest' : 'gardens';
    };
    const spots = chart.plot(SPOTS, SIZE, 2);
    return {
      centre: spots.library,
      spots,
      regionAt,
      paint(x, y, roll) {
        const region = regionAt(x, y);
        const isLush = land.damp(x, y) > (region === 'forest' ? -0.25 : 0.2);
        const ground = region === 'trench' ? 'silt' : region === 'forest' && isLush ? 'seagrass' : 'seabed';
        const isRidge = Math.abs(land.veins(x, y)) < 0.11 && land.grain(x, y) < 0;
        const table = ground === 'silt' ? ABYSS : ground === 'seagrass' ? FOREST : isLush ? GARDEN : SANDS;
        draft.paint(x, y, ground, isRidge || land.inland(x, y) + 2 * land.grain(x, y) < 4 ? 'reef' : table[roll]);
      },
      clear(x, y) {
        if (land.inland(x, y) > 3) draft.paint(x, y, draft.groundAt(x, y).id);
      },
      fill: (x, y) => draft.setScenery(x, y, 'reef'),
      waters: { water: 'silt', sea: 'deep-water', reeds: NO_SCENERY, banks: ['seabed', 'seabed'] },
      roads: { ground: 'sea-tiles', bridge: 'sea-tiles' },
      finish: () => openVents(draft),
    };
  };
}
