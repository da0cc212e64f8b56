import { ARRIVAL } from '../../engine/maps/place.ts';
import { sitesWith, type Site } from '../../engine/maps/site.ts';
import { stamp, type Key, type Stamp } from '../../engine/maps/stamp.ts';

export const WILD_KEY: Key = {
  R: { ground: 'path', landmark: 'road' },
  H: { ground: 'path', prop: { kind: 'halo' } },
  c: { prop: { kind: 'chest', holds: 'chest' } },
  C: { prop: { kind: 'chest', holds: 'hoard' } },
  p: { prop: { kind: 'pot', holds: 'pot' } },
  e: { creature: 'eye' },
  o: { creature: 'orb' },
  t: { creature: 'prism' },
  E: { creature: 'eye', elite: true },
  O: { creature: 'orb', elite: true },
  T: { creature: 'prism', elite: true },
};

export const ARRIVAL_STONES: Site = {
  id: 'stones',
  name: 'Old Stones',
  hasRoad: true,
  isHaven: true,
  stamp: stamp(
    `
      .*...*.
     .║.¡P¡.║.
    .*..:::..*.
    .║.::@::.║.
    ....:::....
     .*.:::.p.
       .:R:.`,
    { ...WILD_KEY, P: { prop: { kind: 'portal', holds: 'intro' } }, '@': { ...WILD_KEY.H, landmark: ARRIVAL } },
  ),
};

export const ISLANDS: readonly Stamp[] = [
  stamp(
    `
     .♣.
    .*c..
    ....τ
     .e.`,
    WILD_KEY,
  ),
  stamp(
    `
     ║.║
    ..C..
    .*.*.
     .o.`,
    WILD_KEY,
  ),
];

export const site = sitesWith(WILD_KEY);

export const WAYSHRINE = site(
  'shrine',
  'Wayshrine',
  `
   .*:*.
  .¡:::¡.
  *.:H:.*
  ..:::..
   .:R:.`,
  { hasRoad: true, isHaven: true, seeks: 'solitude' },
);

export const SMALL_FINDS: readonly Site[] = [
  site(
    'camp',
    'Cold Camp',
    `
     ..⌂..
    .p...c.
    ...☼...
     .e.◘.`,
  ),
  site(
    'ruin',
    'Old Walls',
    `
    ■■■.■■
    ■c...■
    ■..t..
    ■■..p■`,
  ),
  site(
    'orchard',
    'Wild Orchard',
    `
    .♥..♥..♥.
    ....*....
    .♀..c..♀.
    ..*...o..
    .♥..♥..♥.`,
  ),
];
