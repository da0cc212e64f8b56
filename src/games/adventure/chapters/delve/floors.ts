// Delve's places: each floor in each theme that it can have. A seed's route picks six.
import type { Point } from '../../../../core/grid.ts';
import { shuffled, stream } from '../../../../core/random.ts';
import { capital } from '../../../../core/words.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import type { FloorPlan, Theme } from '../../engine/dungeon/floor-plan.ts';
import { createFloor } from '../../engine/dungeon/level-factory.ts';
import { REWARD, isInside } from '../../engine/dungeon/rooms.ts';
import type { Place } from '../../engine/maps/place.ts';
import type { RoomKind } from '../../engine/state/room.ts';
import type { Zone } from '../../engine/state/zone.ts';
import { POINTS } from '../dungeons/animals.ts';
import { floorOfRooms } from '../dungeons/floor.ts';
import { advanceFloor, finishFloor, goalOn } from './floor-life.ts';
import { FLOORS, dangerOn } from './peril.ts';
import { RELICS } from '../spelling/relics/relics.ts';
import { LAST_FLOOR, placeOf, routeOf, themesAt } from './route.ts';
import { GIFTS, SECRET_CHEST, rewardsOn, stockOn } from './supplies.ts';

const MOST_CREATURES = 14;
/** From this floor on, every animal lives in every theme. */
const MIXED_FROM = 5;
const EVERY_ANIMAL = Object.entries(POINTS).map(([breed, points]) => ({ breed, points }));

/** Puts a gift in the first room, and relics in the treasure room and the secret one. */
function furnish(zone: Zone, floor: number, seed: string): Zone {
  const random = stream(seed, `${zone.id} gifts`);
  const offer = (kind: RoomKind, items: readonly string[], spots: readonly Point[], instead?: string): void => {
    const room = zone.rooms.find((each) => each.kind === kind)!;
    const [middle, drawn] = [middleOf(room.box), shuffled(random, items)];
    zone.props = zone.props.filter((prop) => prop.kind !== instead || !isInside(room, prop));
    for (const [index, { x, y }] of spots.entries())
      zone.props.push({ id: zone.nextId++, kind: REWARD, holds: drawn[index]!, x: middle.x + x, y: middle.y + y });
  };
  const row = (y: number, ...columns: number[]): Point[] => columns.map((x) => ({ x, y }));
  offer('start', GIFTS[floor - 1]!, row(2, -2, 0, 2), 'halo');
  offer('treasure', RELICS.ids, [...row(0, 0), ...row(-1, -2, 2)], 'chest');
  offer('secret', RELICS.ids, row(0, -2, 2));
  return zone;
}

function floorIn(floor: number, theme: Theme): Place {
  const { depth, budget } = FLOORS[floor - 1]!;
  const plan: FloorPlan = {
    id: placeOf(floor, theme),
    theme: floor < MIXED_FROM ? theme : { ...theme, animals: EVERY_ANIMAL },
    pack: { budget, most: MOST_CREATURES },
    depth,
    // The route names the boss, and where the stairs lead.
    boss: '',
    chests: { treasure: SECRET_CHEST.id, secret: SECRET_CHEST.id },
    rewards: (random) => rewardsOn(floor, random),
    stock: (random) => stockOn(floor, random),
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
    generate: (seed, content) =>
      furnish(createFloor({ ...plan, boss: routeOf(seed)[floor - 1]!.boss }, seed, content), floor, seed),
    emergency: goalOn,
    advance: advanceFloor,
    won: finishFloor,
  };
}

export const DELVE_PLACES: readonly Place[] = FLOORS.flatMap((_, above) =>
  themesAt(above + 1).map((theme) => floorIn(above + 1, theme)),
);
