import { afflict } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { restore } from '../../engine/hero/vitals.ts';
import type { Trait } from '../../engine/items/item.ts';

export const TRAITS: readonly Trait[] = [
  {
    id: 'deadly',
    name: 'Deadly',
    text: 'One blow in five is a critical hit, for double damage.',
    stats: { critical: 20 },
  },
  {
    id: 'leeching',
    name: 'Leeching',
    text: 'Each kill restores 1 health.',
    hooks: {
      killed(self, { stage }) {
        if (self.role === 'hero') restore(stage, self, 'health', 1);
      },
    },
  },
  {
    id: 'thorny',
    name: 'Thorny',
    text: 'A foe that hits you in melee takes 2 damage.',
    hooks: {
      hurt(self, { stage, blow }) {
        if (blow.kind === 'melee' && blow.attacker)
          strike(stage, blow.attacker, { kind: 'hazard', attacker: self, cause: 'thorns', attack: 2 });
      },
    },
  },
  {
    id: 'numbing',
    name: 'Numbing',
    text: 'Your hits slow a foe for 3 seconds.',
    causes: ['slowed'],
    hooks: { landed: (_self, { stage, target }) => afflict(stage, target, 'slowed') },
  },
  {
    id: 'eager',
    name: 'Eager',
    text: 'Each kill gives 3 haste for 4 seconds.',
    causes: ['rushing'],
    hooks: { killed: (self, { stage }) => afflict(stage, self, 'rushing') },
  },
];
