import type { Art } from '../../../scene/sprites/art.ts';
import { STATUS_LOOKS } from './conditions.ts';
import { FIRST_EFFECT_LOOKS } from './effects.ts';
import { EYE_LOOK } from './eye.ts';
import { GOODS } from './goods.ts';
import { GROUND_LOOKS } from './grounds.ts';
import { PORTAL_LOOKS } from './portals.ts';
import { PROP_LOOKS } from './props.ts';
import { SCENERY_LOOKS } from './scenery.ts';

export const BASE_ART: Partial<Art> = {
  grounds: GROUND_LOOKS,
  scenery: SCENERY_LOOKS,
  props: { ...PROP_LOOKS, ...PORTAL_LOOKS },
  creatures: { eye: EYE_LOOK },
  effects: FIRST_EFFECT_LOOKS,
  conditions: STATUS_LOOKS,
  items: GOODS,
};
