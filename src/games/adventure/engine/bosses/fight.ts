// What a boss's rules can do to its arena. All of it is undone when the bout ends.
import { inBox, samePoint, stepsBetween, type Point } from '../../../../core/grid.ts';
import { hatch } from '../creatures/life.ts';
import type { Actor, Creature, Hero } from '../state/actor.ts';
import type { Bout } from '../state/bout.ts';
import type { Prop } from '../state/zone.ts';
import { alter, lastingAt } from '../terrain/change.ts';
import { nearestTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { tilesIn } from './arena.ts';
import type { Fight } from './boss.ts';

export function fightOf(stage: Stage, bout: Bout): Fight {
  return {
    stage,
    bout,
    boss: stage.content.bosses.get(bout.boss),
    heroes: stage.heroes.filter((hero) => !hero.fate && inBox(bout.box, hero.x, hero.y)),
    random: stage.world.saga.random.minds,
  };
}

/** The fight under way at a point, for the hooks of a boss's creatures and props. */
export function fightAt(stage: Stage, { x, y }: Point): Fight | undefined {
  const bout = stage.zone.bouts.find(({ state, box }) => state === 'fighting' && inBox(box, x, y));
  return bout && fightOf(stage, bout);
}

/** The heroes as a boss sees them, for aiming only: one who is hidden seems to be where they vanished. */
export function preyOf({ heroes }: Fight): Readonly<Hero>[] {
  return heroes.map((hero) => (hero.seenAt ? { ...hero, ...hero.seenAt } : hero));
}

export function nearestHero(fight: Fight, from: Point): Readonly<Hero> {
  return preyOf(fight).reduce((best, hero) => (stepsBetween(hero, from) < stepsBetween(best, from) ? hero : best));
}

export function enterPhase({ stage, bout, boss, heroes }: Fight, phase: number): void {
  bout.phase = phase;
  bout.phaseSince = stage.tick;
  bout.caption = boss.phases[Math.min(phase, boss.phases.length - 1)]!;
  for (const hero of heroes) stage.cue(phase === 0 ? 'bout' : 'phase', hero);
}

/** A tile of the arena that can be stepped onto. */
export function isClear({ stage, bout }: Fight, at: Point): boolean {
  return inBox(bout.box, at.x, at.y) && stage.isFree(at, 'walks');
}

/** The tiles of the arena that suit, less those that nobody can stand on. */
export function floorWhere({ stage, bout }: Fight, suits: (at: Point) => boolean): Point[] {
  return tilesIn(bout.box).filter((at) => suits(at) && stage.isPassable(at, 'wades'));
}

export function freeTileNear(fight: Fight, from: Point): Point {
  return nearestTile(fight.stage, from, (at) => isClear(fight, at));
}

/** Brings a creature on, at the nearest free tile. */
export function summon(fight: Fight, breed: string, near: Point): Creature {
  const { stage, bout } = fight;
  const creature = hatch(stage.content.breeds.get(breed), stage.nextId(), freeTileNear(fight, near));
  creature.mood = 'angry';
  bout.cast = [...bout.cast.filter((id) => stage.actor(id) ?? isProp(stage, id)), creature.id];
  stage.add(creature);
  return creature;
}

function isProp(stage: Stage, id: number): boolean {
  return stage.zone.props.some((prop) => prop.id === id);
}

/** The summoned creatures that still live, of one breed or of any, oldest first. */
export function summoned({ stage, bout }: Fight, breed?: string): Creature[] {
  return bout.cast
    .map((id) => stage.actor(id))
    .filter((actor): actor is Creature => actor?.role === 'creature' && actor.breed === (breed ?? actor.breed));
}

/** Sets a prop down in place of any other. Whoever is in its way steps aside. */
export function furnish(fight: Fight, plan: Omit<Prop, 'id' | 'x' | 'y'>, { x, y }: Point): Prop {
  const { stage, bout } = fight;
  const old = stage.propAt({ x, y });
  if (old) stage.removeProp(old);
  const prop = stage.addProp({ id: stage.nextId(), ...plan, x, y });
  bout.cast = [...bout.cast.filter((id) => id !== old?.id), prop.id];
  makeWay(fight, prop);
  return prop;
}

/** The props that were furnished and still stand, of one kind or of any, oldest first. */
export function furnished({ stage, bout }: Fight, kind?: string): Prop[] {
  return stage.zone.props
    .filter((prop) => prop.kind === (kind ?? prop.kind) && bout.cast.includes(prop.id))
    .sort((a, b) => a.id - b.id);
}

/** Changes terrain until the bout ends. Whoever is in its way steps aside. */
export function reshape(fight: Fight, { x, y }: Point, layer: 'ground' | 'scenery', id: string): void {
  const { stage, bout } = fight;
  const was = (layer === 'ground' ? stage.groundAt({ x, y }) : stage.sceneryAt({ x, y })).id;
  if (was === id) return;
  if (!bout.scars.some((scar) => scar.layer === layer && samePoint(scar, { x, y })))
    bout.scars.push({ x, y, layer, was: lastingAt(stage, layer, { x, y }) });
  alter(stage, { x, y }, layer, id);
  makeWay(fight, { x, y });
}

/** Puts the terrain back as it was before the bout. */
export function mend(fight: Fight): void {
  const scars = fight.bout.scars.splice(0);
  for (const scar of scars) alter(fight.stage, scar, scar.layer, scar.was);
  for (const scar of scars) makeWay(fight, scar);
}

/** Nobody and nothing is left inside what has become solid. */
function makeWay(fight: Fight, at: Point): void {
  const { stage } = fight;
  if (stage.isPassable(at, 'wades')) return;
  const actor: Actor | undefined = stage.actorAt(at);
  if (actor) stage.place(actor, freeTileNear(fight, at));
  for (const drop of stage.drops.within(at, 0)) {
    stage.removeDrop(drop);
    stage.addDrop({ ...drop, ...freeTileNear(fight, at) });
  }
}
