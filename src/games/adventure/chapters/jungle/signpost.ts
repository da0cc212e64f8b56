import type { Signpost } from '../../engine/maps/place.ts';
import { whileRingSleeps } from '../base/journey.ts';

export const signpost: Signpost = {
  id: 'jungle',
  name: 'Jungle',
  from: 'hills',
  portal: { hue: 'green', seat: 2 },
  barred: whileRingSleeps,
};
