import * as z from 'zod/mini';
import { whole } from '../../../../core/schema.ts';
import { ARMOR_SLOTS, ARMOR_TYPES, WEAPON_TYPES } from '../../../heroes/gear.ts';
import type { SLOTS } from './units.ts';

const named = { name: z.string().check(z.maxLength(80)), requiredLevel: whole(1, 99) };
const points = whole(0, 999);

const gearSchema = z.union([
  z.object({ slot: z.literal('Weapon'), ...named, type: z.enum(WEAPON_TYPES), damage: whole(1, 999) }),
  z.object({
    slot: z.enum(ARMOR_SLOTS),
    ...named,
    type: z.enum(ARMOR_TYPES),
    bonus: z.object({ strength: points, dexterity: points, intelligence: points }),
  }),
]);

export const stackSchema = z.object({
  item: z.string(),
  count: whole(1, 1e9),
  /** What sets one weapon or piece of armor apart from the others of its kind. */
  gear: z.optional(gearSchema),
  /** The effect that a rare find carries. */
  trait: z.optional(z.string()),
  /** Blows given or taken since it was last mended. Only hard games count them. */
  wear: z.optional(whole()),
  /** The experience of a pet or charm. */
  growth: z.optional(whole()),
});

/** Some number of one item, wherever it lies. */
export type Stack = z.infer<typeof stackSchema>;

export type Slot = (typeof SLOTS)[number];
