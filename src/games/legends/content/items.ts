import type { ArmorRow, PotionRow, SpellRow, WeaponRow } from '../rules/roster.ts';

/** Two one-handed weapons come close to the two-handed one of their level, and can be bought one at a time. */
export const WEAPONS: WeaponRow[] = [
  { name: 'Belt Knife', cost: 160, level: 1, damage: 320, hands: 1 },
  { name: 'Militia Sword', cost: 480, level: 1, damage: 620, hands: 1 },
  { name: 'Boar Spear', cost: 640, level: 1, damage: 800, hands: 2 },
  { name: 'Hooked Axe', cost: 700, level: 3, damage: 820, hands: 1 },
  { name: 'Yew Longbow', cost: 900, level: 3, damage: 1060, hands: 2 },
  { name: 'Duelling Sabre', cost: 1050, level: 5, damage: 1060, hands: 1 },
  { name: 'Quarry Maul', cost: 1350, level: 5, damage: 1360, hands: 2 },
  { name: 'Moonsteel Blade', cost: 1500, level: 7, damage: 1340, hands: 1 },
  { name: 'Wyrm Pike', cost: 1900, level: 7, damage: 1720, hands: 2 },
  { name: 'Dawn Edge', cost: 2100, level: 9, damage: 1680, hands: 1 },
  { name: 'Kingsbane', cost: 2700, level: 10, damage: 2200, hands: 2 },
];

export const ARMOR: ArmorRow[] = [
  { name: 'Quilted Coat', cost: 140, level: 1, reduction: 160 },
  { name: 'Boiled Leather', cost: 380, level: 1, reduction: 340 },
  { name: 'Ring Shirt', cost: 520, level: 3, reduction: 520 },
  { name: 'Beetle Cuirass', cost: 800, level: 4, reduction: 720 },
  { name: 'Warden Plate', cost: 1150, level: 6, reduction: 960 },
  { name: 'Drakescale', cost: 1550, level: 8, reduction: 1240 },
  { name: 'Aegis of Noon', cost: 2200, level: 10, reduction: 1560 },
];

export const POTIONS: PotionRow[] = [
  { name: 'Red Tonic', cost: 90, level: 1, amount: 80, attributes: ['health'] },
  { name: 'Blue Tonic', cost: 90, level: 1, amount: 250, attributes: ['mana'] },
  { name: 'Ox Draught', cost: 300, level: 1, amount: 70, attributes: ['strength'] },
  { name: 'Owl Draught', cost: 300, level: 2, amount: 70, attributes: ['dexterity'] },
  { name: 'Hare Draught', cost: 240, level: 2, amount: 150, attributes: ['agility'] },
  { name: 'Bark Brew', cost: 340, level: 3, amount: 90, attributes: ['defense'] },
  { name: 'Troll Broth', cost: 240, level: 4, amount: 320, attributes: ['health'] },
  { name: 'Twin Cordial', cost: 460, level: 5, amount: 450, attributes: ['health', 'mana'] },
  { name: 'Champion Mead', cost: 900, level: 6, amount: 110, attributes: ['strength', 'dexterity', 'agility'] },
  { name: 'Phoenix Tear', cost: 620, level: 8, amount: 900, attributes: ['health'] },
  {
    name: 'Starwater',
    cost: 1600,
    level: 9,
    amount: 160,
    attributes: ['health', 'mana', 'strength', 'dexterity', 'defense', 'agility'],
  },
];

/** Ice is the cheapest to cast, and lightning the strongest for its level. */
export const SPELLS: SpellRow[] = [
  { name: 'Spark Dart', element: 'fire', cost: 300, level: 1, damage: 380, mana: 110 },
  { name: 'Kiln Breath', element: 'fire', cost: 620, level: 3, damage: 680, mana: 220 },
  { name: 'Ash Rain', element: 'fire', cost: 1100, level: 6, damage: 1050, mana: 380 },
  { name: 'Falling Sun', element: 'fire', cost: 1900, level: 9, damage: 1600, mana: 620 },
  { name: 'Hoarfrost', element: 'ice', cost: 260, level: 1, damage: 300, mana: 80 },
  { name: 'Sleet Lance', element: 'ice', cost: 680, level: 4, damage: 720, mana: 200 },
  { name: 'White Silence', element: 'ice', cost: 1300, level: 7, damage: 1120, mana: 360 },
  { name: 'Glacier Heart', element: 'ice', cost: 2000, level: 10, damage: 1560, mana: 520 },
  { name: 'Static Snap', element: 'lightning', cost: 420, level: 1, damage: 520, mana: 190 },
  { name: 'Forked Bolt', element: 'lightning', cost: 480, level: 2, damage: 560, mana: 160 },
  { name: 'Thunderhead', element: 'lightning', cost: 950, level: 5, damage: 980, mana: 380 },
  { name: 'Sky Splitter', element: 'lightning', cost: 1600, level: 8, damage: 1450, mana: 640 },
];
