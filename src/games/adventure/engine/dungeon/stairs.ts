import { DIRECTIONS, ahead, stepsBetween, type Point } from '../../../../core/grid.ts';
import { flood } from '../../../../core/path.ts';
import { middleOf, tilesIn } from '../bosses/arena.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Bout } from '../state/bout.ts';
import type { Prop } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { wayOn } from './factories.ts';
import { raise } from './room-life.ts';
import { isInside, roomAt, thresholdOf } from './rooms.ts';

type Way = Pick<Prop, 'kind' | 'holds'>;

/** After a floor's boss: those who beat it have cleared the floor, and the first time the way on appears. */
export function openWayOn(stage: Stage, bout: Bout): void {
  const way = wayOn(stage.declared.floor!);
  openWaysOn(stage, bout, way ? [way] : []);
}

export function openWaysOn(stage: Stage, bout: Bout, ways: readonly Way[]): void {
  const room = roomAt(stage.zone, bout.box)!;
  for (const hero of stage.heroes) if (bout.party.includes(hero.id)) noteDeed(hero, `clear:${stage.zone.id}`);
  if (room.isCompleted) return;
  room.isCompleted = true;
  for (const [index, way] of ways.entries())
    raiseNear(stage, bout, way, ahead(middleOf(bout.box), 'east', 2 * (2 * index + 1 - ways.length)));
}

function raiseNear(stage: Stage, bout: Bout, way: Way, wanted: Point): void {
  const room = roomAt(stage.zone, bout.box)!;
  const isOpen = (at: Point): boolean => isInside(room, at) && stage.isPassable(at, 'walks');
  const reached = flood(stage.zone, thresholdOf(room.box, room.doors[0]!.side), (x, y) => isOpen({ x, y }));
  // As near that spot as it can stand in nobody's way.
  const cost = (at: Point): number =>
    stepsBetween(at, wanted) +
    20 * DIRECTIONS.filter((side) => !isOpen(ahead(at, side))).length +
    10 * Number(stage.heroes.some((hero) => stepsBetween(hero, at) <= 2)) +
    10 * Number(stage.groundAt(at).slippery === true);
  const spots = tilesIn(bout.box).filter((at) => reached[stage.tileOf(at)] === 1 && !stage.propAt(at));
  raise(stage, way, spots.sort((a, b) => cost(a) - cost(b))[0]!);
}
