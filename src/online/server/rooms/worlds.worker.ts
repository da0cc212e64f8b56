// A world takes several ticks to generate, so that is done here.
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { pack } from '../../../core/pack.ts';
import { serveCalls } from '../worker-client.ts';
import type { Commission } from './worlds.ts';

serveCalls(({ mode, seed, place }: Commission) => {
  const { content } = MODES.get(mode);
  return pack(content.places.get(place).generate(seed, content));
});
