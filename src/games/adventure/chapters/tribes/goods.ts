import { seconds } from '../../../../core/time.ts';
import { capital } from '../../../../core/words.ts';
import { afflict, type Condition } from '../../engine/combat/conditions.ts';
import type { Item } from '../../engine/items/item.ts';
import { chance, gear, some, type LootTable } from '../../engine/items/loot.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { openChest } from '../../engine/props/uses.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import { isRival, type Tribe } from '../../engine/tribes/tribe.ts';
import { tool } from '../base/items/kinds.ts';

export const skimming: Condition = {
  id: 'skimming',
  name: 'Skimming',
  text: 'Five points of haste, while the Ice skiff is under way.',
  ticks: seconds(0.4),
  stats: { haste: 5 },
};

export const SUPERIOR_TOOLS: readonly Item[] = [
  tool('magma-pickaxe', 'Magma pickaxe', 'Mines in half the time, and gets twice as much from every rock and vein.', {
    tier: 'epic',
    improves: 'pickaxe',
  }),
  tool('jade-axe', 'Jade axe', 'Chops in half the time, and gets twice as much from every tree.', {
    tier: 'epic',
    improves: 'axe',
  }),
  tool('ice-skiff', 'Ice skiff', 'Makes your boat 50% faster.', {
    tier: 'epic',
    causes: [skimming.id],
    hooks: {
      stepped(self, stage) {
        if (isWet(stage.groundAt(self))) afflict(stage, self, skimming.id);
      },
    },
  }),
];

export function keyOf({ id, name }: Tribe): Item {
  const text = `The chief of the ${name} kept it. It is one of the three that open the Void.`;
  return tool(`${id}-key`, `${capital(id)} key`, text, { tier: 'legendary', look: 'chiefs-key', material: id });
}

export function storesOf({ id, name }: Tribe): LootTable {
  return {
    id: `${id}-stores`,
    name: `the chests of the ${name}, by a member of another`,
    rolls: [
      some(`${id}-essence`, 2, 3),
      some('coin', 8, 14),
      chance(0.5, some('gold')),
      chance(0.25, some('diamond')),
      chance(0.5, gear('any', { rarity: 0.4, fitting: 1 })),
    ],
  };
}

/** Only an enemy of its tribe will stoop to opening it. */
export function cofferOf({ id, name }: Tribe): PropKind {
  return {
    id: `${id}-coffer`,
    name: 'Coffer',
    text: `Holds the savings of the ${name}. A member of another tribe can rob it.`,
    holds: 'loot',
    verb: ({ open }) => (open ? undefined : 'Rob'),
    promptsOnlyIfUsable: true,
    objection: (_stage, hero) => (isRival(hero, id) ? undefined : `You have no quarrel with the ${name}.`),
    use: openChest,
  };
}
