import { MAGE, RANGER, ROGUE, WARRIOR } from '../../../heroes/callings.ts';
import type { HeroClass } from '../../engine/hero/hero-class.ts';
import { BLINK, PARRY, ROLL, VAULT } from './dodges.ts';

export const CLASSES: readonly HeroClass[] = [
  {
    id: 'scout',
    name: 'Scout',
    motto: 'Strike first',
    text: 'Roll through a blow, and strike from behind. Hits hardest from the start, and answers to no tribe.',
    calling: ROGUE,
    stats: { maxHealth: 15, maxMana: 5, power: 1 },
    dodge: ROLL,
    picksTeacher: true,
    joinsNoTribe: true,
    weapon: 'Sword',
    kit: [],
  },
  {
    id: 'knight',
    name: 'Knight',
    motto: 'Stand firm',
    text: 'Parry a blow, and punish it. Has the most health, shrugs off part of every hit, and wears plate.',
    calling: WARRIOR,
    stats: { maxHealth: 20, maxMana: 5, armor: 1 },
    dodge: PARRY,
    weapon: 'Sword',
    kit: [],
  },
  {
    id: 'mage',
    name: 'Mage',
    motto: 'Clear a crowd',
    text: 'Blink out of a crowd, then cast. Is frail, but has the most mana, and starts with Wave.',
    calling: MAGE,
    stats: { maxHealth: 10, maxMana: 15, magic: 1 },
    dodge: BLINK,
    weapon: 'Staff',
    kit: ['wave'],
  },
  {
    id: 'hunter',
    name: 'Hunter',
    motto: 'Keep away',
    text: 'Vault back while shooting. Walks and strikes faster than the rest, from five tiles away.',
    calling: RANGER,
    stats: { maxHealth: 15, maxMana: 10, haste: 1, pierces: 1 },
    dodge: VAULT,
    weapon: 'Bow',
    kit: [],
  },
];
