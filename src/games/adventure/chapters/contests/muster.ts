// The camp in which heroes wait for a match to begin.
import { distance } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { ARRIVAL, type Place } from '../../engine/maps/place.ts';
import type { Prop } from '../../engine/state/zone.ts';
import { NO_SCENERY } from '../../engine/terrain/kind.ts';

const SIZE = { width: 47, height: 37 };
const MIDDLE = { x: 23, y: 18 };
const CLEARING = 9;
const CAMP = [
  ['campfire', 0, 0],
  ['tent', -6, -2],
  ['tent', 6, -2],
  ['tent', -5, 4],
  ['crate', -6, 3],
  ['anvil', 6, 3],
  ['torch', -4, -5],
  ['torch', 4, -5],
] as const;

/** What the places of a match have in common. */
export const UNVISITED = { sky: 'day', refills: false, haunts: () => [] } as const satisfies Partial<Place>;

/** Each prop's `x` and `y` count from the campfire. */
export function muster(id: string, name: string, kit: Place['kit'], props: readonly Omit<Prop, 'id'>[]): Place {
  return {
    ...UNVISITED,
    id,
    name,
    text: 'Heroes wait here until the match begins.',
    kit,
    bestMaterial: 'wood',
    topLevel: 1,
    generate(_seed, content) {
      const draft = new Draft(content, id, SIZE.width, SIZE.height);
      draft.each({ x: 0, y: 0, ...SIZE }, (x, y) => {
        const roll = hashPoint(x, y) % 100;
        const out = distance({ x, y }, MIDDLE) + roll / 100;
        const ground = out < 4 ? 'path' : out < CLEARING + 1 ? 'grass' : 'woods';
        const flower = out > 5 && roll < 6 ? 'mushroom' : NO_SCENERY;
        draft.paint(x, y, ground, out < CLEARING ? flower : roll % 3 ? 'pine' : 'oak');
      });
      for (const [scenery, x, y] of CAMP) {
        const at = { x: MIDDLE.x + x, y: MIDDLE.y + y };
        draft.lay(at.x, at.y, draft.groundAt(at.x, at.y).id, scenery);
      }
      for (const prop of props) draft.addProp(prop, { x: MIDDLE.x + prop.x, y: MIDDLE.y + prop.y });
      draft.zone.landmarks.push({ id: ARRIVAL, x: MIDDLE.x, y: MIDDLE.y + 2 });
      return draft.zone;
    },
  };
}
