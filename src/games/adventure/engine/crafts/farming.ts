import type { Price } from '../../../../core/game.ts';
import type { Point } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import type { Interaction } from '../hero/interactions.ts';
import { give, held, mint, pay, scatter, shed, shortfall } from '../items/ledger.ts';
import type { PropKind } from '../props/prop-kind.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import { isWet } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';

/** What grows in one kind of soil. */
export interface Crop {
  /** The id of the soil. */
  readonly id: string;
  readonly name: string;
  /** One of these is planted, and three come up. */
  readonly seed: string;
  /** What comes up instead if it was watered. */
  readonly fullStack: Price;
  /** What now and then comes up beside that. */
  readonly bonus: string;
}

export const BUCKET = { item: 'bucket', water: 'water', holds: 10 } as const;
export const RIPE = 3;
export const GROWTH_TICKS = seconds(20);
const DRY_YIELD = 3;
const BONUS_CHANCE = 1 / 3;

/** From 0, just planted, to `RIPE`. */
function growthOf(plant: Prop, stage: Stage): number {
  return Math.min(RIPE, Math.floor((stage.tick - (plant.since ?? 0)) / GROWTH_TICKS));
}

/** A plant is `open` once it has been watered. */
export const cropProp: PropKind = {
  id: 'crop',
  name: 'Crop',
  text: 'Ripens in a minute, and gives three of what was planted. Watered, it gives a full stack, and one time in three an essence.',
  holds: 'crops',
  isSolid: () => false,
  growth: growthOf,
  verb: (plant, stage) => (growthOf(plant, stage) === RIPE ? 'Harvest' : plant.open ? undefined : 'Water'),
  objection(stage, hero, plant) {
    if (growthOf(plant, stage) === RIPE || held(hero, BUCKET.water) > 0) return undefined;
    return held(hero, BUCKET.item) > 0
      ? 'Your bucket is empty. Fill it at a well or a shore.'
      : 'You need a bucket of water.';
  },
  use(stage, hero, plant) {
    if (growthOf(plant, stage) < RIPE) {
      pay(stage, hero, [{ item: BUCKET.water, count: 1 }], 'used');
      plant.open = true;
      stage.cue('splash', plant);
      return;
    }
    const { id, seed, fullStack, bonus } = stage.content.crops.get(plant.holds!);
    stage.removeProp(plant);
    noteDeed(hero, 'harvest');
    stage.cue('pick', plant);
    if (plant.open && happens(stage.world.saga.random.loot, BONUS_CHANCE))
      shed(stage, plant, bonus, `crop:${id}`, hero.id);
    scatter(
      stage,
      plant,
      [mint(stage, plant.open ? { ...fullStack } : { item: seed, count: DRY_YIELD }, `crop:${id}`)],
      { owner: hero.id },
    );
  },
};

/** To plant empty soil, or to fill the bucket. */
export function farmingInteraction(stage: Stage, hero: Hero, at: Point): Interaction | undefined {
  const [ground, scenery] = [stage.groundAt(at), stage.sceneryAt(at)];
  const room = held(hero, BUCKET.item) > 0 ? BUCKET.holds - held(hero, BUCKET.water) : 0;
  if (room > 0 && (isWet(ground) || scenery.id === 'well')) {
    const fill = (): void => {
      give(stage, hero, mint(stage, { item: BUCKET.water, count: room }, 'bucket'));
      stage.cue('splash', at);
    };
    return { ...at, verb: 'Fill', name: 'Bucket', perform: fill };
  }
  if (!stage.content.crops.has(ground.id) || scenery.id !== 'none' || stage.propAt(at)) return undefined;
  const crop = stage.content.crops.get(ground.id);
  const price = [{ item: crop.seed, count: 1 }];
  const plant = (): void => {
    pay(stage, hero, price, 'planted');
    stage.addProp({ id: stage.nextId(), kind: cropProp.id, x: at.x, y: at.y, holds: crop.id, since: stage.tick });
    noteDeed(hero, 'plant');
    stage.cue('plant', at);
  };
  return { ...at, verb: 'Plant', name: crop.name, objection: shortfall(stage, hero, price), perform: plant };
}
