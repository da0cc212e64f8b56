import { inBox, type Point } from '../../../../core/grid.ts';
import { areFoes, gaitOf, isReady, statOf } from '../creatures/actions.ts';
import { fullHealth } from '../creatures/life.ts';
import { DOOR } from '../dungeon/rooms.ts';
import { nearestInteraction } from '../hero/interactions.ts';
import { REACH, SIDE, UNKNOWN, VISIBLE, daylightIn, houseAt, look, sightAt } from '../hero/senses.ts';
import { statsOf } from '../hero/stats.ts';
import { isFor } from '../items/collect.ts';
import { HUNDRED, type Actor, type Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import { isEndingDue, lostLetters, writtenName } from '../story/story.ts';
import { isInCover } from '../terrain/cover.ts';
import { isWet } from '../terrain/footing.ts';
import { markOf } from '../village/marks.ts';
import { weatherIn } from '../weather/climate.ts';
import { hourOf } from '../world/daylight.ts';
import { regionAt } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { boutOf, threatWarnings } from './bout.ts';
import { dialogOf } from './dialog.ts';
import { floorOf, hazardWarnings, throughRooms } from './floor.ts';
import { goalOf, quarryOf, questsOf } from './goal.ts';
import { belongingsOf, steady } from './steady.ts';
import type { ActorView, AdventureView, MapView, PropView, SelfView } from './view.ts';

const TOWN_WIDTH = 18;
const NONE: readonly never[] = [];

/** Built field by field from what the hero may know, so that nothing secret can slip through. */
export function buildView(stage: Stage, hero: Hero): AdventureView {
  const { zone, world } = stage;
  const place = stage.content.places.get(zone.id);
  const around = look(stage, hero);
  const isVisible = (at: Point): boolean => sightAt(around, at) === VISIBLE;
  const isKnown = (at: Point): boolean => sightAt(around, at) !== UNKNOWN;
  const isHidden = (actor: Actor): boolean =>
    areFoes(hero, actor) && (statOf(stage, actor, 'hidden') > 0 || isInCover(stage, actor, hero));
  const creatures = stage.creatures.within(hero, REACH);
  const bout = boutOf(stage, hero);
  const hasEnded = isEndingDue(stage.content, hero) && !bout?.isTriumph && !hero.fate;
  const chance = hero.fate ? undefined : nearestInteraction(stage, hero);

  return {
    game: 'adventure',
    tick: stage.tick,
    dialog: dialogOf(stage, hero),
    difficulty: world.saga.difficulty,
    zone: { id: zone.id, name: place.name, width: zone.width, height: zone.height, danger: zone.danger },
    region: houseAt(stage, hero)?.name ?? regionAt(stage, hero)?.name,
    isInTown: zone.havens.some((haven) => haven.width >= TOWN_WIDTH && inBox(haven, hero.x, hero.y)),
    hour: place.sky === 'turning' ? hourOf(world.saga.clock) : place.sky === 'day' ? 'day' : 'dark',
    daylight: daylightIn(stage),
    weather: weatherIn(stage),
    hero: selfOf(stage, hero),
    around,
    houses: zone.houses.filter(({ x, y, width, height }) => {
      const [right, bottom] = [x + width - 1, y + height - 1];
      if (right < around.x || bottom < around.y || x >= around.x + SIDE || y >= around.y + SIDE) return false;
      return [x, right].some((cornerX) => isKnown({ x: cornerX, y }) || isKnown({ x: cornerX, y: bottom }));
    }),
    actors: [...stage.heroes, ...creatures]
      .filter((actor) => isVisible(actor) && !isHidden(actor))
      .map((actor) => steady(stage, actor, actorOf(stage, hero, actor))),
    props: stage.props
      .within(hero, REACH)
      .filter(isKnown)
      .map((prop) => steady(stage, prop, propOf(stage, hero, prop))),
    drops: stage.drops
      .within(hero, REACH)
      .filter((drop) => isVisible(drop) && isFor(stage, drop, hero))
      .map(({ id, x, y, stack }) => ({ id, x, y, item: stack.item, count: stack.count, type: stack.gear?.type })),
    effects: zone.effects.filter(isVisible).map(({ id, kind, x, y, direction, age, range, side, element, label }) => ({
      id,
      kind,
      x,
      y,
      direction,
      age,
      range,
      side,
      element,
      label,
    })),
    // A warning shows on the tiles in sight even when whoever gives it is not.
    warnings: [
      ...creatures
        .filter(({ intent }) => intent)
        .flatMap(({ intent, facing }) => {
          const tiles = intent?.tiles.filter(isVisible) ?? [];
          return intent && tiles.length > 0
            ? { tiles, direction: facing, since: intent.since, ticksLeft: intent.at - stage.tick }
            : [];
        }),
      ...threatWarnings(stage, isVisible),
      ...hazardWarnings(stage, hero),
    ],
    bout,
    floor: floorOf(stage, hero),
    tombs: world.saga.heroes
      .filter(({ tomb }) => tomb?.zone === zone.id && isKnown(tomb))
      .map(({ tomb }) => ({ x: tomb!.x, y: tomb!.y })),
    goal: throughRooms(stage, hero, goalOf(stage, hero)),
    quests: questsOf(stage, hero),
    lostLetters: lostLetters(stage.content, hero),
    ending: hasEnded ? stage.content.ending?.(hero, world.saga) : undefined,
    quarry: quarryOf(stage, hero),
    map: hero.hasMapOpen ? mapOf(stage, hero) : undefined,
    chance: chance
      ? {
          x: chance.x,
          y: chance.y,
          verb: chance.verb,
          name: chance.name,
          ...(chance.isTalk && { isTalk: true }),
          ...(chance.warning && { warning: chance.warning }),
        }
      : null,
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

function selfOf(stage: Stage, hero: Hero): SelfView {
  const { id, x, y, name, facing, earned, sips, conditions, fate, halo, revision, line } = hero;
  const { purse, bag, worn } = belongingsOf(stage, hero);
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

function actorOf(stage: Stage, viewer: Hero, actor: Actor): ActorView {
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
    side: areFoes(viewer, actor) ? 'wild' : side === 'wild' ? 'folk' : side,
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
    worn: hero && belongingsOf(stage, hero).worn,
    letters: hero?.letters,
    deadFor: hero?.fate && stage.tick - hero.fate.at,
    mark: creature && markOf(stage, viewer, creature),
  };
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
    isSolid: kind.isSolid(prop),
    isOpen: prop.open ?? false,
    lock,
    leadsTo,
    goods: kind.holds === 'items' ? { item: prop.holds!, count: prop.count ?? 1, price: prop.price } : undefined,
    opensOn: kind.id === DOOR ? prop.holds : undefined,
    isSpent: prop.uses === undefined ? undefined : kind.verb(prop, stage) === undefined,
    hue: leadsTo ? stage.content.signposts.get(leadsTo).portal?.hue : undefined,
    isAsleep: leadsTo ? kind.objection?.(stage, viewer, prop) !== undefined : undefined,
  };
}
