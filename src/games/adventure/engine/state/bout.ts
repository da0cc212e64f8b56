import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { whole } from '../../../../core/schema.ts';
import { place, pointSchema } from './actor.ts';

const threatSchema = z.object({
  /** The boss's own word for this attack, for its rules and its art. */
  tag: z.string(),
  tiles: z.array(pointSchema),
  direction: z.enum(DIRECTIONS),
  /** It is marked at `since`, falls at `at`, and hurts up to `until`. */
  since: whole(),
  at: whole(),
  until: whole(),
  attack: z.number(),
  /** The creature that strikes. */
  by: z.optional(whole(1)),
  /** It comes from the floor, so no guard stops it. */
  isHazard: z.optional(z.boolean()),
  element: z.optional(z.string()),
  inflicts: z.optional(z.string()),
  knockback: z.optional(whole(0, 99)),
});

export const boutSchema = z.object({
  id: whole(1),
  boss: z.string(),
  /** The floor of the arena. Its walls lie outside. */
  box: z.object({ ...place, width: whole(1, 1024), height: whole(1, 1024) }),
  /** Walls with doors; open air; or open air, for one fight that was called and is then forgotten. */
  setting: z.enum(['walled', 'open', 'called']),
  state: z.enum(['waiting', 'fighting', 'won']),
  wins: whole(),
  /** Counted from 0. */
  phase: whole(0, 999),
  /** The ticks at which its state and its phase began, and at which it was last advanced. */
  since: whole(),
  phaseSince: whole(),
  advancedAt: whole(),
  caption: z.string(),
  /** The heroes who have taken part. */
  party: z.array(whole(1)),
  /** The creatures and props that were made for it, and go when it ends. */
  cast: z.array(whole(1)),
  threats: z.array(threatSchema),
  /** The terrain as it was before the boss changed it. */
  scars: z.array(z.object({ ...place, layer: z.enum(['ground', 'scenery']), was: z.string() })),
  /** The fields that its boss declares. It is emptied when the fight ends. */
  memory: z.record(z.string(), z.unknown()),
});

/** A boss's place in a zone, and the fight with it. */
export type Bout = z.infer<typeof boutSchema>;
/** Tiles that a boss has marked, and what will fall on them. */
export type Threat = z.infer<typeof threatSchema>;
