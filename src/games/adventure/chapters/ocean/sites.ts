import { DIRECTIONS } from '../../../../core/grid.ts';
import { ARRIVAL } from '../../engine/maps/place.ts';
import type { Site, SitePlan } from '../../engine/maps/site.ts';
import { chest, stamp, type Key, type Mark } from '../../engine/maps/stamp.ts';
import { DIVE_SPOTS } from './chart.ts';
import { openSea, raiseIslet } from './country.ts';

/** A prop that speaks the script of its own id, or another. */
export const speaker = (kind: string, holds = kind, ground?: string): Mark => ({ ground, prop: { kind, holds } });

/** A dot is the ground of the map that it is in. */
export const SEA_KEY: Key = {
  '.': {},
  ...Object.fromEntries(DIRECTIONS.map((flow, index) => ['^>v<'.charAt(index), { ground: `current-${flow}` }])),
  '#': { scenery: 'ice-peak' },
  '[': { scenery: 'hull' },
  ')': { scenery: 'whale-rib' },
  '|': { scenery: 'mast', ground: 'bridge' },
  '!': { scenery: 'lantern', ground: 'bridge' },
  '¡': { scenery: 'lantern' },
  '♦': { scenery: 'ice-crystal' },
  '♠': { scenery: 'cloudberry-bush' },
  '▲': { scenery: 'iceberg', ground: 'deep-water' },
  '%': { ground: 'deep-water', prop: { kind: 'whirlpool' } },
  f: { scenery: 'fir' },
  s: { scenery: 'fish-rack' },
  R: { ground: 'path', landmark: 'road' },
  H: { prop: { kind: 'halo' } },
  c: chest('sea-chest'),
  p: { prop: { kind: 'pot', holds: 'pot' } },
  P: { creature: 'penguin' },
};

/** A site on an islet of its own, or on a clearing where there is land already. */
export function islet(id: string, name: string, map: string, { key, ground, ...more }: SitePlan = {}): Site {
  const piece = stamp(map, { ...SEA_KEY, ...key }, ground ?? (more.region === 'isles' ? 'tundra' : 'snow'));
  const radius = Math.min(10, Math.max(piece.width, piece.height) / 2 + 3);
  return { id, name, stamp: piece, prepare: (land, at) => raiseIslet(land, at, radius), ...more };
}

/** A site in open water. */
export function afloat(id: string, name: string, map: string, plan: SitePlan = {}): Site {
  const site = islet(id, name, map, { region: 'sea', ...plan });
  return { ...site, prepare: (land, at) => openSea(land, at, Math.max(site.stamp.width, site.stamp.height) / 2 + 3) };
}

export const LANDING = islet(
  'landing',
  'The Landing',
  `
   .f.¡O¡.f.
  ...:::::...
  .S.::@::.p.
  ...:::::...
    .*:R:*.`,
  {
    spot: 'landing',
    ground: 'tundra',
    hasRoad: true,
    isHaven: true,
    key: {
      O: { prop: { kind: 'portal', holds: 'hills' } },
      S: speaker('sign', 'landing-sign'),
      '@': { ground: 'path', prop: { kind: 'halo' }, landmark: ARRIVAL },
    },
  },
);

/** The only driftwood in the Ocean lies here, where a hero with no boat can walk to it. */
export const STRAND = islet(
  'strand',
  'Splinter Strand',
  `
    ..w...k..w..
   .[[..w......•.
  ..[c.......w....
  .....k...[[[..w.
   .w.....w..k...
     ..:R:.....`,
  { spot: 'strand', ground: 'shingle', hasRoad: true, key: { w: { scenery: 'driftwood' }, k: { creature: 'crab' } } },
);

export const GLACIER_MOUTH = islet(
  'mouth',
  "Glacier's Mouth",
  `
    #########
   ###.....###
  ###..¡G¡..###
  ##....A....##
  #..........S#
  f.....H.....f
   ...........`,
  {
    spot: 'mouth',
    isHaven: true,
    key: {
      G: { prop: { kind: 'portal', holds: 'glacier' } },
      A: { landmark: 'from-glacier' },
      S: speaker('sign', 'mouth-sign'),
    },
  },
);

export const RAFTS: readonly Site[] = DIVE_SPOTS.map((spot) =>
  afloat('raft', 'Diving Raft', '!=D=!\n==A==\n=====', {
    spot,
    isHaven: true,
    key: { D: speaker('diving-bell', 'underwater', 'bridge'), A: { ground: 'bridge', landmark: spot } },
  }),
);

export const SMALL_FINDS: readonly Site[] = [
  afloat('flotsam', 'Flotsam', '◘=p\n=c=', { ground: 'bridge' }),
  afloat('eddy', 'The Eddies', '%≈≈≈≈≈≈≈≈\n≈≈≈...≈≈≈\n≈≈≈.c.≈≈≈\n≈≈≈...≈≈≈\n≈≈≈≈≈≈≈≈%'),
  islet('floe', 'Penguin Floe', '.P..♦\n..c..\np...P', { region: 'sea' }),
  islet('sledge', 'Lost Sledge', '.⌂..f\n.c☼.p\n..m..', { region: 'icecap', key: { m: { creature: 'snowman' } } }),
  islet('berries', 'Cloudberry Holm', '♠.♠.♠\n..c..\n♠.k.♠', { region: 'isles', key: { k: { creature: 'crab' } } }),
];
