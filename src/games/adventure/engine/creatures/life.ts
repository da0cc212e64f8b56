import { OPPOSITE, distance, stepsBetween, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { findPath } from '../../../../core/path.ts';
import { seconds } from '../../../../core/time.ts';
import type { Blow } from '../combat/blow.ts';
import { afflict } from '../combat/conditions.ts';
import { bountyIn } from '../combat/danger.ts';
import { nurture } from '../companions/growth.ts';
import { derived } from '../content/content.ts';
import { REACH } from '../hero/senses.ts';
import { EXPERIENCE } from '../items/item.ts';
import { give, mint, scatter, shed } from '../items/ledger.ts';
import { rollLoot, sharersOf } from '../items/loot.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Actor, Creature, Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Stage } from '../world/stage.ts';
import { gaitOf, hooksOf, isBoss } from './actions.ts';
import type { Breed } from './breed.ts';

const RETURN_AFTER = seconds(5 * 60);
const GRUDGE_TICKS = seconds(4);
const ELITE_HEALTH = 2;
const ELITE_EXPERIENCE = 3;

/** In hundredths. */
export function fullHealth(breed: Breed, elite: boolean): number {
  return breed.health * HUNDRED * (elite ? ELITE_HEALTH : 1);
}

/** It has every field of the schema, in that order, for the reason that `core/uniform.ts` gives. */
export function hatch(breed: Breed, id: number, { x, y }: Point, elite = false): Creature {
  return {
    role: 'creature',
    id,
    x,
    y,
    facing: breed.side === 'folk' || hashPoint(x, y) & 1 ? 'south' : 'east',
    side: breed.side,
    tribe: breed.tribe,
    banner: undefined,
    health: fullHealth(breed, elite),
    readyAt: 0,
    pace: breed.pace * HUNDRED,
    isSliding: undefined,
    conditions: [],
    breed: breed.id,
    elite,
    home: { x, y },
    mood: breed.sleeps ? 'asleep' : 'calm',
    intent: undefined,
    restsUntil: 0,
    owner: undefined,
    toughness: undefined,
    grudge: undefined,
    dash: undefined,
    lodged: undefined,
    guise: undefined,
    watched: undefined,
  };
}

const eliteTraitsOf = derived(({ conditions }) => conditions.all.filter(({ marksElite }) => marksElite));

/** A wild creature notices a foe. A gold one shows its trait, which its home settles. */
export function anger(stage: Stage, creature: Creature): void {
  const wasAngry = creature.mood === 'angry';
  creature.mood = 'angry';
  if (wasAngry || creature.side !== 'wild' || creature.health === 0) return;
  stage.cue('notice', creature);
  const traits = creature.elite ? eliteTraitsOf(stage.content) : [];
  const trait = traits[hashPoint(creature.home.x, creature.home.y) % traits.length];
  if (trait) afflict(stage, creature, trait.id);
}

/** A creature that is hit wakes, and turns on its attacker unless it is in mid-attack. */
export function provoke(stage: Stage, creature: Creature, { direction, attacker, kind }: Blow): void {
  anger(stage, creature);
  if (direction && !creature.intent && !creature.dash) creature.facing = OPPOSITE[direction];
  if (!attacker || kind === 'condition' || creature.side !== 'wild' || isBoss(stage, creature)) return;
  const isFromAfar = stepsBetween(attacker, creature) > 1 || stage.isHaven(attacker);
  creature.grudge = isFromAfar
    ? { ...creature.grudge, against: attacker.id, until: stage.tick + GRUDGE_TICKS }
    : undefined;
}

/** A flyer may fall where its killer cannot go, so then its loot falls at the killer's feet. */
function lootSiteOf(stage: Stage, creature: Creature, hero?: Hero): Point {
  if (!hero || gaitOf(stage, creature) !== 'flies') return creature;
  const cost = (x: number, y: number): number => (stage.isPassable({ x, y }, gaitOf(stage, hero)) ? 1 : Infinity);
  const isInReach = cost(creature.x, creature.y) === 1 && findPath(stage.zone, hero, creature, cost, 400);
  return isInReach ? creature : hero;
}

/** The hero who is credited with what an actor does: itself, or its owner. */
export function heroBehind(stage: Stage, actor?: Actor): Hero | undefined {
  return actor?.role === 'creature' ? stage.heroes.find(({ id }) => id === actor.owner) : actor;
}

/** Experience goes straight to the killer and any party around, and the rest falls to the ground. */
export function perish(stage: Stage, creature: Creature, killer?: Actor): void {
  const breed = stage.content.breeds.get(creature.breed);
  const { x, y, elite } = creature;
  const hero = heroBehind(stage, killer);
  const cause = `creature:${breed.id}`;
  stage.remove(creature);
  stage.emit({ type: 'slain', breed: breed.id, x, y });
  for (const hooks of hooksOf(stage, creature)) hooks.perished?.(creature, stage);
  if (stage.declared.refills && !breed.unique) {
    stage.zone.fallen.push({ breed: breed.id, elite, ...creature.home, at: stage.tick + RETURN_AFTER });
  }
  const rolls = [...breed.drops, ...((elite ? breed.eliteDrops : undefined) ?? [])];
  const site = lootSiteOf(stage, creature, hero);
  const sharers = hero ? sharersOf(stage, creature, hero) : [];
  for (const finder of hero ? sharers : [undefined])
    scatter(stage, site, rollLoot(stage, rolls, finder, cause), { owner: finder?.id });
  for (const item of creature.lodged ?? []) shed(stage, site, item, 'recovered', hero?.id);
  for (const sharer of sharers) credit(stage, sharer, creature, sharer === hero);
}

/** A friend's kill counts for a quest as one's own does. */
function credit(stage: Stage, hero: Hero, { x, y, elite, breed: id }: Creature, isKiller: boolean): void {
  const breed = stage.content.breeds.get(id);
  const cause = `creature:${id}`;
  if (isKiller) noteDeed(hero, 'slay');
  nurture(stage, hero, 1);
  for (const deed of [`slay:${breed.id}`, ...(elite ? [`slay:gold-${breed.id}`] : [])]) noteDeed(hero, deed);
  const count = bountyIn(stage, breed.experience * (elite ? ELITE_EXPERIENCE : 1));
  if (count === 0) return;
  stage.emit({ type: 'collected', hero: hero.id, item: EXPERIENCE, count, x, y });
  give(stage, hero, mint(stage, { item: EXPERIENCE, count }, cause));
}

/** Cleared land refills slowly, and only out of sight. */
export function repopulate(stage: Stage): void {
  const { fallen } = stage.zone;
  if (stage.tick % seconds(1) !== 0 || !fallen[0] || fallen[0].at > stage.tick) return;
  const next = fallen.shift()!;
  const breed = stage.content.breeds.get(next.breed);
  const isWatched = stage.heroes.some((hero) => distance(hero, next) <= REACH + 1);
  if (isWatched || !stage.isFree(next, breed.gait)) fallen.push(next);
  else stage.add(hatch(breed, stage.nextId(), next, next.elite));
}

/** Adds a creature that is after the heroes from its first moment. */
export function unleash(stage: Stage, breed: string, at: Point, more?: Partial<Creature>): void {
  stage.add({ ...hatch(stage.content.breeds.get(breed), stage.nextId(), at), mood: 'angry', ...more });
}
