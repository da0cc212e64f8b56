import { launch } from '../combat/effects.ts';
import { statsOf } from '../hero/stats.ts';
import { COIN, EXPERIENCE, type Item } from '../items/item.ts';

const inBag = { tier: 'common', kept: 'bag' } as const;
const inPurse = { tier: 'common', kept: 'purse' } as const;
const weapon = { ...inBag, slot: 'weapon', text: 'A weapon. Its type sets how it fights.' } as const;
const armor = { ...inBag, tier: 'uncommon', text: 'Adds attributes, and armor or mana by its material.' } as const;

export const ITEMS: readonly Item[] = [
  { ...inPurse, id: COIN, name: 'Coin', text: 'Everyone takes coins.' },
  { ...inPurse, id: EXPERIENCE, name: 'Experience', text: 'Earning it raises your level. Spending it costs no level.' },
  {
    ...inBag,
    id: 'heart',
    name: 'Heart',
    text: 'Restores 3 health at once.',
    kept: 'spent',
    restores: { pool: 'health', points: 3 },
  },
  {
    ...inBag,
    id: 'mana',
    name: 'Mana',
    text: 'Restores 2 mana at once.',
    kept: 'spent',
    restores: { pool: 'mana', points: 2 },
  },
  {
    ...inBag,
    id: 'stick',
    name: 'Stick',
    text: 'The first one that you find becomes your weapon.',
    becomes: 'wood-weapon',
  },
  { ...inBag, id: 'apple', name: 'Apple', text: 'Eat it for 4 health.', restores: { pool: 'health', points: 4 } },
  { ...inBag, id: 'plum', name: 'Plum', text: 'Eat it for 3 mana.', restores: { pool: 'mana', points: 3 } },
  { ...inBag, id: 'gold', name: 'Gold', text: 'An ingot, dropped by gold creatures.', tier: 'rare', material: 'gold' },

  { ...inPurse, id: 'compass', name: 'Compass', text: 'Points to your goal, however far away it is.', points: true },
  { ...inPurse, id: 'wood-key', name: 'Wood key', text: 'Opens the garden door in the Glade.', material: 'wood' },
  { ...inPurse, id: 'iron-key', name: 'Iron key', text: "Opens the Chief's house.", material: 'iron' },

  { ...weapon, id: 'wood-weapon', name: 'Wood sword', material: 'wood', damage: 2 },
  { ...weapon, id: 'iron-weapon', name: 'Iron sword', material: 'iron', damage: 4, tier: 'uncommon' },
  { ...armor, id: 'head-armor', name: 'Head armor', slot: 'head' },
  { ...armor, id: 'body-armor', name: 'Body armor', slot: 'body' },
  { ...armor, id: 'legs-armor', name: 'Leg armor', slot: 'legs' },
  {
    ...inBag,
    id: 'wave',
    name: 'Wave',
    text: 'A ring that strikes every foe within three tiles.',
    tier: 'uncommon',
    slot: 'spell',
    spell: {
      mana: 2,
      release: (stage, hero) =>
        launch(stage, hero, 'wave', { attack: statsOf(stage.content, hero).spellAttack, range: 3 }),
    },
  },
];
