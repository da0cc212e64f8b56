import { OK, refuse, type Result } from '../../../../../core/game.ts';
import { grown, inBox, samePoint, type Box, type Point } from '../../../../../core/grid.ts';
import { COIN } from '../../../engine/items/item.ts';
import { give, mint, pay, shortfall } from '../../../engine/items/ledger.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import type { Plot } from '../../../engine/modes/plot.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { boxOf } from './layout.ts';
import { lay, lotOf } from './lots.ts';
import { PIECES, type Piece } from './pieces.ts';
import type { City } from './state.ts';

/** How far from its edge a hero may stand to work on a plot. */
export const BUILDING_REACH = 3;

interface Site {
  readonly stage: Stage;
  readonly box: Box;
  readonly plot: Plot;
  /** The tile, from the plot's top left. */
  readonly spot: Point;
}

function siteAt(city: City, seat: Seat, { x, y }: Point): Site | string {
  const lot = lotOf(city, seat);
  if (lot === undefined) return 'Guests have no plot. Register, and you keep your Scout.';
  const stage = city.world.stageOf(seat.hero);
  const box = boxOf(stage, lot);
  if (!inBox(box, x, y)) return 'That is not on your plot.';
  if (!inBox(grown(box, BUILDING_REACH), seat.hero.x, seat.hero.y)) return 'You are too far from your plot.';
  return { stage, box, plot: seat.estate!.plot, spot: { x: x - box.x, y: y - box.y } };
}

const isFloor = ({ layer }: Piece): boolean => layer === 'ground';

function builtAt({ plot, spot }: Site, asFloor: boolean): Plot['pieces'][number] | undefined {
  return plot.pieces.find((built) => samePoint(built, spot) && isFloor(PIECES.get(built.piece)) === asFloor);
}

function whyNotRemove({ plot }: Site, piece?: Piece): string | undefined {
  return piece?.group === 'chest' && plot.chest.length > 0 ? 'Empty the chest first.' : undefined;
}

function remove({ stage, plot }: Site, { hero }: Seat, built: Plot['pieces'][number]): void {
  plot.pieces.splice(plot.pieces.indexOf(built), 1);
  give(stage, hero, mint(stage, { item: COIN, count: PIECES.get(built.piece).price }, 'building'));
}

/** A new piece takes the place of an old one, whose price counts towards it. */
export function build(city: City, seat: Seat, id: string, at: Point): Result {
  const site = siteAt(city, seat, at);
  if (typeof site === 'string') return refuse(site);
  if (!PIECES.has(id)) return refuse('There is no such piece.');
  const { stage, box, plot, spot } = site;
  const piece = PIECES.get(id);
  const built = builtAt(site, isFloor(piece));
  const old = built && PIECES.get(built.piece);
  if (old === piece) return refuse('That is there already.');
  if (piece.group === 'chest' && plot.pieces.some((other) => other.piece === id))
    return refuse('A house has one chest.');
  if (!isFloor(piece) && stage.actorAt(at)) return refuse('Someone is standing there.');
  if (!isFloor(piece) && stage.drops.within(at, 0).length > 0) return refuse('Something is lying there.');
  const objection =
    whyNotRemove(site, old) ?? shortfall(stage, seat.hero, [{ item: COIN, count: piece.price - (old?.price ?? 0) }]);
  if (objection) return refuse(objection);

  if (built) remove(site, seat, built);
  pay(stage, seat.hero, [{ item: COIN, count: piece.price }], 'building');
  plot.pieces.push({ piece: id, ...spot });
  lay(stage, box, plot, at);
  stage.cue('craft', at);
  noteDeed(seat.hero, `build:${piece.group}`);
  return OK;
}

export function demolish(city: City, seat: Seat, at: Point): Result {
  const site = siteAt(city, seat, at);
  if (typeof site === 'string') return refuse(site);
  const built = builtAt(site, false) ?? builtAt(site, true);
  if (!built) return refuse('Nothing is built there.');
  const objection = whyNotRemove(site, PIECES.get(built.piece));
  if (objection) return refuse(objection);
  remove(site, seat, built);
  lay(site.stage, site.box, site.plot, at);
  site.stage.cue('smash', at);
  return OK;
}
