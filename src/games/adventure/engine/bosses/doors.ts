// The furniture that every arena has: bars in its doorways, and a bell for a rematch.
import { inBox } from '../../../../core/grid.ts';
import { nearestTile } from '../world/nearby.ts';
import { middleOf, rimOf } from './arena.ts';
import type { Fight } from './boss.ts';
import { freeTileNear, furnish } from './fight.ts';

export const BARS = 'bars';
export const BELL = 'rematch-bell';
/** A doorway that someone stood in is tried again this often. */
const RETRY_TICKS = 10;

export function shutDoors(fight: Fight): void {
  const { stage, bout } = fight;
  if (bout.setting !== 'walled' || (stage.tick - bout.since) % RETRY_TICKS !== 0) return;
  for (const at of rimOf(stage.zone, bout.box)) {
    if (!stage.isFree(at, 'wades') || stage.propAt(at)) continue;
    furnish(fight, { kind: BARS }, at);
    stage.cue('clang', at);
  }
}

/** Near the top left corner, where it is in nobody's way. */
export function hangBell({ stage, bout }: Fight): void {
  const { box } = bout;
  const wanted = { x: Math.min(box.x + 2, middleOf(box).x), y: Math.min(box.y + 1, middleOf(box).y) };
  const at = nearestTile(
    stage,
    wanted,
    (tile) => stage.isFree(tile, 'walks') && !stage.propAt(tile) && stage.drops.within(tile, 0).length === 0,
  );
  stage.addProp({ id: stage.nextId(), kind: BELL, holds: BELL, ...at });
}

/** What the win brought, such as stairs, is put aside, so that the boss has the arena as it was. */
export function clearForRematch({ stage, bout }: Fight): void {
  const aside = stage.zone.props.filter(
    ({ id, kind, x, y }) => id > bout.id && inBox(bout.box, x, y) && (bout.setting === 'walled' || kind === BELL),
  );
  for (const prop of aside) stage.removeProp(prop);
  stage.zone.aside.push(...aside);
}

export function putBack(fight: Fight): void {
  const { stage, bout } = fight;
  const props = stage.zone.aside.filter(({ x, y }) => inBox(bout.box, x, y));
  stage.zone.aside = stage.zone.aside.filter((prop) => !props.includes(prop));
  for (const prop of props) {
    const other = stage.propAt(prop);
    if (other) stage.removeProp(other);
    stage.addProp(prop);
  }
  for (const actor of props.flatMap((prop) => (stage.hasSolidProp(prop) ? (stage.actorAt(prop) ?? []) : [])))
    stage.place(actor, freeTileNear(fight, actor));
}
