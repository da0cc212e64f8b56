import { MAGE, RANGER, ROGUE, WARRIOR } from '../../../heroes/callings.ts';
import type { HeroClass } from '../../engine/hero/hero-class.ts';

export const CLASSES: readonly HeroClass[] = [
  {
    id: 'scout',
    name: 'Scout',
    motto: 'Strike first',
    text: 'Close in and end it quickly. Hits harder than anyone from the first blow, and answers to no tribe.',
    calling: ROGUE,
    stats: { maxHealth: 15, maxMana: 5, power: 1 },
    picksTeacher: true,
    joinsNoTribe: true,
    weapon: 'Sword',
    kit: [],
  },
  {
    id: 'knight',
    name: 'Knight',
    motto: 'Stand firm',
    text: 'Let them come. Has the most health, shrugs off part of every hit, and can wear plate.',
    calling: WARRIOR,
    stats: { maxHealth: 20, maxMana: 5, armor: 1 },
    weapon: 'Sword',
    kit: [],
  },
  {
    id: 'mage',
    name: 'Mage',
    motto: 'Clear a crowd',
    text: 'Gather foes, then cast. Is frail, but has the most mana, and starts with Wave, which strikes all around.',
    calling: MAGE,
    stats: { maxHealth: 10, maxMana: 15, magic: 1 },
    weapon: 'Staff',
    kit: ['wave'],
  },
  {
    id: 'hunter',
    name: 'Hunter',
    motto: 'Keep away',
    text: 'Shoot, and step back. Walks and strikes faster than the rest, and shoots from five tiles away.',
    calling: RANGER,
    stats: { maxHealth: 15, maxMana: 10, haste: 1, pierces: 1 },
    weapon: 'Bow',
    kit: [],
  },
];
