import type { HeroRow } from '../rules/roster.ts';

const WARRIORS = [
  { name: 'Brannock', mana: 150, strength: 800, agility: 600, dexterity: 500, gold: 1300, experience: 7 },
  { name: 'Hild Oxback', mana: 100, strength: 950, agility: 400, dexterity: 400, gold: 1100, experience: 5 },
  { name: 'Tamsin Quick', mana: 200, strength: 680, agility: 900, dexterity: 520, gold: 1200, experience: 6 },
  { name: 'Corvane', mana: 350, strength: 740, agility: 550, dexterity: 680, gold: 1150, experience: 4 },
  { name: 'Old Marrow', mana: 120, strength: 760, agility: 480, dexterity: 480, gold: 1450, experience: 9 },
  { name: 'Petra Flint', mana: 180, strength: 700, agility: 640, dexterity: 560, gold: 1900, experience: 2 },
];

const SORCERERS = [
  { name: 'Ysolde', mana: 700, strength: 450, agility: 600, dexterity: 800, gold: 1250, experience: 6 },
  { name: 'Nim Candlewick', mana: 1000, strength: 380, agility: 500, dexterity: 720, gold: 1150, experience: 5 },
  { name: 'Vesper', mana: 550, strength: 420, agility: 900, dexterity: 740, gold: 1200, experience: 7 },
  { name: 'Auberon', mana: 480, strength: 400, agility: 480, dexterity: 950, gold: 1100, experience: 4 },
  { name: 'Mother Sloe', mana: 760, strength: 520, agility: 440, dexterity: 700, gold: 1400, experience: 9 },
  { name: 'Quillon', mana: 620, strength: 620, agility: 560, dexterity: 660, gold: 1850, experience: 2 },
];

const PALADINS = [
  { name: 'Oriel', mana: 350, strength: 720, agility: 500, dexterity: 700, gold: 1300, experience: 6 },
  { name: 'Dame Averil', mana: 250, strength: 860, agility: 420, dexterity: 620, gold: 1150, experience: 5 },
  { name: 'Lucan Bright', mana: 520, strength: 620, agility: 460, dexterity: 800, gold: 1200, experience: 4 },
  { name: 'Sefa', mana: 320, strength: 660, agility: 820, dexterity: 660, gold: 1150, experience: 7 },
  { name: 'Brother Wick', mana: 400, strength: 690, agility: 400, dexterity: 690, gold: 1450, experience: 9 },
  { name: 'Isaude', mana: 300, strength: 680, agility: 540, dexterity: 640, gold: 1950, experience: 2 },
];

export const HEROES: HeroRow[] = [
  ...WARRIORS.map((row) => ({ ...row, class: 'warrior' as const })),
  ...SORCERERS.map((row) => ({ ...row, class: 'sorcerer' as const })),
  ...PALADINS.map((row) => ({ ...row, class: 'paladin' as const })),
];
