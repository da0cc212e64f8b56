import type { Attributes } from '../../heroes/attributes.ts';
import type { ArmorSlot, ArmorType, WeaponType } from '../../heroes/gear.ts';
import { experienceFor } from '../engine/hero/levels.ts';
import { reassess, refill } from '../engine/hero/vitals.ts';
import { bestow } from '../engine/items/gear.ts';
import { give, mint } from '../engine/items/ledger.ts';
import type { Hero } from '../engine/state/actor.ts';
import type { Stack } from '../engine/state/stack.ts';
import type { Stage } from '../engine/world/stage.ts';

const CAUSE = 'scenario';

/** How a hero begins a scenario. */
export interface Outfitting {
  /** A Knight by default. */
  readonly class?: string;
  readonly level?: number;
  /** Found and bound, however many they are. */
  readonly letters?: string;
  /** Counts by item id, for the purse and the bag. Gear for an empty slot is put on, as it is in play. */
  readonly items?: Readonly<Record<string, number>>;
  /** Put in the bag, and never worn. */
  readonly bag?: readonly Stack[];
  /** Worn whatever the class and level allow. An id stands for an item with no gear of its own, such as a spell. */
  readonly worn?: readonly (Stack | string)[];
}

export function outfit(stage: Stage, hero: Hero, outfitting: Outfitting): void {
  const { level, letters, items = {}, bag = [], worn = [] } = outfitting;
  if (letters) hero.letters = hero.found = letters;
  if (level) hero.earned = experienceFor(level);
  for (const piece of worn) {
    const stack = typeof piece === 'string' ? { item: piece, count: 1 } : structuredClone(piece);
    const { slot, name } = stage.content.items.get(stack.item);
    if (!slot) throw new Error(`${name} cannot be worn.`);
    hero.worn[slot] = mint(stage, stack, CAUSE);
  }
  reassess(stage, hero);
  for (const [item, count] of Object.entries(items)) bestow(stage, hero, item, count, CAUSE);
  for (const stack of bag) give(stage, hero, mint(stage, structuredClone(stack), CAUSE));
  refill(stage, hero);
}

interface Quality {
  readonly requiredLevel?: number;
  readonly trait?: string;
}

export function weapon(
  type: WeaponType,
  { damage = 2, material = 'wood', requiredLevel = 1, trait }: Quality & { damage?: number; material?: string } = {},
): Stack {
  const gear = { slot: 'Weapon', name: `Plain ${type}`, requiredLevel, type, damage } as const;
  return { item: `${material}-weapon`, count: 1, gear, trait };
}

export function armor(
  type: ArmorType,
  slot: ArmorSlot,
  { requiredLevel = 1, trait, ...points }: Quality & Partial<Attributes> = {},
): Stack {
  const bonus = { strength: 0, dexterity: 0, intelligence: 0, ...points };
  const gear = { slot, name: `Plain ${type}`, requiredLevel, type, bonus };
  return { item: `${slot.toLowerCase()}-armor`, count: 1, gear, trait };
}
