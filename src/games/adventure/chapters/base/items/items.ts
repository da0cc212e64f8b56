import type { Item } from '../../../engine/items/item.ts';
import { ACCESSORIES } from './accessories.ts';
import { ACTIVES } from './actives.ts';
import { ARMS } from './arms.ts';
import { PALE_LOCKET } from './locket.ts';
import { MATERIALS } from './materials.ts';
import { PASSIVES } from './passives.ts';
import { SPELLS } from './spells.ts';
import { TOOLS } from './tools.ts';

export const ITEMS: readonly Item[] = [
  ...MATERIALS,
  ...TOOLS,
  ...ARMS,
  ...ACCESSORIES,
  PALE_LOCKET,
  ...ACTIVES,
  ...SPELLS,
  ...PASSIVES,
];
