// A world takes several ticks to generate, so that is done here.
import { pack } from '../../../core/pack.ts';
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { serveCalls } from '../worker-client.ts';
import type { MapRequest } from './maps-ahead.ts';

serveCalls(({ mode, seed, place }: MapRequest) => {
  const { content } = MODES.get(mode);
  return pack(content.places.get(place).generate(seed, content));
});
