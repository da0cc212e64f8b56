import { plus, type Attributes } from './attributes.ts';
import type { Calling } from './callings.ts';
import { ARMOR_SLOTS, type GearData, type Outfit } from './gear.ts';

export const BARE_HANDS_DAMAGE = 1;

export function levelAttributes(calling: Calling, level: number): Attributes {
  return plus(calling.start, calling.perLevel, level - 1);
}

export function totalAttributes(calling: Calling, level: number, outfit: Outfit): Attributes {
  let total = levelAttributes(calling, level);
  for (const slot of ARMOR_SLOTS) {
    const armor = outfit[slot];
    if (armor) total = plus(total, armor.bonus);
  }
  return total;
}

/** Dividing last is what makes this 5.3, and not 5.300000000000001. */
export function scaledBy(attribute: number, amount: number): number {
  return (amount * (100 + attribute)) / 100;
}

export function damageOf(calling: Calling, level: number, outfit: Outfit): number {
  return scaledBy(totalAttributes(calling, level, outfit)[calling.main], outfit.Weapon?.damage ?? BARE_HANDS_DAMAGE);
}

export interface Objection {
  readonly cause: 'type' | 'level';
  readonly reason: string;
}

/** Why a hero may not equip a piece of gear. Type is checked before level. */
export function objectionTo(gear: GearData, calling: Calling, level: number): Objection | undefined {
  const allowed: readonly string[] = gear.slot === 'Weapon' ? calling.weapons : calling.armor;
  if (!allowed.includes(gear.type)) {
    const kind = gear.slot === 'Weapon' ? 'weapon' : 'armor';
    const choices = allowed.join(', ').replace(/, (?=\w+$)/, ' or ');
    return { cause: 'type', reason: `A ${calling.name} cannot use the ${kind} type ${gear.type}, only ${choices}.` };
  }
  if (level < gear.requiredLevel) {
    return {
      cause: 'level',
      reason: `It needs level ${gear.requiredLevel}, and this ${calling.name} is level ${level}.`,
    };
  }
  return undefined;
}
