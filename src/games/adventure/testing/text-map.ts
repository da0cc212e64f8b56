import type { Point } from '../../../core/grid.ts';
import { Draft } from '../engine/maps/draft.ts';
import { ARRIVAL, type Place } from '../engine/maps/place.ts';
import { press, type Key, type Mark, type Stamp } from '../engine/maps/stamp.ts';
import type { Stage } from '../engine/world/stage.ts';

/** The id of the place that a scenario's map becomes. A portal may lead back to it. */
export const SCENARIO = 'scenario';

/** The signs that every scenario knows, beside those of the terrain. */
export const SIGNS: Key = {
  '@': { landmark: ARRIVAL },
  e: { creature: 'eye' },
  o: { creature: 'orb' },
  p: { creature: 'prism' },
  u: { prop: { kind: 'pot', holds: 'pot' } },
  C: { prop: { kind: 'chest', holds: 'chest' } },
  D: { prop: { kind: 'door' } },
  H: { prop: { kind: 'halo' } },
  $: { drop: { item: 'coin', count: 1 } },
};

/** A place that is the same text map for every seed. */
export function placeOf(piece: Stamp, overrides: Partial<Place> = {}): Place {
  const id = overrides.id ?? SCENARIO;
  return {
    id,
    name: id,
    text: 'A text map.',
    sky: 'day',
    refills: false,
    kit: { level: 1, items: [] },
    bestMaterial: 'iron',
    topLevel: 8,
    haunts: () => [],
    generate(_seed, content) {
      const draft = new Draft(content, id, piece.width, piece.height);
      press(draft, piece, { x: 0, y: 0 });
      return draft.zone;
    },
    ...overrides,
  };
}

/** Draws a stage as text. Heroes hide creatures, props, drops and terrain, in that order; what has no sign is `?`. */
export function drawMap(stage: Stage, key: Key): string {
  const signOf = (suits: (mark: Mark) => boolean): string | undefined =>
    Object.entries(key).findLast(([sign, mark]) => sign !== '@' && suits(mark))?.[0];

  const signAt = (at: Point): string => {
    const actor = stage.actorAt(at);
    if (actor?.role === 'hero') return '@';
    if (actor) return signOf(({ creature, elite = false }) => creature === actor.breed && elite === actor.elite) ?? '?';
    const prop = stage.propAt(at);
    if (prop) return signOf((mark) => mark.prop?.kind === prop.kind) ?? '?';
    // Loot is left to chance, so only the kinds that have a sign are shown.
    const items = stage.drops.within(at, 0).map(({ stack }) => stack.item);
    const drop = signOf((mark) => mark.drop !== undefined && items.includes(mark.drop.item));
    return drop ?? (stage.sceneryAt(at).sign || stage.groundAt(at).sign);
  };

  const { width, height } = stage.zone;
  const rowAt = (y: number): string => Array.from({ length: width }, (_, x) => signAt({ x, y })).join('');
  return Array.from({ length: height }, (_, y) => rowAt(y).trimEnd()).join('\n');
}
