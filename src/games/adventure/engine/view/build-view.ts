import { inBox, type Point } from '../../../../core/grid.ts';
import { areFoes, gaitOf, isReady, statOf } from '../creatures/actions.ts';
import { fullHealth } from '../creatures/life.ts';
import { DOOR } from '../dungeon/rooms.ts';
import { nearestInteraction } from '../hero/interactions.ts';
import {
  REACH,
  SIDE,
  UNKNOWN,
  VISIBLE,
  daylightIn,
  houseAt,
  look,
  sightAt,
  type Surroundings,
} from '../hero/senses.ts';
import { statsOf } from '../hero/stats.ts';
import { isFor } from '../items/collect.ts';
import type { Belongings } from '../items/room.ts';
import type { Actor, Creature, Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Drop, Effect, Prop } from '../state/zone.ts';
import { isEndingDue, lostLetters, writtenName } from '../story/story.ts';
import { isInCover } from '../terrain/cover.ts';
import { isWet } from '../terrain/footing.ts';
import { markOf } from '../village/marks.ts';
import { weatherIn } from '../weather/climate.ts';
import { hourOf } from '../world/daylight.ts';
import { regionAt } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { boutOf, threatWarnings, type BoutView } from './bout.ts';
import { dialogOf } from './dialog.ts';
import { floorOf, hazardOf, throughRooms } from './floor.ts';
import { goalOf, quarryOf, questsOf } from './goal.ts';
import type {
  ActionView,
  ActorView,
  AdventureView,
  DropView,
  EffectView,
  MapView,
  PropView,
  SelfView,
  Warning,
} from './view.ts';

const TOWN_WIDTH = 18;
const NONE: readonly never[] = [];

/** All that an actor's view may depend on, apart from the actor. */
export interface Regard extends Pick<ActorView, 'mark' | 'worn'> {
  readonly isFoe: boolean;
}

export type Aims = Pick<AdventureView, 'goal' | 'quests' | 'lostLetters' | 'quarry'>;

/** Makes the parts of a view that a server keeps, and shares among its players. It has no say in what is seen. */
export interface Lens {
  /** The creatures within a hero's reach, in any order. */
  readonly creatures: (stage: Stage, hero: Hero) => readonly Creature[];
  readonly actor: (stage: Stage, actor: Actor, regard: Regard) => ActorView;
  readonly prop: (stage: Stage, viewer: Hero, prop: Prop) => PropView;
  readonly drops: (stage: Stage, hero: Hero, around: Surroundings) => readonly DropView[];
  readonly belongings: (hero: Hero) => Belongings;
  readonly bout: (stage: Stage, hero: Hero) => BoutView | undefined;
  readonly aims: (stage: Stage, hero: Hero) => Aims;
}

/** Keeps nothing. */
export const PLAIN: Lens = {
  creatures: (stage, hero) => stage.creatures.within(hero, REACH),
  actor: actorOf,
  prop: propOf,
  drops: (stage, hero, around) => dropsInSight(stage, hero, around).map(dropOf),
  belongings: (hero) => hero,
  bout: boutOf,
  aims: (stage, hero) => ({
    goal: throughRooms(stage, hero, goalOf(stage, hero)),
    quests: questsOf(stage, hero),
    lostLetters: lostLetters(stage.content, hero),
    quarry: quarryOf(stage, hero),
  }),
};

function actorsInSight(
  stage: Stage,
  hero: Hero,
  near: readonly Creature[],
  around: Surroundings,
  lens: Lens,
): ActorView[] {
  const actors: ActorView[] = [];
  const show = (actor: Actor, mark: Regard['mark'], worn?: Regard['worn']): void => {
    const isFoe = areFoes(hero, actor);
    if (isFoe && (statOf(stage, actor, 'hidden') > 0 || isInCover(stage, actor, hero))) return;
    actors.push(lens.actor(stage, actor, { isFoe, mark, worn }));
  };
  for (const other of stage.heroes)
    if (sightAt(around, other) === VISIBLE) show(other, undefined, lens.belongings(other).worn);
  for (const creature of near) if (sightAt(around, creature) === VISIBLE) show(creature, markOf(stage, hero, creature));
  return actors;
}

/** A warning shows on the tiles in sight even when whoever gives it is not. */
function creatureWarnings(stage: Stage, near: readonly Creature[], isVisible: (at: Point) => boolean): Warning[] {
  const warnings: Warning[] = [];
  for (const { intent, facing } of near) {
    const tiles = intent?.tiles.filter(isVisible);
    if (tiles?.length)
      warnings.push({ tiles, direction: facing, since: intent!.since, ticksLeft: intent!.at - stage.tick });
  }
  return warnings;
}

function effectOf({ id, kind, x, y, direction, age, range, side, element, label }: Effect): EffectView {
  return { id, kind, x, y, direction, age, range, side, element, label };
}

/** The parts of a view that change from one moment of a fight to the next. */
export function buildAction(stage: Stage, hero: Hero, lens: Lens): ActionView {
  const around = look(stage, hero);
  const isVisible = (at: Point): boolean => sightAt(around, at) === VISIBLE;
  const near = lens.creatures(stage, hero);
  const hazard = hazardOf(stage, hero);
  const warnings = creatureWarnings(stage, near, isVisible);
  warnings.push(...threatWarnings(stage, isVisible));
  if (hazard?.warning) warnings.push(hazard.warning);
  return {
    tick: stage.tick,
    hero: selfOf(stage, hero, lens.belongings(hero)),
    around,
    actors: actorsInSight(stage, hero, near, around, lens),
    drops: lens.drops(stage, hero, around),
    effects: stage.zone.effects.filter(isVisible).map(effectOf),
    warnings,
    outburst: hazard?.outburst,
    bout: lens.bout(stage, hero),
  };
}

/** Built field by field from what the hero may know, so that nothing secret can slip through. */
export function buildView(stage: Stage, hero: Hero, lens = PLAIN): AdventureView {
  const { zone, world } = stage;
  const place = stage.content.places.get(zone.id);
  const action = buildAction(stage, hero, lens);
  const { around, bout } = action;
  const isKnown = (at: Point): boolean => sightAt(around, at) !== UNKNOWN;
  const hasEnded = isEndingDue(stage.content, hero) && !bout?.isTriumph && !hero.fate;
  const chance = hero.fate ? undefined : nearestInteraction(stage, hero);

  return {
    game: 'adventure',
    dialog: dialogOf(stage, hero),
    difficulty: world.saga.difficulty,
    zone: { id: zone.id, name: place.name, width: zone.width, height: zone.height, danger: zone.danger },
    region: houseAt(stage, hero)?.name ?? regionAt(stage, hero)?.name,
    isInTown: zone.havens.some((haven) => haven.width >= TOWN_WIDTH && inBox(haven, hero.x, hero.y)),
    hour: place.sky === 'turning' ? hourOf(world.saga.clock) : place.sky === 'day' ? 'day' : 'dark',
    daylight: daylightIn(stage),
    weather: weatherIn(stage),
    houses: zone.houses.filter(({ x, y, width, height }) => {
      const [right, bottom] = [x + width - 1, y + height - 1];
      if (right < around.x || bottom < around.y || x >= around.x + SIDE || y >= around.y + SIDE) return false;
      return [x, right].some((cornerX) => isKnown({ x: cornerX, y }) || isKnown({ x: cornerX, y: bottom }));
    }),
    props: stage.props
      .within(hero, REACH)
      .filter(isKnown)
      .map((prop) => lens.prop(stage, hero, prop)),
    floor: floorOf(stage, hero),
    tombs: world.saga.heroes
      .filter(({ tomb }) => tomb?.zone === zone.id && isKnown(tomb))
      .map(({ tomb }) => ({ x: tomb!.x, y: tomb!.y })),
    ending: hasEnded ? stage.content.ending?.(hero, world.saga) : undefined,
    map: hero.hasMapOpen ? mapOf(stage, hero) : undefined,
    chance: chance
      ? {
          x: chance.x,
          y: chance.y,
          verb: chance.verb,
          name: chance.name,
          isTalk: chance.isTalk,
          warning: chance.warning,
        }
      : null,
    ...action,
    ...lens.aims(stage, hero),
  };
}

function mapOf({ zone }: Stage, hero: Hero): MapView {
  const { width, height, ground, scenery, landmarks } = zone;
  const seen = zone.seen[hero.id]!;
  const places = landmarks.flatMap(({ name, x, y }) => {
    const tile = y * width + x;
    return name !== undefined && (seen[tile >> 3]! >> (tile & 7)) & 1 ? { name, x, y } : [];
  });
  return { width, height, ground, scenery, seen, places };
}

function selfOf(stage: Stage, hero: Hero, { purse, bag, worn }: Belongings): SelfView {
  const { id, x, y, name, facing, earned, sips, conditions, fate, halo, revision, line } = hero;
  return {
    id,
    x,
    y,
    name,
    facing,
    earned,
    purse,
    bag,
    worn,
    sips,
    conditions,
    fate,
    halo,
    revision,
    class: hero.class,
    halos: hero.halos,
    writtenName: writtenName(stage.content, hero),
    stolen: hero.stolen,
    tribe: hero.tribe,
    letters: hero.letters ?? '',
    found: hero.found ?? '',
    words: hero.words ?? NONE,
    health: hero.health / HUNDRED,
    mana: hero.mana / HUNDRED,
    stats: statsOf(stage.content, hero),
    isReady: isReady(stage, hero),
    readyTick: Math.floor(hero.readyAt / HUNDRED),
    line: line && { x: line.x, y: line.y, isBiting: stage.tick >= line.bitesAt },
    isSafe: stage.tick < hero.safeUntil,
  };
}

function actorOf(stage: Stage, actor: Actor, regard: Regard): ActorView {
  const { id, x, y, role, side, facing } = actor;
  const hero = actor.role === 'hero' ? actor : undefined;
  const creature = actor.role === 'creature' ? actor : undefined;
  const isInWater = isWet(stage.groundAt(actor));
  const isSailing = isInWater && gaitOf(stage, actor) === 'sails';
  const full =
    actor.role === 'hero'
      ? statsOf(stage.content, actor).maxHealth * HUNDRED
      : fullHealth(stage.content.breeds.get(actor.breed), actor.elite);
  return {
    id,
    x,
    y,
    role,
    side: regard.isFoe ? 'wild' : side === 'wild' ? 'folk' : side,
    tribe: actor.tribe,
    facing,
    kind: actor.role === 'hero' ? actor.class : actor.breed,
    pace: actor.pace / HUNDRED,
    health: actor.health / full,
    elite: creature?.elite ?? false,
    mood: creature?.mood ?? 'calm',
    isWindingUp: creature?.intent !== undefined,
    isSwimming: isInWater && !isSailing && !['flies', 'phases'].includes(gaitOf(stage, actor)),
    isSailing,
    conditions: actor.conditions.length === 0 ? NONE : actor.conditions.map((condition) => condition.id),
    guise: creature?.guise,
    disguise: creature?.mood === 'asleep' ? stage.content.breeds.get(creature.breed).disguise : undefined,
    worn: regard.worn,
    letters: hero?.letters,
    deadFor: hero?.fate && stage.tick - hero.fate.at,
    mark: regard.mark,
  };
}

export function dropsInSight(stage: Stage, hero: Hero, around: Surroundings): Drop[] {
  return stage.drops
    .within(hero, REACH)
    .filter((drop) => sightAt(around, drop) === VISIBLE && isFor(stage, drop, hero));
}

export function dropOf({ id, x, y, stack }: Drop): DropView {
  return { id, x, y, item: stack.item, count: stack.count, type: stack.gear?.type };
}

function propOf(stage: Stage, viewer: Hero, prop: Prop): PropView {
  const kind = stage.content.props.get(prop.kind);
  const { id, x, y, lock } = prop;
  const leadsTo = kind.holds === 'places' ? prop.holds : undefined;
  const crop = kind.growth && { soil: prop.holds!, growth: kind.growth(prop, stage) };
  return {
    id,
    x,
    y,
    crop,
    kind: kind.id,
    isSolid: kind.isSolid?.(prop) ?? true,
    isOpen: prop.open ?? false,
    lock,
    leadsTo,
    goods: kind.holds === 'items' ? { item: prop.holds!, count: prop.count ?? 1, price: prop.price } : undefined,
    opensOn: kind.id === DOOR ? prop.holds : undefined,
    isSpent: prop.uses === undefined ? undefined : kind.verb?.(prop, stage) === undefined,
    hue: leadsTo ? stage.content.signposts.get(leadsTo).portal?.hue : undefined,
    isAsleep: leadsTo ? kind.objection?.(stage, viewer, prop) !== undefined : undefined,
  };
}
