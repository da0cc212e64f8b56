import { deepCopy } from '../../../core/copy.ts';
import { shuffled, stream } from '../../../core/random.ts';
import { FOES } from '../content/foes.ts';
import type { Gig } from './gig.ts';
import { drawFoe } from './road.ts';
import { viewOf } from './view.ts';

/** With a seed, the order of the pile, the foes that are not known yet, and every later offer and shuffle are new. */
export function copyGig(gig: Gig, seed?: string): Gig {
  const twin = deepCopy(gig);
  if (seed === undefined) return twin;
  const { daily, ending, foes } = viewOf(gig);
  // The seed of a day's run, or of one that is over, is in the view.
  if (daily === null && !ending) twin.seed = seed;
  const random = stream(seed, 'copy');
  for (const [at, known] of foes.entries())
    twin.foes[at] = known ?? drawFoe(random, FOES.get(gig.foes[at]!).rank, at + 1, twin.foes.slice(0, at));
  if (twin.phase.name === 'fight') {
    twin.phase.draw = shuffled(
      random,
      twin.phase.draw.sort((a, b) => a - b),
    );
    twin.phase.random = random;
  }
  return twin;
}
