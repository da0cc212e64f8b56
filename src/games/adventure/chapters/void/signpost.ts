import { capital } from '../../../../core/words.ts';
import { held } from '../../engine/items/ledger.ts';
import type { Signpost } from '../../engine/maps/place.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { PRIMAL } from '../base/items/kinds.ts';
import { whileRingSleeps } from '../base/journey.ts';

export const KEYS = PRIMAL.map((element) => `${element}-key`);

function whileLocked(hero: Hero): string | undefined {
  const lacking = [...KEYS, 'aether-seal']
    .filter((item) => held(hero, item) === 0)
    .map((item) => capital(item.replace('-', ' ')));
  return lacking.length === 0 ? undefined : `It has four locks. You lack: ${lacking.join(', ')}.`;
}

export const signpost: Signpost = {
  id: 'void',
  name: 'Void',
  from: 'hills',
  portal: { hue: 'glitch', seat: 5 },
  barred: (hero) => whileRingSleeps(hero) ?? whileLocked(hero),
};
