import { afflict } from '../../engine/combat/conditions.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import type { Item } from '../../engine/items/item.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { inBag } from '../base/items/kinds.ts';

const BRINK = 1 / 3;

/** No shop buys it, or dying would be a living. */
export const PALE_LOCKET: Item = {
  ...inBag,
  id: 'pale-locket',
  name: 'Pale locket',
  text: 'It remembers being a ghost: a blow that takes you below a third of your health also cloaks you.',
  comesFrom: 'Be the first to fall in a Free for all, online',
  slot: 'amulet',
  tier: 'rare',
  causes: ['cloaked'],
  hooks: {
    hurt(self, { stage }, damage) {
      if (self.role !== 'hero') return;
      const brink = BRINK * statsOf(stage.content, self).maxHealth * HUNDRED;
      if (self.health === 0 || self.health >= brink || self.health + damage * HUNDRED < brink) return;
      afflict(stage, self, 'cloaked');
      stage.cue('blink', self);
    },
  },
};
