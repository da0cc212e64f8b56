import type { Signpost } from '../../engine/maps/place.ts';

export const signpost: Signpost = {
  id: 'hills',
  name: 'Hills',
  from: 'intro',
  portal: { hue: 'maroon' },
};
