import * as z from 'zod/mini';
import { streamSchema } from '../../../core/random.ts';
import { whole } from '../../../core/schema.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FEATS } from '../content/feats.ts';
import { FOES } from '../content/foes.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { TOP_LEVEL, rulesOfLevel } from '../content/levels.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { BAND_SIZE, type Member, type Seat } from './band.ts';
import { CARD_TYPES, MOST_UPGRADES, type Card } from './card.ts';
import { FLOORS, type Foe } from './foe.ts';
import { GAINS, perksWith, type Perks } from './perks.ts';
import { MOST, standingSchema } from './standing.ts';
import { SLOTS } from './tune.ts';

const note = whole(1, 5);
const pile = z.array(whole());

export const cardSchema = z.object({
  id: whole(),
  kind: CARDS.schema,
  note,
  upgrades: z.array(UPGRADES.schema).check(z.maxLength(MOST_UPGRADES)),
});

/** A turn as it sounded: a note or a rest for each slot. */
const barSchema = z.array(z.nullable(z.object({ note, voice: z.enum(CARD_TYPES) })));
export type Bar = z.infer<typeof barSchema>;

/** The bars of each fight. */
export const songSchema = z.array(z.array(barSchema));
export type Song = z.infer<typeof songSchema>;

const fightSchema = z.object({
  name: z.literal('fight'),
  standing: standingSchema,
  random: streamSchema,
  // The piles hold card ids. The next card to be drawn is the last.
  draw: pile,
  hand: pile,
  discard: pile,
  aside: pile,
  /** Points at cards of the hand, which stay there until they are performed. */
  staff: z.array(z.nullable(whole())).check(z.length(SLOTS.length)),
});
export type Fight = z.infer<typeof fightSchema>;

/** What lies behind a door, and the foe of the floor that it leads to. */
const doorSchema = z.object({ kind: z.enum(['fight', 'elite', 'shop', 'camp', 'event']), foe: FOES.schema });
export type Door = z.infer<typeof doorSchema>;

const sale = { price: whole(), isSold: z.boolean() };
const wareSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('card'), id: CARDS.schema, ...sale }),
  z.object({ type: z.literal('musician'), id: MUSICIANS.schema, ...sale }),
  z.object({ type: z.literal('service'), id: z.enum<readonly string[]>(['upgrade', 'removal', 'pie']), ...sale }),
]);
export type Ware = z.infer<typeof wareSchema>;

const stepSchema = z.enum([
  'augment',
  'upgrade',
  'common',
  'rare',
  'band',
  'remove',
  'copy',
  'shop',
  'camp',
  'event',
  'fight',
]);
export type Step = z.infer<typeof stepSchema>;

const phaseSchema = z.discriminatedUnion('name', [
  z.object({ name: z.literal('augment'), offer: z.array(AUGMENTS.schema).check(z.minLength(1)) }),
  fightSchema,
  z.object({ name: z.literal('upgrade'), offer: z.array(UPGRADES.schema) }),
  z.object({ name: z.literal('reward'), offer: z.array(CARDS.schema), mayRemove: z.boolean() }),
  z.object({ name: z.literal('band'), offer: z.array(MUSICIANS.schema).check(z.minLength(1)) }),
  z.object({ name: z.literal('road'), doors: z.array(doorSchema).check(z.minLength(1)) }),
  z.object({ name: z.literal('event'), id: ENCOUNTERS.schema }),
  z.object({ name: z.literal('toss'), text: z.string() }),
  z.object({ name: z.enum(['shop', 'remove', 'copy']) }),
  z.object({ name: z.literal('won'), trophy: z.nullable(CARDS.schema) }),
  z.object({ name: z.literal('lost') }),
]);
export type Phase = z.infer<typeof phaseSchema>;

/** A whole run. Offers are drawn as their phase begins and kept here, so that reloading never changes one. */
export const gigSchema = z.object({
  seed: z.string(),
  tick: whole(),
  tavern: z.boolean(),
  /** It is a day's run, just as the day sets it. */
  isDaily: z.boolean(),
  instrument: INSTRUMENTS.schema,
  level: whole(0, TOP_LEVEL),
  augment: z.nullable(AUGMENTS.schema),
  /** The feats whose cards and musicians are not offered. */
  locked: z.array(FEATS.schema),
  /** The foe of each floor. A door replaces the one that it leads to. */
  foes: z.array(FOES.schema).check(z.minLength(1), z.maxLength(FLOORS)),
  /** The floor being fought, or just won. It is 0 before the first. */
  floor: whole(0, FLOORS),
  /** Between fights. During one, the standing has it. */
  health: whole(),
  coins: whole(0, MOST),
  /** What the coming fight pays beyond the usual. */
  purse: whole(0, MOST),
  band: z.array(z.object({ id: MUSICIANS.schema, tally: whole(0, MOST) })).check(z.maxLength(BAND_SIZE)),
  /** What events have added to the perks. */
  gains: z.partialRecord(z.enum(GAINS), whole(-1000, 1000)),
  deck: z.array(cardSchema),
  nextCard: whole(),
  phase: phaseSchema,
  /** What follows this phase. */
  agenda: z.array(stepSchema),
  /** The stock of the last shop. */
  wares: z.array(wareSchema),
  song: songSchema,
  /** The most damage that one turn has dealt. */
  biggestTurn: whole(),
  /** All that the player has been shown, such as "card:aria". */
  found: z.array(z.string()),
});
export type Gig = z.infer<typeof gigSchema>;

export function perksOf({ level, augment, band, gains }: Pick<Gig, 'level' | 'augment' | 'band' | 'gains'>): Perks {
  const musicians = band.map(({ id }) => MUSICIANS.get(id));
  return perksWith([
    ...rulesOfLevel(level),
    ...(augment ? [AUGMENTS.get(augment)] : []),
    ...musicians,
    { adds: gains },
  ]);
}

export function seatsOf(band: readonly Member[]): Seat[] {
  return band.map(({ id, tally }) => ({ musician: MUSICIANS.get(id), tally }));
}

export function foeOf(gig: Gig): Foe {
  return FOES.get(gig.foes[gig.floor - 1]!);
}

export function cardOf(gig: Gig, id: number): Card | undefined {
  return gig.deck.find((card) => card.id === id);
}

/** What is wrong with a gig that has the right shape, if anything. */
export function faultOf(gig: Gig): string | undefined {
  const { deck, phase, floor, foes, song, nextCard } = gig;
  const ids = new Set(deck.map((card) => card.id));
  if (ids.size < deck.length || deck.some((card) => card.id >= nextCard)) return 'its cards are numbered wrongly';
  const isBetweenFights = !['fight', 'won', 'lost'].includes(phase.name);
  if (isBetweenFights ? floor >= foes.length : floor < 1 || floor > foes.length) return 'its floor does not exist';
  if (new Set(gig.band.map(({ id }) => id)).size < gig.band.length) return 'a musician has two places in the band';
  if (song.length !== floor) return 'its song does not match its floor';
  const health = phase.name === 'fight' ? phase.standing.health : gig.health;
  if (health > perksOf(gig).maxHealth || (health === 0) !== (phase.name === 'lost')) return 'its health is impossible';
  if (phase.name !== 'fight') return undefined;

  const dealt = [...phase.draw, ...phase.hand, ...phase.discard, ...phase.aside];
  if (dealt.length !== ids.size || !dealt.every((id) => ids.delete(id))) return 'a card is not in exactly one place';
  const placed = phase.staff.filter((id) => id !== null);
  const isSound = new Set(placed).size === placed.length && placed.every((id) => phase.hand.includes(id));
  return isSound ? undefined : 'its staff holds a card that is not in the hand';
}
