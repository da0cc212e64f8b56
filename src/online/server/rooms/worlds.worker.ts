// A world takes several ticks to generate, so that is done here.
import { MODES } from '../../../games/adventure/chapters/modes.ts';
import { pack } from '../../../core/pack.ts';
import { runErrands } from '../errands.ts';
import type { Commission } from './worlds.ts';

runErrands(({ mode, seed, place }: Commission) => {
  const { content } = MODES.get(mode);
  return pack(content.places.get(place).generate(seed, content));
});
