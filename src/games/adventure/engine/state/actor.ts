import * as z from 'zod/mini';
import { DIRECTIONS } from '../../../../core/grid.ts';
import { whole } from '../../../../core/schema.ts';
import { orderSchema } from '../commands.ts';
import { stackSchema } from './stack.ts';
import { SLOTS } from './units.ts';

export const place = { x: whole(0, 4095), y: whole(0, 4095) };
export const pointSchema = z.object(place);
export const sideSchema = z.enum(['heroes', 'wild', 'folk']);
export type Side = z.infer<typeof sideSchema>;

const body = {
  id: whole(1),
  ...place,
  facing: z.enum(DIRECTIONS),
  side: sideSchema,
  /** The tribe of a hero, of their pet, or of a warrior. */
  tribe: z.optional(z.string()),
  /** Only in the modes where heroes fight each other: the team that it fights for. */
  banner: z.optional(z.string()),
  health: whole(0, 1e9),
  /** When it can next act, in hundredths of a tick. */
  readyAt: whole(),
  /** How long its last step took, in hundredths of a tick. Pictures glide at this speed. */
  pace: whole(1),
  /** Its last step was onto ice, and it has not stopped yet. */
  isSliding: z.optional(z.boolean()),
  conditions: z.array(z.object({ id: z.string(), until: whole(), by: z.optional(whole(1)) })),
};

export const creatureSchema = z.object({
  role: z.literal('creature'),
  ...body,
  breed: z.string(),
  elite: z.boolean(),
  home: pointSchema,
  mood: z.enum(['asleep', 'calm', 'angry']),
  /** The attack that it has warned of, and the exact tiles that it will hit. */
  intent: z.optional(z.object({ move: z.string(), since: whole(), at: whole(), tiles: z.array(pointSchema) })),
  /** The tick before which it starts no other attack. */
  restsUntil: whole(),
  /** For a pet: its hero. */
  owner: z.optional(whole(1)),
  /** For a work or a chief in Tribes: what it loses is divided by this. */
  toughness: z.optional(z.number()),
  /** Who last hurt it from afar, and until when it remembers. One that could not answer `flees`. */
  grudge: z.optional(z.object({ against: whole(1), until: whole(), flees: z.optional(z.boolean()) })),
  /** The tiles left of a charge. */
  dash: z.optional(whole()),
  /** What is stuck in it, and falls out when it dies. */
  lodged: z.optional(z.array(z.string())),
  /** For a breed of many shapes: the one that it shows now, such as which letter it is. */
  guise: z.optional(z.string()),
  /** For a mimic: where its foe stood when it last looked. */
  watched: z.optional(pointSchema),
});

const talkSchema = z.object({
  /** The creature or prop that the hero is talking to, and what about. */
  with: whole(1),
  topic: z.string(),
  /** The id of the offer that waits for a yes or a no. */
  asking: z.optional(z.string()),
  /** The rows of this page that are used up, and still hold their places. */
  spent: z.optional(z.array(z.object({ row: whole(), label: z.string(), note: z.string() }))),
});

const capitals = z.string().check(z.regex(/^[A-Z]{0,26}$/));

export const heroSchema = z.object({
  role: z.literal('hero'),
  ...body,
  name: z.string().check(z.maxLength(48)),
  class: z.string(),
  zone: z.string(),
  mana: whole(0, 1e9),
  /** All the experience ever gained, which sets the level. What is left to spend is in the purse. */
  earned: whole(),
  safeUntil: whole(),
  /** Coins, experience, keys, tools and quest items, which take no slot. */
  purse: z.record(z.string(), whole(1, 1e9)),
  bag: z.array(stackSchema),
  worn: z.partialRecord(z.enum(SLOTS), stackSchema),
  /** What it wore, and a boss has taken until the fight ends. */
  stolen: z.optional(z.array(stackSchema)),
  /** How often it has done each thing that a quest may ask for, such as `slay:prism`. */
  deeds: z.record(z.string(), whole()),
  /** Timers and tallies that a chapter's rules keep on it, such as the tick at which a relic last worked. */
  scratch: z.optional(z.record(z.string(), whole())),
  /** The letters that it has bound, those that it may bind, and the words that it has learnt. */
  letters: z.optional(capitals),
  found: z.optional(capitals),
  words: z.optional(z.array(capitals)),
  /** In the order taken. `base` is the step's count when the step began. */
  quests: z.array(z.object({ id: z.string(), step: whole(), base: whole() })),
  /** Where in its zone it returns to life. */
  halo: pointSchema,
  /** The halos that it has touched, and can travel between. */
  halos: z.optional(z.array(z.object({ id: z.string(), name: z.string(), zone: z.string(), ...place }))),
  /** Where it was last seen, while it is hidden. */
  seenAt: z.optional(pointSchema),
  /** The place in its name of the letter that the Void has taken. */
  nameGap: z.optional(whole(0, 48)),
  /** Set while it is a ghost. One that `isDown` stays where it fell, for a friend to revive. */
  fate: z.optional(
    z.object({ cause: z.string(), at: whole(), keepsAll: z.optional(z.boolean()), isDown: z.optional(z.boolean()) }),
  ),
  tomb: z.optional(z.object({ zone: z.string(), ...place, stacks: z.array(stackSchema) })),
  talk: z.optional(talkSchema),
  /** What it has sold and can buy back, the oldest first: the script of the shop, and the coins that it paid. */
  sold: z.optional(z.array(z.object({ shop: z.string(), stack: stackSchema, coins: whole(1) }))),
  /** What lies in the chest at home. */
  stash: z.array(stackSchema),
  /** The sips already taken from the open flask of each kind. */
  sips: z.record(z.string(), whole()),
  hasMapOpen: z.optional(z.boolean()),
  /** The id of its pet in this zone. */
  pet: z.optional(whole(1)),
  /** The tick at which its pet fell, until it is revived. */
  petFellAt: z.optional(whole()),
  /** The share of its health that its pet had when last it was out. */
  petHealth: z.optional(z.number().check(z.gt(0), z.lte(1))),
  /** Seconds spent near still water, which will soon bubble. */
  waterWatch: whole(),
  /** A cast fishing line. The catch is settled with the cast, and must be pulled between `bitesAt` and `until`. */
  line: z.optional(z.object({ ...place, catch: z.string(), bitesAt: whole(), until: whole(), pulls: whole(1) })),
  /** An action asked for a moment too early. */
  buffered: z.optional(z.object({ order: orderSchema, until: whole() })),
  /** Rises whenever belongings, stats or quests change. */
  revision: whole(),
});

export type Creature = z.infer<typeof creatureSchema>;
export type Hero = z.infer<typeof heroSchema>;
export type Talk = z.infer<typeof talkSchema>;
export type Actor = Hero | Creature;
export type Affliction = Actor['conditions'][number];
