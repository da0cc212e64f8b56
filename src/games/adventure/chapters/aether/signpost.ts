import type { Signpost } from '../../engine/maps/place.ts';
import { dungeonsBeaten, whileRingSleeps } from '../base/journey.ts';

export const signpost: Signpost = {
  id: 'aether',
  name: 'Aether',
  from: 'hills',
  portal: { hue: 'white', seat: 3 },
  barred: (hero) =>
    whileRingSleeps(hero) ??
    (dungeonsBeaten(hero) > 0 ? undefined : 'It opens when the Volcano, the Glacier or the Cave is beaten.'),
};
