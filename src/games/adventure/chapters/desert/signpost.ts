import type { Signpost } from '../../engine/maps/place.ts';
import { whileRingSleeps } from '../base/journey.ts';

export const signpost: Signpost = {
  id: 'desert',
  name: 'Desert',
  from: 'hills',
  portal: { hue: 'red', seat: 0 },
  barred: whileRingSleeps,
};
