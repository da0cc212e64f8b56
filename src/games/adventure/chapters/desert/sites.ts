import { ARRIVAL } from '../../engine/maps/place.ts';
import { sitesWith, type Site } from '../../engine/maps/site.ts';
import { house, type Key, type Mark } from '../../engine/maps/stamp.ts';
import { WILD_KEY } from '../hills/sites.ts';
import { campKey } from '../tribes/camp.ts';
import { amidDunes } from './country.ts';

export const ROAD = 'caravan-road';

const grounds = { ',': 'dune', ':': ROAD, '%': 'quicksand', ';': 'grass', '&': 'lava', '=': 'stone-bridge' };
const scenery = {
  '▓': 'mesa',
  '■': 'sandstone',
  '║': 'sun-pillar',
  '(': 'rib',
  '^': 'awning',
  '¡': 'fire-bowl',
  '•': 'red-rock',
  '▲': 'obsidian-spire',
  '"': 'scrub',
  x: 'skull',
};

/** The Desert's maps use the signs of the Hills for its own terrain. A dot is the map's own ground. */
export const DESERT_KEY: Key = {
  ...WILD_KEY,
  ...Object.fromEntries(Object.entries(grounds).map(([sign, ground]) => [sign, { ground }])),
  ...Object.fromEntries(Object.entries(scenery).map(([sign, id]) => [sign, { scenery: id }])),
  '.': {},
  '¥': { ground: 'grass', scenery: 'date-palm' },
  '*': { ground: 'grass', scenery: 'flower' },
  R: { ground: ROAD, landmark: 'road' },
  H: { ground: ROAD, prop: { kind: 'halo' } },
  c: { prop: { kind: 'chest', holds: 'desert-chest' } },
  s: { creature: 'scorpion' },
  v: { creature: 'vulture' },
  m: { creature: 'mirage' },
  f: { creature: 'fumarole' },
  l: { creature: 'salamander' },
};

export const prop = (kind: string, holds?: string, ground?: string): Mark => ({ ground, prop: { kind, holds } });

export const site = sitesWith(DESERT_KEY, 'hardpan');

export const RED_ARCH = site(
  'red-arch',
  'Red Arch',
  `
   ▓▓▓▓▓▓▓▓▓
  ▓▓▓▓▓▓▓▓▓▓▓
  ▓▓".¡P¡."▓▓
  ‼...:::...•
  .║.::@::.║.
  ....:::S...
   ‼..:R:.p.`,
  {
    spot: 'arrival',
    hasRoad: true,
    isHaven: true,
    key: {
      P: prop('portal', 'hills'),
      S: prop('sign', 'arch-sign'),
      '@': { ...DESERT_KEY.H, landmark: ARRIVAL },
    },
  },
);

const TEAHOUSE = house(
  'The Dry Wit',
  `
  #######
  #╬╬#╬╬#
  #◘-B-V#
  #╤-▬--#
  #--▬-p#
  ###D###`,
  { ...campKey('desert'), p: WILD_KEY.p! },
  { emblem: 'sheet-ballad', ground: 'hardpan' },
);

export const LAST_COMMA = site(
  'last-comma',
  'Last Comma',
  `
  ¡■■■■■■■■■■¡::¡■■■■■■■■■■¡
  ■.#######...::..⌂..⌂..¥;¥■
  ■.#######.‼.::.......;~~;■
  ■.#######...::.^^^..¥;~~;■
  ■.#######...::.◘T◘...;;*;■
  ■.#######...::...........■
  ¡.###D###.p.::....I..Z...¡
  ::::::::::::::::::::::::::
  ::::::::::::HR::::::::::::
  ¡...........::...........¡
  ■.^^^..☼....::.≡≡.÷÷.±±..■
  ■.╨S◘.....⌂.::.≡≡.÷÷.±±.‼■
  ■...........::......Θ....■
  ¡■■■■■■■■■■¡::¡■■■■■■■■■■¡`,
  {
    spot: 'camp',
    hasRoad: true,
    isHaven: true,
    key: {
      T: { creature: 'desert-trader' },
      S: { creature: 'desert-smith' },
      I: { creature: 'sand-scribe' },
      D: { house: TEAHOUSE },
      Z: { landmark: 'stable' },
    },
  },
);

export const SINGING_WELL = site(
  'singing-well',
  'Singing Well',
  `
   ..;;;..
  ..¥;;*¥..
  .;;;W;;;.
  ..*;;;p..
   ..¡.¡..`,
  { spot: 'well', isHaven: true, prepare: amidDunes(27), key: { W: prop('singing-well', 'singing-well', 'grass') } },
);

export const CRATER = site(
  'crater',
  'The Crater',
  `
    &&&&&&&&&
   &&&▲▲▲▲▲&&&
  &&&▲.¡P¡.▲&&&
  &&▲...X...▲&&
  &&&.F.:.Y.&&&
   &&&..H..&&&
    &&&&=&&&&
      &&=&&
       .R.`,
  {
    spot: 'volcano',
    ground: 'basalt',
    hasRoad: true,
    isHaven: true,
    key: {
      P: prop('portal', 'volcano'),
      X: { ground: ROAD, landmark: 'from-volcano' },
      F: prop('first-flame'),
      Y: prop('sign', 'crater-sign'),
    },
  },
);

export const WAYSIDE_FIRE = site(
  'wayside-fire',
  'Wayside Fire',
  `
   ."‼".
  .¡:::¡.
  ".:H:.p
   .:R:.`,
  { hasRoad: true, isHaven: true, seeks: 'solitude' },
);

export const SMALL_FINDS: readonly Site[] = [
  site(
    'toll-house',
    'Buried Toll House',
    `
    ■■■,,■■
    ■c..,,■
    ■..s..,
    ■■p.,,■`,
    { region: 'dunes' },
  ),
  site(
    'last-rest',
    'Last Rest',
    `
     ".հ.v.
    .x.c..x.
     v..⌂."`,
    { region: 'dunes' },
  ),
  site(
    'dry-well',
    'Dry Well',
    `
      %%%%%
     %%.c.%%
    ║%%.Θ.%%║
     %%%%%%s`,
    { region: 'dunes' },
  ),
  site(
    'old-diggings',
    'Old Diggings',
    `
     ▓▓▓▓▓▓▓
    ▓▓£.ղ.£▓▓
    ƒ..c.m..ƒ
     .◘...ղ.`,
    { region: 'dunes' },
  ),
  site(
    'palm-shade',
    'Palm Shade',
    `
     ;¥;*;¥;
    ;;~~~;c;;
    ¥;~~~~;m;
     ;*;;¥;;`,
    { region: 'oasis', ground: 'grass' },
  ),
  site(
    'slag-heap',
    'Slag Heap',
    `
     ▲.£.▲.
    ..l.c..£
     .յ..f.`,
    { region: 'volcano', ground: 'basalt' },
  ),
];
