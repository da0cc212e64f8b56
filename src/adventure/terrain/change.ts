import { inBounds, type Point } from '../../core/grid.ts';
import type { Zone } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { groundCode, sceneryCode } from './kinds.ts';

type Layer = Zone['changes'][number]['layer'];

function idAt(stage: Stage, layer: Layer, at: Point): string {
  return (layer === 'ground' ? stage.groundAt(at) : stage.sceneryAt(at)).id;
}

/** The one way in which terrain changes in play. With `ticks`, it changes back after that long. */
export function alter(stage: Stage, { x, y }: Point, layer: Layer, id: string, ticks?: number): void {
  const { zone } = stage;
  const was = idAt(stage, layer, { x, y });
  if (was === id || !inBounds(zone, x, y)) return;
  zone[layer][y * zone.width + x] = layer === 'ground' ? groundCode(id) : sceneryCode(id);
  zone.revision++;
  if (ticks === undefined) return;
  const change = { x, y, at: stage.tick + ticks, layer, from: id, to: was };
  zone.changes.splice(zone.changes.findLastIndex((other) => other.at <= change.at) + 1, 0, change);
}

/** Colours open ground for a while. */
export function stain(stage: Stage, at: Point, ground: string, ticks: number): void {
  if (stage.groundAt(at).stains) alter(stage, at, 'ground', ground, ticks);
}

/** Fruit grows back, ice melts and stains fade. Nothing solid ever returns to an open tile, so no way is ever shut. */
export function revertTerrain(stage: Stage): void {
  const { changes } = stage.zone;
  while (changes[0] && changes[0].at <= stage.tick) {
    const change = changes.shift()!;
    if (idAt(stage, change.layer, change) === change.from) alter(stage, change, change.layer, change.to);
  }
}
