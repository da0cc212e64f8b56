import type { Signpost } from '../../engine/maps/place.ts';
import { REALMS, dungeonsBeaten, whileRingSleeps } from '../base/journey.ts';

export const signpost: Signpost = {
  id: 'rainbow',
  name: 'Rainbow',
  from: 'hills',
  portal: { hue: 'rainbow', seat: 4 },
  barred: (hero) =>
    whileRingSleeps(hero) ??
    (dungeonsBeaten(hero) === REALMS.length
      ? undefined
      : 'It opens when the Volcano, the Glacier and the Cave are all beaten.'),
};
