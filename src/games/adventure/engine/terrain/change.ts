import { inBounds, samePoint, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Zone } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { terrainOf, type Layer } from './codes.ts';
import { isWet } from './footing.ts';

type Change = Zone['changes'][number];

function idAt(stage: Stage, layer: Layer, at: Point): string {
  return (layer === 'ground' ? stage.groundAt(at) : stage.sceneryAt(at)).id;
}

function passingAt({ changes }: Zone, layer: Layer, at: Point, id: string): Change | undefined {
  return changes.find((change) => change.from === id && change.layer === layer && samePoint(change, at));
}

/** The one way in which terrain changes in play. With `ticks`, it changes back after that long. */
export function alter(stage: Stage, { x, y }: Point, layer: Layer, id: string, ticks?: number): void {
  const { zone } = stage;
  const was = idAt(stage, layer, { x, y });
  if (was === id || !inBounds(zone, x, y)) return;
  zone[layer][y * zone.width + x] = terrainOf(stage.content, layer).indexOf(id);
  zone.revision++;
  if (ticks === undefined) return;
  // One passing change on top of another goes back to what lay under both.
  const under = passingAt(zone, layer, { x, y }, was);
  if (under) zone.changes.splice(zone.changes.indexOf(under), 1);
  schedule(zone, { x, y, at: stage.tick + ticks, layer, from: id, to: under?.to ?? was });
}

function schedule({ changes }: Zone, change: Change): void {
  changes.splice(changes.findLastIndex((other) => other.at <= change.at) + 1, 0, change);
}

/** Colours open ground for a while. */
export function stain(stage: Stage, at: Point, ground: string, ticks: number): void {
  if (stage.groundAt(at).stains) alter(stage, at, 'ground', ground, ticks);
}

/** What a tile will be once any passing change has gone. */
export function lastingAt(stage: Stage, layer: Layer, at: Point): string {
  const id = idAt(stage, layer, at);
  return passingAt(stage.zone, layer, at, id)?.to ?? id;
}

/** Ice holds under a creature that cannot swim. */
function wouldStrand(stage: Stage, change: Change): boolean {
  const actor = stage.actorAt(change);
  if (change.layer !== 'ground' || actor?.role !== 'creature') return false;
  return isWet(stage.content.grounds.get(change.to)) && stage.content.breeds.get(actor.breed).gait === 'walks';
}

/** Fruit grows back, ice melts and stains fade. Nothing solid ever returns to an open tile, so no way is ever shut. */
export function revertTerrain(stage: Stage): void {
  const { changes } = stage.zone;
  while (changes[0] && changes[0].at <= stage.tick) {
    const change = changes.shift()!;
    if (idAt(stage, change.layer, change) !== change.from) continue;
    if (wouldStrand(stage, change)) schedule(stage.zone, { ...change, at: stage.tick + seconds(1) });
    else alter(stage, change, change.layer, change.to);
  }
}
