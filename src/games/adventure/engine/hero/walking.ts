import { ahead, type Direction, type Point } from '../../../../core/grid.ts';
import { afflict, cure } from '../combat/conditions.ts';
import { harvestUnderfoot } from '../crafts/gathering.ts';
import { canEnter, gaitOf, hooksOf, isReady, step } from '../creatures/actions.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Creature, Hero } from '../state/actor.ts';
import { STEP_TICKS, isWet } from '../terrain/footing.ts';
import { nearestFreeTile, regionAt } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { interrupt } from './attention.ts';

/** One step of a hero onto a tile that can be entered, and all that follows from it. */
export function stride(stage: Stage, hero: Hero, direction: Direction): void {
  const from = { x: hero.x, y: hero.y };
  step(stage, hero, direction, STEP_TICKS);
  tread(stage, hero, from);
}

/** All that follows from a hero's coming onto a tile. */
export function tread(stage: Stage, hero: Hero, from: Point): void {
  interrupt(hero);
  const ground = stage.groundAt(hero);
  hero.isSliding = ground.slippery;
  stage.cue(isWet(ground) || isWet(stage.groundAt(from)) ? 'splash' : 'step', hero);
  if (isWet(ground)) cure(stage, hero, 'burning');
  else if (stage.groundAt(from).footing === 'water' && gaitOf(stage, hero) === 'wades')
    afflict(stage, hero, 'dripping');

  noteDeed(hero, 'step');
  const region = regionAt(stage, hero);
  if (region) noteDeed(hero, `visit:${region.id}`);
  harvestUnderfoot(stage, hero);
  stage.declared.stepped?.(stage, hero);
  const prop = stage.propAt(hero);
  if (prop) stage.content.props.get(prop.kind).onEnter?.(stage, hero, prop);
  for (const hooks of hooksOf(stage, hero)) hooks.stepped?.(hero, stage, from);
}

/** A pet is never in the way: it takes the tile that its hero leaves, or the nearest that bears it. */
export function changePlaces(stage: Stage, hero: Hero, pet: Creature, direction: Direction): void {
  const from = { x: hero.x, y: hero.y };
  stage.vacate(pet);
  step(stage, hero, direction, STEP_TICKS);
  stage.place(pet, nearestFreeTile(stage, from, 'wades'));
  stage.occupy(pet);
  tread(stage, hero, from);
}

/** On ice a hero goes on until something is in the way, or the ice ends. */
export function slide(stage: Stage, hero: Hero): void {
  if (!hero.isSliding || !isReady(stage, hero)) return;
  const next = ahead(hero, hero.facing);
  const pet = stage.actorAt(next);
  if (!stage.groundAt(hero).slippery) hero.isSliding = undefined;
  else if (pet?.role === 'creature' && pet.id === hero.pet) changePlaces(stage, hero, pet, hero.facing);
  else if (canEnter(stage, hero, next)) stride(stage, hero, hero.facing);
  else hero.isSliding = undefined;
}
