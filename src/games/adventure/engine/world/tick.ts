import { advanceBouts } from '../bosses/bout.ts';
import { afflict, endure, suffers } from '../combat/conditions.ts';
import { advanceEffects } from '../combat/effects.ts';
import { watchWater } from '../crafts/fishing.ts';
import { gaitOf, hooksOf } from '../creatures/actions.ts';
import { repopulate } from '../creatures/life.ts';
import { think } from '../creatures/mind.ts';
import { drift, visitTomb } from '../hero/death.ts';
import { carry } from '../hero/drifting.ts';
import { obeyBuffered } from '../hero/orders.ts';
import { look } from '../hero/senses.ts';
import { regenerate } from '../hero/vitals.ts';
import { slide } from '../hero/walking.ts';
import { collectNearby } from '../items/collect.ts';
import { reclaimAfterFight } from '../items/theft.ts';
import { advanceQuests } from '../quests/progress.ts';
import type { Hero } from '../state/actor.ts';
import { revertTerrain } from '../terrain/change.ts';
import { weather } from '../weather/weathering.ts';
import type { World } from './world.ts';

/** `heroes` are those who get a turn, if not all do. */
export function tick(world: World, heroes?: readonly Hero[]): void {
  const { saga } = world;
  saga.tick++;
  if (world.stages.some(({ declared }) => declared.sky === 'turning')) saga.clock++;

  for (const hero of heroes ?? saga.heroes) live(world, hero);
  world.shelveEmptyZones();
  for (const stage of world.stages) {
    for (const creature of stage.awake) if (creature.health > 0) think(stage, creature);
    advanceEffects(stage);
    advanceBouts(stage);
    weather(stage);
    stage.declared.advance?.(stage);
    repopulate(stage);
    revertTerrain(stage);
  }
  for (const hero of heroes ?? saga.heroes) settle(world, hero);
}

function live(world: World, hero: Hero): void {
  const stage = world.stageOf(hero);
  endure(stage, hero);
  reclaimAfterFight(stage, hero);
  if (hero.fate) {
    drift(stage, hero);
    return;
  }
  regenerate(stage, hero);
  if (stage.groundAt(hero).isMolten && !suffers(hero, 'burning') && gaitOf(stage, hero) !== 'phases')
    afflict(stage, hero, 'burning');
  for (const hooks of hooksOf(stage, hero)) {
    hooks.stood?.(hero, stage);
    hooks.ticked?.(hero, stage);
  }
  watchWater(stage, hero);
  slide(stage, hero);
  carry(stage, hero);
  collectNearby(stage, hero);
  visitTomb(stage, hero);
  // Last, because it may take the hero to another stage.
  obeyBuffered(stage, hero);
}

/** Ends every tick and command, so that a save made at any moment has nothing left to catch up on. */
export function settle(world: World, hero: Hero): void {
  const stage = world.stageOf(hero);
  advanceQuests(stage, hero);
  look(stage, hero);
}
