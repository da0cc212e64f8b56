import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { whole } from '../../../../core/schema.ts';
import { creatureSchema, place, sideSchema } from './actor.ts';
import { boutSchema } from './bout.ts';
import { roomSchema } from './room.ts';
import { stackSchema } from './stack.ts';

const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);
const size = { width: whole(1, 1024), height: whole(1, 1024) };

export const propSchema = z.object({
  id: whole(1),
  kind: z.string(),
  ...place,
  open: z.optional(z.boolean()),
  /** The key that it needs. */
  lock: z.optional(z.string()),
  /** The id of its loot table, its words, or the place that it leads to. */
  holds: z.optional(z.string()),
  /** The tick at which a crop was planted. */
  since: z.optional(whole()),
  /** How often a fishing spot or a slot machine has been tried. */
  uses: z.optional(whole()),
  /** For goods on show: how many there are, and what they cost in coins. */
  count: z.optional(whole(1)),
  price: z.optional(whole()),
});

const dropSchema = z.object({
  id: whole(1),
  ...place,
  stack: stackSchema,
  /** The tick at which it lands, and can be collected. */
  landsAt: whole(),
  /** The hero who put it down, and who must step on it to take it back. */
  leftBy: z.optional(whole(1)),
  /** In a party: the only hero who sees it, and can take it. */
  owner: z.optional(whole(1)),
});

const effectSchema = z.object({
  id: whole(1),
  kind: z.string(),
  ...place,
  direction: z.enum(DIRECTIONS),
  /** Ticks since it began. */
  age: whole(),
  /** In tiles. */
  range: whole(0, 99),
  attack: z.number(),
  owner: whole(),
  side: sideSchema,
  tribe: z.optional(z.string()),
  banner: z.optional(z.string()),
  /** What to blame if it kills a hero. */
  cause: z.string(),
  element: z.optional(z.string()),
  /** The condition that its hits cause. */
  inflicts: z.optional(z.string()),
  /** Nobody is hit twice. */
  /** The words that it writes out. */
  label: z.optional(z.string().check(z.maxLength(48))),
  struck: z.array(whole()),
});

const houseSchema = z.object({
  ...place,
  ...size,
  name: z.string(),
  emblem: z.optional(z.string()),
  /** How it is built, if not in the usual way. */
  style: z.optional(z.string()),
});

const landmarkSchema = z.object({
  id: z.string(),
  ...place,
  /** Shown while a hero is within `radius`. */
  name: z.optional(z.string()),
  radius: z.optional(whole()),
});

export const zoneSchema = z.object({
  /** The id of the place that it was made from. */
  id: z.string(),
  ...size,
  ground: bytes,
  scenery: bytes,
  /** The terrain id behind each code in the two arrays. */
  legend: z.object({ ground: z.array(z.string()), scenery: z.array(z.string()) }),
  /** Rises whenever the terrain changes. */
  revision: whole(),
  /** How much harder than the first world it is. */
  danger: z._default(z.number().check(z.gte(0), z.lte(99)), 0),
  /** One bit for each tile that a hero has seen, by hero id. */
  seen: z.record(z.string(), bytes),
  nextId: whole(1),
  creatures: z.array(creatureSchema),
  props: z.array(propSchema),
  drops: z.array(dropSchema),
  effects: z.array(effectSchema),
  bouts: z._default(z.array(boutSchema), () => []),
  /** The props that make way for a rematch. */
  aside: z._default(z.array(propSchema), () => []),
  /** Only on the floor of a dungeon. */
  rooms: z._default(z.array(roomSchema), () => []),
  houses: z.array(houseSchema),
  landmarks: z.array(landmarkSchema),
  /** Where wild creatures neither go nor strike. */
  havens: z.array(z.object({ ...place, ...size })),
  /** Terrain that will change back, soonest first, if it is then still `from`. */
  changes: z.array(
    z.object({ ...place, at: whole(), layer: z.enum(['ground', 'scenery']), from: z.string(), to: z.string() }),
  ),
  /** Slain creatures that will return, soonest first. */
  fallen: z.array(z.object({ breed: z.string(), elite: z.boolean(), ...place, at: whole() })),
});

/** One map, with all that stands on it but the heroes. */
export type Zone = z.infer<typeof zoneSchema>;
export type Prop = z.infer<typeof propSchema>;
export type Drop = z.infer<typeof dropSchema>;
/** A shot, spell or blast that is under way. */
export type Effect = z.infer<typeof effectSchema>;
export type House = z.infer<typeof houseSchema>;
export type Landmark = z.infer<typeof landmarkSchema>;
