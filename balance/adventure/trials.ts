// Holds a hero, as equipped at some moment of a game, against the foes that were just met.
import { DIRECTIONS, ahead } from '../../src/core/grid.ts';
import { seconds } from '../../src/core/time.ts';
import type { Blow } from '../../src/games/adventure/engine/combat/blow.ts';
import { damageFrom } from '../../src/games/adventure/engine/combat/damage.ts';
import { harmOf, toughnessOf } from '../../src/games/adventure/engine/combat/danger.ts';
import { fullHealth, hatch } from '../../src/games/adventure/engine/creatures/life.ts';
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

/** With the weapon alone, whose metal may add to the first blow. */
export function blowsToSlay(stage: Stage, hero: Hero, foe: Creature): number {
  const { content } = stage;
  const breed = content.breeds.get(foe.breed);
  const { attack } = statsOf(content, hero);
  const first: Blow = { kind: 'melee', attacker: hero, cause: '', attack };
  const target = { ...foe, health: fullHealth(breed, false) };
  if (hero.worn.weapon) content.items.get(hero.worn.weapon.item).hooks?.aiming?.(hero, { stage, blow: first, target });
  return 1 + Math.max(0, Math.ceil((breed.health * toughnessOf(stage, foe, hero) - first.attack) / attack));
}

export function blowsToFall(stage: Stage, hero: Hero, foe: Creature): number {
  const { maxHealth, armor } = statsOf(stage.content, hero);
  const attack = harmOf(stage, hero, {
    kind: 'melee',
    attacker: foe,
    attack: stage.content.breeds.get(foe.breed).damage,
  });
  return maxHealth / damageFrom(attack, armor);
}

/** The health bars that a copy of the hero loses, alone and idle among three of some foes. Nothing, if there is no room for them. */
export function lossFromStanding(original: World, foes: readonly Creature[]): number | undefined {
  const world = new World(original.content, structuredClone(original.saga));
  const hero = world.hero()!;
  const zone = structuredClone(original.stageOf(original.hero()!).zone);
  const stage = world.mount({ ...zone, creatures: [], effects: [], bouts: [], rooms: [] });
  if (original.hero()!.fate) return undefined;
  stage.add(hero);
  delete hero.worn.passive;
  hero.revision++;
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
    if (hero.fate ?? hero.zone !== zone.id) return undefined;
  }
  return lost / statsOf(world.content, hero).maxHealth;
}
