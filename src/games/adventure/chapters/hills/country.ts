import { tableOf, type CountryPlan } from '../../engine/maps/country.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';
import { shadeForest } from '../base/forest.ts';

const MEADOW = tableOf({ flower: 14, bush: 7, rock: 5, oak: 6, 'apple-tree': 3, 'plum-tree': 2, pine: 2 });
const THICKET = tableOf({
  pine: 70,
  oak: 75,
  'apple-tree': 7,
  'plum-tree': 5,
  bush: 18,
  mushroom: 10,
  flower: 6,
  hedge: 4,
});
const HEIGHTS = tableOf({ rock: 45, 'ore-rock': 14, 'iron-vein': 7, 'gold-vein': 2, 'diamond-vein': 1, pine: 14 });
const BEACH = tableOf({ palm: 45, cactus: 25 });

/** Sea and beach, then high ground with ridges, forest with trails, and meadow. */
export const hillsCountry: CountryPlan = (land) => {
  const { draft } = land;
  return {
    paint(x, y, roll) {
      const height = land.height(x, y);
      const inland = land.inland(x, y);
      const shore = inland > 24 ? inland : inland + 5 * height + 1.5 * land.grain(x, y);
      if (shore < 11.5) draft.paint(x, y, shore < 8 ? 'deep-water' : 'water');
      else if (shore < 14.5) draft.paint(x, y, 'sand', BEACH[roll]);
      else if (height > 0.43) {
        const isRidge = height > 0.5 && Math.abs(land.veins(x, y)) < 0.2 && land.grain(x, y) < 0.45;
        draft.paint(x, y, 'stone', isRidge ? 'crag' : HEIGHTS[roll]);
      } else {
        const damp = land.damp(x, y);
        if (damp < 0.13) draft.paint(x, y, 'grass', (damp > -0.06 ? THICKET : MEADOW)[roll]);
        else if (Math.abs(land.veins(x, y)) < 0.13) draft.paint(x, y, 'grass', MEADOW[roll]);
        else draft.paint(x, y, 'grass', height + roll / 2500 > 0.05 ? 'pine' : 'oak');
      }
    },
    clear(x, y, roll) {
      const isHigh = draft.groundAt(x, y).id === 'stone';
      draft.paint(x, y, isHigh ? 'stone' : 'grass', isHigh ? NO_SCENERY : MEADOW[roll]);
    },
    fill(x, y) {
      const { id, footing } = draft.groundAt(x, y);
      if (footing === 'water') draft.setGround(x, y, 'deep-water');
      else draft.setScenery(x, y, id === 'grass' ? 'pine' : 'rock');
    },
    waters: { water: 'water', sea: 'deep-water', reeds: 'reeds', banks: ['grass', 'sand'] },
    roads: { ground: 'path', bridge: 'bridge' },
    finish: () => shadeForest(draft),
  };
};
