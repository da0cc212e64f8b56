import { DIRECTIONS, ahead, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Theme } from '../../engine/dungeon/floor-plan.ts';
import { OWN_LAYOUTS } from './layouts/own.ts';
import { SHARED_LAYOUTS } from './layouts/shared.ts';
import { ROSTERS } from './rosters.ts';

const HERE: Point = { x: 0, y: 0 };
const cross = (...reaches: number[]): Point[] =>
  reaches.flatMap((tiles) => DIRECTIONS.map((direction) => ahead(HERE, direction, tiles)));
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

function theme(id: keyof typeof ROSTERS, rest: Pick<Theme, 'dressing' | 'hazard' | 'isDark'>): Theme {
  const layouts = { shared: SHARED_LAYOUTS, own: OWN_LAYOUTS[id] };
  return { id, floor: `${id}-floor`, wall: `${id}-wall`, layouts, ...ROSTERS[id], ...rest };
}

/** Graves and pits, and spikes that rise in one half of a room and then in the other. */
export const BARROW = theme('barrow', {
  dressing: {
    '~': { ground: 'pit' },
    '=': { ground: 'bridge' },
    o: { scenery: 'headstone' },
    '^': { ground: 'spike-trap' },
    ',': {},
    i: { scenery: 'torch' },
    '+': { scenery: 'old-bones' },
  },
  hazard: { id: 'spike-trap', cause: 'a spike trap', period: seconds(2.6), reach: [HERE], attack: 3 },
});

/** Islands in lava, which only wings and shots cross, and vents that spout fire four ways. */
export const VOLCANO = theme('volcano', {
  dressing: {
    '~': { ground: 'lava' },
    '=': { ground: 'stone-bridge' },
    o: { scenery: 'obsidian-spire' },
    '^': { ground: 'lava-vent' },
    ',': {},
    i: { scenery: 'torch' },
    '+': { ground: 'stone-bridge' },
  },
  hazard: {
    id: 'lava-vent',
    cause: 'a vent',
    period: seconds(5),
    reach: [HERE, ...cross(1, 2)],
    attack: 2,
    inflicts: 'burning',
  },
});

/** Ice on which heroes and beasts slide, and water that heroes can wade and beasts cannot. */
export const GLACIER = theme('glacier', {
  dressing: {
    '~': { ground: 'water' },
    '=': { ground: 'bridge' },
    o: { scenery: 'ice-spire' },
    '^': { ground: 'ice' },
    ',': { ground: 'ice' },
    i: { scenery: 'torch' },
    '+': { ground: 'bridge' },
  },
});

/** A dark forest under the ground, with doors that no beast passes, and spore pods that poison all around. */
export const CAVE = theme('cave', {
  isDark: true,
  dressing: {
    '~': { ground: 'grass', scenery: 'oak' },
    '=': { ground: 'grass' },
    o: { scenery: 'pine', ground: 'grass' },
    '^': { scenery: 'spore-pod' },
    ',': { ground: 'grass' },
    i: { scenery: 'lanterncap' },
    '+': { prop: { kind: 'door' } },
  },
  hazard: {
    id: 'spore-pod',
    cause: 'a spore pod',
    period: seconds(6),
    reach: [...cross(1), ...CORNERS],
    attack: 1,
    inflicts: 'poisoned',
  },
});

export const THEMES: readonly Theme[] = [BARROW, VOLCANO, GLACIER, CAVE];
