import { inBox, type Box, type Point } from '../../../../../core/grid.ts';
import { interrupt } from '../../../engine/hero/attention.ts';
import type { Estate, Seat } from '../../../engine/modes/mode.ts';
import type { Plot } from '../../../engine/modes/plot.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { alter } from '../../../engine/terrain/change.ts';
import { nearestFreeTile } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { CITY, LOTS, boxOf, lotMark } from './layout.ts';
import { PIECES } from './pieces.ts';
import type { City } from './state.ts';

export const BARE_GROUND = 'grass';

export function gateOf({ x, y, width, height }: Box): Point {
  return { x: x + (width >> 1), y: y + height };
}

export function lotOf({ state }: City, { estate }: Seat): number | undefined {
  return estate && state.lots.indexOf(estate);
}

export function carry(stage: Stage, hero: Hero, to: Point): void {
  interrupt(hero);
  stage.place(hero, nearestFreeTile(stage, to));
  stage.cue('blink', hero);
}

/** Makes one tile of a lot what the plot says that it is. */
export function lay(stage: Stage, box: Box, { pieces }: Plot, at: Point): void {
  const here = pieces
    .filter(({ x, y }) => box.x + x === at.x && box.y + y === at.y)
    .map(({ piece }) => PIECES.get(piece));
  const idOn = (layer: string): string | undefined => here.find((piece) => piece.layer === layer)?.is;
  alter(stage, at, 'ground', idOn('ground') ?? BARE_GROUND);
  alter(stage, at, 'scenery', idOn('scenery') ?? 'none');
  const [old, kind] = [stage.propAt(at), idOn('prop')];
  if (old?.kind === kind) return;
  if (old) stage.removeProp(old);
  if (kind)
    stage.addProp({ id: stage.nextId(), kind, ...at, holds: stage.content.scripts.has(kind) ? kind : undefined });
}

function raise(city: City, lot: number, estate: Estate): void {
  const stage = city.world.open(CITY);
  const box = boxOf(stage, lot);
  city.state.lots[lot] = estate;
  // Fruit that was picked in the garden must not grow back in the parlour.
  stage.zone.changes = stage.zone.changes.filter(({ x, y }) => !inBox(box, x, y));
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) lay(stage, box, estate.plot, { x, y });
  }
  Object.assign(
    stage.zone.landmarks.find(({ id }) => id === lotMark(lot))!,
    { name: `${estate.owner}'s plot`, radius: 5 },
  );
  for (const hero of stage.heroes) if (!stage.isPassable(hero, 'wades')) carry(stage, hero, gateOf(box));
}

/** A member's house goes where it stood before, or on the nearest free lot, or in the place of one whose owner is out. */
export function moveIn(city: City, estate: Estate): void {
  const { lots } = city.state;
  const present = new Set(Array.from(city.seats.values(), (seat) => seat.estate));
  const choices = [
    lots.findIndex((other) => other?.owner === estate.owner),
    lots.indexOf(undefined),
    lots.findLastIndex((other) => !present.has(other)),
  ];
  raise(
    city,
    choices.find((lot) => lot >= 0)!,
    estate,
  );
}

/** The houses of those who are out take every second lot, so that there is room near the square for those who are in. */
export function house(city: City, neighbours: readonly Estate[]): void {
  neighbours.slice(0, LOTS / 2).forEach((estate, index) => raise(city, 2 * index + 1, estate));
}

/** Clears the lot of an owner who is out. */
export function evict(city: City, owner: string): void {
  const { lots } = city.state;
  const lot = lots.findIndex((estate) => estate?.owner === owner);
  if (lot < 0 || [...city.seats.values()].some(({ estate }) => estate === lots[lot])) return;
  raise(city, lot, { owner, plot: { pieces: [], chest: [] } });
  lots[lot] = undefined;
  const mark = city.world.open(CITY).zone.landmarks.find(({ id }) => id === lotMark(lot))!;
  Object.assign(mark, { name: undefined, radius: undefined });
}
