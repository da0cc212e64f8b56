import type { Art } from '../../../scene/sprites/art.ts';
import { CREATURE_LOOKS } from './creatures.ts';
import { EFFECT_LOOKS } from '../../../scene/sprites/effects.ts';
import { FOLK_LOOKS } from './folk.ts';
import { GOODS } from './goods.ts';
import { GROUND_LOOKS } from '../../../scene/sprites/ground.ts';
import { PORTAL_LOOKS } from './portals.ts';
import { PROP_LOOKS } from '../../../scene/sprites/props.ts';
import { SCENERY_LOOKS } from './scenery.ts';
import { STATUS_LOOKS } from '../../../scene/sprites/status.ts';
import { TOOLS } from './tools.ts';

export const OPENING_ART: Art = {
  grounds: GROUND_LOOKS,
  scenery: SCENERY_LOOKS,
  props: { ...PROP_LOOKS, ...PORTAL_LOOKS },
  creatures: CREATURE_LOOKS,
  folk: FOLK_LOOKS,
  bosses: {},
  effects: EFFECT_LOOKS,
  conditions: STATUS_LOOKS,
  houses: {},
  items: { ...GOODS, ...TOOLS },
};
