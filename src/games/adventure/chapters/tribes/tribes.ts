import { ahead } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { cure } from '../../engine/combat/conditions.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { missing, restore } from '../../engine/hero/vitals.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { alter } from '../../engine/terrain/change.ts';
import { ignite } from '../../engine/terrain/fire.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import type { Tribe, Utility } from '../../engine/tribes/tribe.ts';
import { isRainedOn } from '../../engine/weather/climate.ts';

const FLOE_TILES = 4;
const FLOE_TICKS = seconds(20);
const HEALING_SHARE = 0.25;

const burn: Utility = {
  verb: 'Burn',
  mana: 1,
  lesson: 'Face a tree and interact to burn it. Then step back.',
  isEager: true,
  interactionAt(stage, _hero, at) {
    const { id, name, burns } = stage.sceneryAt(at);
    const { harvests } = stage.content;
    const bearsFruit = harvests.has(id) && !harvests.get(id).tool;
    const objection = isRainedOn(stage, at) ? 'Nothing burns in the rain.' : undefined;
    return burns && !bearsFruit && !stage.isHaven(at)
      ? { name, objection, perform: () => ignite(stage, at) }
      : undefined;
  },
};

const freeze: Utility = {
  verb: 'Freeze',
  mana: 1,
  lesson: 'Face water and interact to freeze a bridge.',
  interactionAt(stage, hero, at) {
    const isLiquid = (tile: typeof at): boolean =>
      isWet(stage.groundAt(tile)) && !stage.sceneryAt(tile).solid && !stage.actorAt(tile) && !stage.propAt(tile);
    const perform = (): void => {
      const lane = Array.from({ length: FLOE_TILES }, (_, steps) => ahead(at, hero.facing, steps));
      for (const tile of lane.filter(isLiquid)) alter(stage, tile, 'ground', 'ice', FLOE_TICKS);
      stage.cue('freeze', at);
    };
    return isLiquid(at) ? { name: stage.groundAt(at).name, perform } : undefined;
  },
};

const heal: Utility = {
  verb: 'Heal',
  mana: 4,
  lesson: 'When you are hurt, interact with nothing ahead to heal.',
  interactionAt(stage, hero) {
    const points = HEALING_SHARE * statsOf(stage.content, hero).maxHealth;
    const perform = (): void => {
      cure(stage, hero, 'burning');
      restore(stage, hero, 'health', points);
      stage.cue('heal', hero);
    };
    return missing(stage, hero, 'health') >= points * HUNDRED ? { name: 'Yourself', perform } : undefined;
  },
};

export const FIRE: Tribe = {
  id: 'fire',
  name: 'Fire tribe',
  text: 'Red hair, 10 more health, the Magma pickaxe, and a touch that burns trees.',
  realm: 'desert',
  dungeon: 'volcano',
  stats: { maxHealth: 10 },
  tools: ['pickaxe', 'magma-pickaxe'],
  utility: burn,
};

export const WATER: Tribe = {
  id: 'water',
  name: 'Water tribe',
  text: 'Blue hair, 10 more mana, the Ice skiff, and a touch that freezes water.',
  realm: 'ocean',
  dungeon: 'glacier',
  stats: { maxMana: 10 },
  tools: ['boat', 'ice-skiff'],
  utility: freeze,
};

export const EARTH: Tribe = {
  id: 'earth',
  name: 'Earth tribe',
  text: 'Green hair, 4 more slots in the bag, the Jade axe, and a touch that heals.',
  realm: 'jungle',
  dungeon: 'cave',
  stats: { slots: 4 },
  tools: ['axe', 'jade-axe'],
  utility: heal,
};

export const TRIBES: readonly Tribe[] = [FIRE, WATER, EARTH];
