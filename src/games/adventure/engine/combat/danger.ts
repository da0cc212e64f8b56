// Creatures are declared as they would be at danger 0, and a zone's danger scales them where they stand.
import type { Difficulty } from '../../../../core/game.ts';
import type { Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { boutAt } from '../bosses/arena.ts';
import type { Content } from '../content/content.ts';
import type { Breed, Move } from '../creatures/breed.ts';
import { timesDone } from '../quests/deeds.ts';
import type { Actor, Creature, Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import type { Blow } from './blow.ts';

/** Values for danger 0, 1, 2 and so on. Between two it is a straight line, and the last line goes on for ever. */
type Curve = readonly number[];

/** How one game's creatures grow with danger. */
export interface Scaling {
  /** These multiply a wild creature's health, all harm done to heroes, and experience and coins. */
  readonly health: Curve;
  readonly harm: Curve;
  readonly bounty: Curve;
  /** These are then added to an ordinary creature's health and blows, so that the weak kinds still count. */
  readonly extraHealth: Curve;
  readonly extraHarm: Curve;
  /** This is added to a boss's blows, so that each is worth dodging. */
  readonly bossHarm: Curve;
  /** These multiply the harm in some bosses' fights, since the blows of one are easier to dodge than another's. */
  readonly fights?: Readonly<Record<string, number>>;
  /** This multiplies the warning of an ordinary creature's attack. */
  readonly warnings: Curve;
  /** A pack takes turns: its blows on one foe fall this many ticks apart. Without it, one dodge can answer them all. */
  readonly turnTicks?: number;
  /** For each slot for letters that a hero has gained, this share is added to foes' health, and this to bosses' harm. */
  readonly perSlot?: { readonly health: number; readonly bossHarm: number };
  readonly difficulties: Readonly<Partial<Record<Difficulty, Fierceness>>>;
}

/**
 * What a difficulty multiplies: harm, the warnings of ordinary creatures, and the pauses between attacks. `rematch`
 * multiplies the harm in a boss's fight once for each time that the hero has fallen in it.
 */
type Fierceness = Readonly<Record<'harm' | 'warnings' | 'pauses' | 'rematch', number>>;

/** Scaling makes no warning shorter than this, which leaves time to see it and dodge. */
const LEAST_WARNING = seconds(0.45);

/** A creature with less health than this is meant to fall to one blow. */
const FRAIL = 2;

export function scaleOf(
  { scaling }: Content,
  danger: number,
  what: Exclude<keyof Scaling, 'difficulties' | 'fights' | 'perSlot' | 'turnTicks'>,
): number {
  const curve = scaling[what];
  const from = Math.min(Math.floor(danger), curve.length - 2);
  return curve[from]! + (curve[from + 1]! - curve[from]!) * (danger - from);
}

export function fiercenessOf({ content, world }: Stage, what: keyof Fierceness): number {
  return content.scaling.difficulties[world.saga.difficulty]?.[what] ?? 1;
}

/** The danger of what lives at a spot, to the hero or the pet who meets it. */
function dangerAt(stage: Stage, at: Point, to?: Actor): number {
  const { content, world, zone } = stage;
  return (
    (world.fellowship?.dangerTo(stage, to) ?? zone.danger) * (content.places.get(zone.id).wildness?.(stage, at) ?? 1)
  );
}

/** Foes grow with the letters that have come back, and not with those that are bound, so binding always pays. */
function growthOf({ content: { scaling, spelling }, heroes }: Stage, what: 'health' | 'bossHarm', to?: Actor): number {
  const { found } = (to?.role === 'hero' ? to : heroes.find(({ id }) => id === to?.owner)) ?? {};
  if (!found || !spelling || !scaling.perSlot) return 1;
  return 1 + scaling.perSlot[what] * (spelling.slotsFor(found) - spelling.slotsFor(''));
}

function isOrdinary({ boss, health }: Breed): boolean {
  return !boss && health >= FRAIL;
}

/** The ticks for which a creature warns of a move. */
export function warningOf(stage: Stage, self: Creature, { warning }: Move, foe?: Actor): number {
  const { content } = stage;
  if (self.side !== 'wild' || content.breeds.get(self.breed).boss) return warning;
  const share = scaleOf(content, dangerAt(stage, self.home, foe), 'warnings') * fiercenessOf(stage, 'warnings');
  return Math.max(Math.min(warning, LEAST_WARNING), Math.round(warning * share));
}

/** A wild creature's health is stored unscaled, and what it loses is divided by this, so danger can change at any time. */
export function toughnessOf(stage: Stage, target: Actor, attacker?: Actor): number {
  if (target.role === 'hero') return 1;
  if (target.side !== 'wild') return target.toughness ?? 1;
  const { content, world } = stage;
  const breed = content.breeds.get(target.breed);
  const danger = dangerAt(stage, target.home, attacker);
  const extra = isOrdinary(breed) ? scaleOf(content, danger, 'extraHealth') / breed.health : 0;
  const party = world.fellowship?.toughness(stage, target) ?? 1;
  return (
    (breed.toughness ?? 1) * (scaleOf(content, danger, 'health') + extra) * party * growthOf(stage, 'health', attacker)
  );
}

function mercyOf(stage: Stage, hero: Hero, boss: string): number {
  let mercy = 1;
  for (let falls = timesDone(hero, `fall:${boss}`); falls > 0; falls--) mercy *= fiercenessOf(stage, 'rematch');
  return mercy;
}

/** The strength of a blow where it falls. What the land and its creatures do to heroes and their pets grows with danger. */
export function harmOf(
  stage: Stage,
  target: Actor,
  { attack, attacker, kind }: Pick<Blow, 'attack' | 'attacker' | 'kind'>,
): number {
  if (target.side === 'wild' || (attacker?.side ?? 'wild') !== 'wild') return attack;
  const { content } = stage;
  const creature = attacker?.role === 'creature' ? attacker : undefined;
  const danger = dangerAt(stage, creature?.home ?? target, target);
  const isBlow = kind !== 'condition' && kind !== 'hazard';
  const breed = creature && content.breeds.get(creature.breed);
  const bout = boutAt(stage.zone, target);
  const mercy = bout?.state === 'fighting' && target.role === 'hero' ? mercyOf(stage, target, bout.boss) : 1;
  // What a boss calls down has no creature behind it.
  const isGreat = breed ? breed.boss : bout !== undefined;
  const curve = isGreat ? 'bossHarm' : breed && isOrdinary(breed) && 'extraHarm';
  const extra = isBlow && curve ? scaleOf(content, danger, curve) : 0;
  const weight = (isGreat && bout && content.scaling.fights?.[bout.boss]) || 1;
  const growth = isGreat ? growthOf(stage, 'bossHarm', target) : 1;
  return (attack * scaleOf(content, danger, 'harm') + extra) * fiercenessOf(stage, 'harm') * mercy * growth * weight;
}

/** Weapons are made to fell creatures, and at full strength a duel would be over before anyone could run. */
const IN_A_DUEL = 0.5;

/** Multiplies the damage that has got through armor. */
export function restraintOf(target: Actor, attacker?: Actor): number {
  return target.role === 'hero' && attacker?.role === 'hero' && attacker !== target ? IN_A_DUEL : 1;
}

export function bountyIn({ content, zone }: Stage, count: number): number {
  return Math.round(count * scaleOf(content, zone.danger, 'bounty'));
}
