import type { Signpost } from '../../engine/maps/place.ts';
import { whileRingSleeps } from '../base/journey.ts';

export const signpost: Signpost = {
  id: 'ocean',
  name: 'Ocean',
  from: 'hills',
  portal: { hue: 'blue', seat: 1 },
  barred: whileRingSleeps,
};
