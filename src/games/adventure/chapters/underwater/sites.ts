import { ARRIVAL } from '../../engine/maps/place.ts';
import type { Site } from '../../engine/maps/site.ts';
import { chest, stamp, type Key } from '../../engine/maps/stamp.ts';
import { DIVE_SPOTS } from '../ocean/chart.ts';
import { speaker } from '../ocean/sites.ts';
import { BELLS } from './fixtures.ts';

const DEEP_KEY: Key = {
  '.': {},
  ':': { ground: 'sea-tiles' },
  '#': { scenery: 'reef' },
  '[': { scenery: 'hull' },
  ')': { scenery: 'whale-rib' },
  '|': { scenery: 'mast' },
  '♣': { scenery: 'coral' },
  '¥': { scenery: 'sea-fan' },
  '§': { scenery: 'kelp' },
  '*': { scenery: 'anemone' },
  x: { scenery: 'urchin' },
  o: { scenery: 'air-vent' },
  j: { creature: 'jellyfish' },
  m: { creature: 'clam' },
  u: { creature: 'pufferfish' },
  a: { creature: 'anglerfish' },
  p: { prop: { kind: 'pot', holds: 'pot' } },
  c: chest('sea-chest'),
  $: { drop: { item: 'pearl', count: 1 } },
};

/** Each lies on the spot of its own id. */
function sunken(id: string, name: string, map: string, key: Key = {}, ground = 'seabed'): Site {
  return { id, name, spot: id, stamp: stamp(map, { ...DEEP_KEY, ...key }, ground) };
}

export const ANCHORS: readonly Site[] = DIVE_SPOTS.map((spot, index) => ({
  ...sunken(spot, 'Anchor Line', '*.L.*\n..A..\n...I.\n.....\n.*o*.', {
    L: speaker('anchor-line', 'ocean'),
    A: { landmark: spot },
    I: index === 0 ? { landmark: ARRIVAL } : {},
  }),
  id: 'anchor',
  isHaven: true,
}));

export const BELFRIES: readonly Site[] = BELLS.map(({ id, name }, index) =>
  sunken(
    id,
    name,
    `
     ║.:::.║
    ..::B::..
    g.:::o:.g
     ║.:::.║`,
    {
      B: { ...speaker('sunken-bell', id, 'sea-tiles'), landmark: `${id}-rope` },
      o: { ground: 'sea-tiles', scenery: 'air-vent' },
      g: { creature: ['pufferfish', 'jellyfish', 'anglerfish'][index] },
    },
    ['seabed', 'seagrass', 'silt'][index],
  ),
);

export const LIBRARY = sunken(
  'library',
  'The Drowned Library',
  `
  ■■■■■■.■■■.■■■■
  ■╬╬:::::::::╬╬■
  ■:::║::C::║:::.
  .:╬::::::::::╬■
  ■:o:║:::::║:::■
  ■╬::::::::::p:■
  ■■■.■■:::■■■.■■
       S:::`,
  { C: chest('library', 'sea-tiles'), S: speaker('sign', 'library-plaque') },
  'sea-tiles',
);

export const DEEP_DISCOVERIES: readonly Site[] = [
  sunken(
    'wreck',
    'Wreck of the Vowel',
    `
    ..[[[[..[[[[[..
    [[[p==j===◘=[[.
    [=o==|===|==c=[
    [[O=====u===[[.
    .[[[[[==[[.[[..
       x..*...x`,
    { O: { ...speaker('drowned-o'), landmark: 'sunken-o' } },
  ),
  sunken('beds', 'Pearl Beds', '.m...*...m.\n...........\n*...m.o...*\n...........\n.m...*...M.', {
    M: { creature: 'clam', elite: true },
  }),
  sunken(
    'conch',
    'The Long Breath',
    `
    ###############
    #.............#
    #.###########.#
    #.#u........#.#
    #.#.#######.#.#
    #.#.#Co..j..#.#
    #.#.#########.#
    #.#.....j.....#
    #.#############
    #...........oS.`,
    { C: chest('conch'), S: speaker('sign', 'conch-sign') },
  ),
  sunken('smoker', 'The Black Smoker', ' ¢.•.£ \n£..K..¢\n•...o.•\n .....', { K: speaker('smoker') }, 'silt'),
  sunken(
    'lures',
    'Field of Pearls',
    'a...$...a\n.........\n..a.C.$..\n.........\n$...a....',
    { C: chest('lures') },
    'silt',
  ),
  sunken('bloom', 'The Bloom', ' j.*.j.*\n*.j.C.J.*\n j.*.j.*', {
    C: chest('bloom'),
    J: { creature: 'jellyfish', elite: true },
  }),
  sunken('head', 'The Sunken Idol', '║.§K§.║\n..*.*o.', { K: speaker('sunken-idol') }, 'seagrass'),
];
