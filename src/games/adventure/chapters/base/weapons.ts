import { BLOW_TICKS, type WeaponStyle } from '../../engine/combat/weapons.ts';

const melee = { ticks: BLOW_TICKS, range: 1, focus: 1 };

export const WEAPONS: readonly WeaponStyle[] = [
  { ...melee, id: 'Sword', text: 'Even and dependable.' },
  { ...melee, id: 'Dagger', text: 'Strikes 50% faster.', ticks: 6 },
  { ...melee, id: 'Axe', text: 'Sweeps three tiles, a little slowly.', ticks: 11, sweeps: true },
  { ...melee, id: 'Hammer', text: 'Slow, but knocks foes back and spoils their attack.', ticks: 12, knockback: 2 },
  { ...melee, id: 'Staff', text: 'Makes spells a quarter stronger.', focus: 1.25 },
  { ...melee, id: 'Wand', text: 'Shoots a spark five tiles, for free.', ticks: 12, range: 5, shot: 'spark' },
  { ...melee, id: 'Bow', text: 'Shoots an arrow five tiles, for free.', ticks: 12, range: 5, shot: 'arrow' },
];
