// Holds a hero, as equipped at some moment of a game, against the foes that were just met.
import { Catalog } from '../../src/core/catalog.ts';
import { DIRECTIONS, ahead } from '../../src/core/grid.ts';
import { seconds } from '../../src/core/time.ts';
import { damageFrom } from '../../src/games/adventure/engine/combat/damage.ts';
import { harmOf, toughnessOf } from '../../src/games/adventure/engine/combat/danger.ts';
import { attack } from '../../src/games/adventure/engine/combat/weapons.ts';
import { derived } from '../../src/games/adventure/engine/content/content.ts';
import { isReady } from '../../src/games/adventure/engine/creatures/actions.ts';
import { hatch } from '../../src/games/adventure/engine/creatures/life.ts';
import { statsOf } from '../../src/games/adventure/engine/hero/stats.ts';
import { refill } from '../../src/games/adventure/engine/hero/vitals.ts';
import type { Creature, Hero } from '../../src/games/adventure/engine/state/actor.ts';
import { Stage } from '../../src/games/adventure/engine/world/stage.ts';
import { tick } from '../../src/games/adventure/engine/world/tick.ts';
import { World } from '../../src/games/adventure/engine/world/world.ts';

const STANDING_TICKS = seconds(20);

export function isOrdinaryFoe(stage: Stage, { side, elite, breed }: Creature): boolean {
  const { boss, damage, experience } = stage.content.breeds.get(breed);
  return side === 'wild' && !elite && !boss && damage > 0 && experience > 0;
}

const withoutHazards = derived((content) => ({
  ...content,
  places: new Catalog(
    'place',
    content.places.all.map((place) => ({ ...place, advance: undefined })),
  ),
}));

/** A copy of a hero, with no pet or charm, alone in a copy of their zone, which has no hazards of its own. */
function alone(original: World): { world: World; stage: Stage; hero: Hero } {
  const world = new World(withoutHazards(original.content), structuredClone(original.saga));
  const hero = world.hero()!;
  const zone = structuredClone(original.stageOf(original.hero()!).zone);
  const stage = world.mount({ ...zone, creatures: [], effects: [], bouts: [], rooms: [] });
  stage.add(hero);
  delete hero.worn.passive;
  hero.revision++;
  return { world, stage, hero };
}

const MOST_BLOWS = 12;

/** All the damage that has been done to a foe that stands and takes it, by the time that each next blow is due. */
function damageByBlow(original: World): number[] | undefined {
  const { world, stage, hero } = alone(original);
  const direction = DIRECTIONS.find((way) => stage.isFree(ahead(hero, way), 'walks'));
  if (!direction || hero.fate) return undefined;
  const spot = ahead(hero, direction);
  const post = { ...hatch(world.content.breeds.get('eye'), stage.nextId(), spot), mood: 'angry' as const };
  stage.add(post);
  hero.conditions = [];
  let damage = 0;
  world.emit = (event) => {
    if (event.type !== 'hit' || event.actor !== post.id) return;
    damage += event.damage;
    post.health = 1e9;
  };
  return Array.from({ length: MOST_BLOWS }, () => {
    Object.assign(post, { readyAt: 1e12, isSliding: undefined });
    stage.place(post, spot);
    refill(stage, hero);
    attack(stage, hero, direction);
    do tick(world);
    while (!isReady(stage, hero));
    return damage;
  });
}

const trials = new Map<string, number[] | undefined>();

/** With the weapon and what the bound letters and words add to it, but no spell, active or passive. */
export function blowsToSlay(stage: Stage, hero: Hero, foe: Creature): number {
  const { content, world } = stage;
  const build = [
    world.saga.seed,
    hero.class,
    hero.worn.weapon?.item,
    statsOf(content, hero).attack,
    hero.letters,
  ].join();
  const damages = trials.get(build) ?? damageByBlow(world);
  trials.set(build, damages);
  const health = content.breeds.get(foe.breed).health * toughnessOf(stage, foe, hero);
  const blows = 1 + (damages?.findIndex((damage) => damage >= health) ?? -1);
  return blows || Math.ceil(health / statsOf(content, hero).attack);
}

export function blowsToFall(stage: Stage, hero: Hero, foe: Creature): number {
  const { maxHealth, armor } = statsOf(stage.content, hero);
  const blow = harmOf(stage, hero, {
    kind: 'melee',
    attacker: foe,
    attack: stage.content.breeds.get(foe.breed).damage,
  });
  return maxHealth / damageFrom(blow, armor);
}

/** The health bars that a copy of the hero loses, alone and idle among three of some foes. Nothing, if there is no room for them. */
export function lossFromStanding(original: World, foes: readonly Creature[]): number | undefined {
  if (original.hero()!.fate) return undefined;
  const { world, stage, hero } = alone(original);
  const walkers = foes.filter(({ breed }) => world.content.breeds.get(breed).gait === 'walks');
  const spots = DIRECTIONS.map((direction) => ahead(hero, direction)).filter((at) => stage.isFree(at, 'walks'));
  if (spots.length < 3 || walkers.length < 3 || stage.isHaven(hero)) return undefined;
  for (const [index, at] of spots.slice(0, 3).entries()) {
    const { breed } = walkers[Math.floor((index * walkers.length) / 3)]!;
    stage.add(hatch(world.content.breeds.get(breed), stage.nextId(), at));
  }
  let lost = 0;
  world.emit = (event) => (lost += event.type === 'hit' && event.actor === hero.id ? event.damage : 0);
  for (let ticks = 0; ticks < STANDING_TICKS; ticks++) {
    refill(stage, hero);
    tick(world);
    // It has fallen, or fallen through the floor.
    if (hero.fate ?? hero.zone !== stage.zone.id) return undefined;
  }
  return lost / statsOf(world.content, hero).maxHealth;
}
