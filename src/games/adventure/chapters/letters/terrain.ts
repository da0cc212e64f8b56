import { land, stone, type Terrain } from '../../engine/terrain/kind.ts';

/** What the Alphabets' words leave behind. */
export const terrain: Terrain = {
  grounds: [land('live-coals', 'Live coals', '♨'), land('unwritten', 'Unwritten floor', '␢')],
  scenery: [stone('standing-stone', 'Standing stone', '☗')],
};
