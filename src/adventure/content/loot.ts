import { chance, gear, some, type LootTable } from '../items/loot.ts';

export const LOOT: readonly LootTable[] = [
  { id: 'first-pot', name: 'the pots of the Glade', rolls: [some('coin', 2)] },
  {
    id: 'first-chest',
    name: 'the chest in the walled garden',
    rolls: [gear('weapon', { rarity: 0, fitting: 1 }), gear('armor', { rarity: 0, fitting: 1 }), some('apple', 3)],
  },
  {
    id: 'pot',
    name: 'pots',
    rolls: [
      chance(0.7, some('coin', 1, 3)),
      chance(0.45, some('heart')),
      chance(0.3, some('mana')),
      chance(0.2, some('xp')),
    ],
  },
  {
    id: 'chest',
    name: 'chests in the wild',
    rolls: [gear('any'), some('coin', 4, 9), chance(0.5, some('apple', 1, 3)), chance(0.3, some('plum', 1, 2))],
  },
  {
    id: 'hoard',
    name: 'guarded and hidden chests',
    rolls: [
      gear('weapon', { rarity: 0.4, fitting: 1 }),
      gear('armor', { rarity: 0.4, fitting: 1 }),
      some('coin', 12, 20),
      some('apple', 2),
    ],
  },
];
