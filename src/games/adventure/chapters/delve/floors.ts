// Delve's places: each floor in each theme that it can have. A seed's route offers eleven, and a run takes six.
import { capital } from '../../../../core/words.ts';
import type { FloorPlan, Theme } from '../../engine/dungeon/floor-plan.ts';
import { createFloor } from '../../engine/dungeon/level-factory.ts';
import type { Place } from '../../engine/maps/place.ts';
import { floorOfRooms } from '../dungeons/floor.ts';
import { rareRoomsOn } from './dilemmas/dilemmas.ts';
import { advanceFloor, finishFloor, goalOn } from './floor-life.ts';
import { furnish } from './furnishing.ts';
import { castOn, packSizeOn } from './packs.ts';
import { FLOORS, dangerOn } from './peril.ts';
import { LAST_FLOOR, floorNumber, legOf, placeOf, themesAt } from './route.ts';
import { SECRET_CHEST, rewardsOn, stockOn } from './supplies.ts';

/** A place's plan as a seed's route completes it. */
function planFor(seed: string, plan: FloorPlan): FloorPlan {
  const { id, theme } = plan;
  const [floor, { boss, omen }] = [floorNumber(id), legOf(seed, id)];
  return {
    ...plan,
    boss,
    theme: { ...theme, ...castOn(seed, id) },
    pack: packSizeOn(seed, id),
    rareRooms: rareRoomsOn(seed, id),
    rewards: (random) => rewardsOn(floor, omen, random),
    stock: (random) => stockOn(floor, omen, random),
  };
}

function floorIn(floor: number, theme: Theme): Place {
  const plan: FloorPlan = {
    id: placeOf(floor, theme),
    theme,
    depth: FLOORS[floor - 1]!.depth,
    chests: { treasure: SECRET_CHEST.id, secret: SECRET_CHEST.id },
    boss: '',
    rewards: () => [],
    stock: () => [],
  };
  return {
    ...floorOfRooms(plan),
    name: `${capital(theme.id)} ${floor}/${LAST_FLOOR}`,
    text: `Floor ${floor} of Delve.`,
    partOf: theme.id,
    kit: { level: 2, items: ['iron-weapon', 'lantern'].map((item) => ({ item, count: 1 })) },
    bestMaterial: 'gold',
    topLevel: 20,
    sparesGear: true,
    haunts: () => [],
    danger: ({ difficulty }) => dangerOn(floor, 'rooms', difficulty),
    generate: (seed, content, told = seed) =>
      furnish(createFloor(planFor(told, plan), seed, content), seed, legOf(told, plan.id).omen),
    emergency: goalOn,
    advance: advanceFloor,
    won: finishFloor,
  };
}

export const DELVE_PLACES: readonly Place[] = FLOORS.flatMap((_, above) =>
  themesAt(above + 1).map((theme) => floorIn(above + 1, theme)),
);
