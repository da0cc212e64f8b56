import type { Tribe } from '../../tribes/tribe.ts';
import { Draft } from '../../worlds/draft.ts';
import { hauntOf } from '../../worlds/haunt.ts';
import { ARRIVAL, type Place } from '../../worlds/place.ts';
import { press, stamp } from '../../worlds/stamp.ts';
import { capital } from '../items/kinds.ts';
import { DANGER, dangerOf, hasFinished, kitFor, type Realm } from '../journey.ts';
import { circleOf } from './standing.ts';

/** Where a chief fights. */
export function circle(tribe: Tribe): Place {
  const id = circleOf(tribe);
  const name = `${capital(tribe.id)} Circle`;
  const map = stamp('■■■■■\n■.@.■\n■■P■■', {
    '@': { landmark: ARRIVAL },
    P: { prop: { kind: 'portal', holds: tribe.realm } },
  });
  return {
    id,
    name,
    text: `Where the chief of the ${tribe.name} fights for his key.`,
    from: tribe.realm,
    sky: 'day',
    refills: false,
    kit: kitFor(DANGER.firstRealm),
    bestMaterial: 'gold',
    topLevel: 15,
    danger: (saga) => dangerOf(tribe.realm as Realm, saga),
    barred: (hero) => (hasFinished(hero, tribe.dungeon) ? undefined : `Beat the ${capital(tribe.dungeon)} first.`),
    haunts: () => [hauntOf(name, map)],
    generate(_seed, content) {
      const draft = new Draft(content, id, map.width, map.height);
      press(draft, map, { x: 0, y: 0 });
      return draft.zone;
    },
  };
}
