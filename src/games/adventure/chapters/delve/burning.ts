import { seconds } from '../../../../core/time.ts';
import type { Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { CONDITIONS } from '../base/conditions.ts';
import { might } from '../spelling/relics/relic.ts';

const burning = CONDITIONS.find(({ id }) => id === 'burning')!;

/** In Delve, a fire that a hero has lit burns for half their attack. */
export const heroicBurning: Condition = {
  ...burning,
  pulse: {
    every: seconds(1),
    act(stage, bearer, affliction) {
      const attacker = stage.actor(affliction.by ?? 0);
      if (attacker?.role !== 'hero') burning.pulse!.act(stage, bearer, affliction);
      else strike(stage, bearer, { kind: 'condition', attacker, cause: 'fire', attack: might(stage, attacker, 0.5) });
    },
  },
};
