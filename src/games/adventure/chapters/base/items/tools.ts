import type { Item } from '../../../engine/items/item.ts';
import { key, tool } from './kinds.ts';

/** What the Intro gives. `crafts` has the other tools. */
export const FIRST_TOOLS: readonly Item[] = [
  tool('compass', 'Compass', 'Points to your goal, however far away it is.', { points: true }),
  key('wood', 'Wood key', 'Opens the garden door in the Glade.'),
];
