import { toward, type Point } from '../../../../core/grid.ts';
import { strike } from '../combat/damage.ts';
import type { Cue } from '../events.ts';
import type { Interaction } from '../hero/interactions.ts';
import { statsOf } from '../hero/stats.ts';
import { held, scatter } from '../items/ledger.ts';
import { rollLoot, type Roll } from '../items/loot.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import { alter } from '../terrain/change.ts';
import type { Stage } from '../world/stage.ts';

/** What comes of working one kind of scenery. */
export interface Harvest {
  /** The id of the scenery. */
  readonly id: string;
  readonly verb: string;
  readonly cue: Cue;
  /** Without its tool, the scenery is only a wall. */
  readonly tool?: string;
  readonly ticks: number;
  readonly gives: readonly Roll[];
  /** The scenery that is left, and the ticks after which it is back, if ever. */
  readonly leaves: string;
  readonly regrows?: number;
  /** The damage that it does to the gatherer. */
  readonly stings?: number;
}

function harvestOf(stage: Stage, at: Point): Harvest | undefined {
  const { harvests } = stage.content;
  const { id } = stage.sceneryAt(at);
  return harvests.has(id) ? harvests.get(id) : undefined;
}

function harvestAt(stage: Stage, hero: Hero, at: Point): Harvest | undefined {
  const harvest = harvestOf(stage, at);
  // Nobody fells the town's trees.
  return harvest?.tool && (held(hero, harvest.tool) === 0 || stage.isHaven(at)) ? undefined : harvest;
}

/** What a hero is told who faces something that they lack the tool to work. */
export function toolNeededAt(stage: Stage, hero: Hero, at: Point): string | undefined {
  const tool = harvestOf(stage, at)?.tool;
  return tool && held(hero, tool) === 0 ? `You have no ${stage.content.items.get(tool).name} for that.` : undefined;
}

/** 2 for a hero with a superior version of the tool, and otherwise 1. */
function skillAt({ content }: Stage, { purse }: Hero, { tool }: Harvest): number {
  return tool && Object.keys(purse).some((item) => content.items.get(item).improves === tool) ? 2 : 1;
}

function gather(stage: Stage, hero: Hero, { x, y }: Point, harvest: Harvest): void {
  const { name } = stage.sceneryAt({ x, y });
  alter(stage, { x, y }, 'scenery', harvest.leaves, harvest.regrows);
  if (harvest.tool && stage.groundAt({ x, y }).id === 'woods') alter(stage, { x, y }, 'ground', 'grass');
  stage.cue(harvest.cue, { x, y });
  noteDeed(hero, `gather:${harvest.id}`);
  const times = harvest.tool ? skillAt(stage, hero, harvest) + statsOf(stage.content, hero).bounty : 1;
  const from = stage.sceneryAt({ x, y }).solid ? hero : { x, y };
  scatter(stage, from, rollLoot(stage, harvest.gives, hero, `harvest:${harvest.id}`, times), { owner: hero.id });
  if (harvest.stings) strike(stage, hero, { kind: 'hazard', cause: `a ${name.toLowerCase()}`, attack: harvest.stings });
}

/** To chop, mine or pick what stands on a neighbouring tile. */
export function harvestInteraction(stage: Stage, hero: Hero, at: Point): Interaction | undefined {
  const harvest = harvestAt(stage, hero, at);
  if (!harvest || !stage.sceneryAt(at).solid || stage.actorAt(at)) return undefined;
  const perform = (): void => {
    stage.emit({ type: 'swung', actor: hero.id, direction: toward(hero, at), tiles: harvest.tool ? [at] : [] });
    gather(stage, hero, at, harvest);
  };
  return {
    ...at,
    verb: harvest.verb,
    name: stage.sceneryAt(at).name,
    ticks: harvest.ticks / skillAt(stage, hero, harvest),
    perform,
  };
}

/** What grows low is picked in passing, outside the town's flower beds. */
export function harvestUnderfoot(stage: Stage, hero: Hero): void {
  const harvest = harvestAt(stage, hero, hero);
  if (harvest && !stage.sceneryAt(hero).solid && !stage.isHaven(hero)) gather(stage, hero, hero, harvest);
}
