import { chance, gear, some, type LootTable, type Roll } from '../../engine/items/loot.ts';

const HOARD: readonly Roll[] = [
  gear('any', { rarity: 0.4, fitting: 1 }),
  some('coin', 12, 20),
  chance(0.6, some('iron', 1, 2)),
  some('apple', 2),
];

const hoard = (id: string, name: string, ...treasures: Roll[]): LootTable => ({
  id,
  name,
  rolls: [...treasures, ...HOARD],
});

export const LOOT: readonly LootTable[] = [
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
    rolls: [
      gear('any'),
      some('coin', 4, 9),
      chance(0.5, some('apple', 1, 3)),
      chance(0.3, some('plum', 1, 2)),
      chance(0.35, some('iron')),
      chance(0.2, some('health-flask')),
      chance(0.1, some('mana-flask')),
    ],
  },
  hoard('hoard', 'guarded and hidden chests', chance(0.3, some('max-health')), chance(0.3, some('max-mana'))),
  hoard('letter', 'the chests of the Fallen Keep, the Staring Nest and the Orb Circle', some('lost-letter')),
  hoard('chief', "the Chief's chest", some('gold'), some('extra-life')),
  hoard('pond', 'the chest on the Frozen Pond', some('sheet-finale'), some('water-essence')),
  hoard('gauntlet', 'the chest at the end of the Gauntlet', some('sheet-power-chord'), some('iron-amulet')),
  hoard('market', 'the one true chest of the False Market', some('sheet-drum-solo'), some('gold')),
  hoard('sunken', 'the chest in the Sunken Cellar', some('sheet-ballad'), some('max-mana')),
  hoard('counting', 'the chest of the Counting House', some('sheet-wall-of-sound'), some('max-health')),
  hoard('oasis', 'the chest of the Dry Hollow', some('earth-essence')),
  hoard('deep', 'the chest at the bottom of the Mine', some('gold', 2), some('diamond')),
  { id: 'nomad', name: "the Nomad's chest", rolls: [some('silver-key'), some('coin', 8, 12)] },
];
