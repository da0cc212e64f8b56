import type { Site } from '../../engine/maps/site.ts';
import { chest } from '../../engine/maps/stamp.ts';
import { amidDunes } from './country.ts';
import { prop, site } from './sites.ts';

function court(id: string, name: string, region: string, map: string): Site {
  const key = { M: prop('mirror'), S: prop('sunstone'), B: prop('beacon', 'beacon') };
  return site(id, name, map, { key, region, ground: 'sun-tiles', hasRoad: true });
}

const SUN_COURTS: readonly Site[] = [
  court(
    'dawn-court',
    'Court of Dawn',
    'dunes',
    `
    ║.......║
    ..M...M..
    .........
    .........
    ..S...B..
    ¡.......¡
       :R:`,
  ),
  court(
    'noon-court',
    'Court of Noon',
    'oasis',
    `
    ║.........║
    ...M...M.║.
    ...........
    .......M.M.
    ...........
    .......M.M.
    ...........
    ...S.M.B.M.
    ¡.........¡
        :R:`,
  ),
  court(
    'dusk-court',
    'Court of Dusk',
    'volcano',
    `
    ║...........║
    ...M.......║.
    .............
    ...M...M.M.B.
    .............
    ...M.M.......
    .............
    .M.M.M.M.....
    .............
    .S.M...M...M.
    ¡...........¡
         :R:`,
  ),
];

export const DISCOVERIES: readonly Site[] = [
  ...SUN_COURTS,
  site(
    'ruby-isle',
    'Ruby Isle',
    `
       &&&&&&&
     &&&.f.ռ.&&&
    &&ռ...C...f&&
    &&&..l.l..&&&
     &&&&&=&&&&&
       &&&=&&&
        Y...`,
    { region: 'volcano', ground: 'basalt', key: { C: chest('ruby-isle'), Y: prop('stele', 'fire-stele') } },
  ),
  site(
    'sinkhole',
    'The Slow Gulp',
    `
       %%%%%%%%%
     %%%%%%%%%.%%%
    %%.%%%%%%%%%%%%
    %%%%%%%%%%%%%.%
    %%%%%%.C.%%%%%%.s
    %%%.%%%%%%%%%%%.s
    %%%%%%%%%%.%%%%.s
     %%%%%%%%%%%%%
      S.%%.%%%%%`,
    { region: 'dunes', key: { C: chest('sinkhole'), S: prop('sign', 'sinkhole-sign') } },
  ),
  site(
    'worm-grave',
    'Worm Graveyard',
    `
    ,(,(,(,(,(,,,
    x,,,,,,,,,C,Y
    ,,,,,,,,,,,,,
    ,(,(,(,(,(,x,`,
    {
      region: 'dunes',
      ground: 'dune',
      prepare: amidDunes(17),
      key: { C: chest('worm-grave'), Y: prop('stele', 'sand-stele') },
    },
  ),
  site(
    'lost-caravan',
    'Lost Caravan',
    `
     .v..^^..v.
    ◘..x.◘C..p..
    ..⌂...A...◘.
     .v.p..x.v.`,
    { region: 'dunes', key: { A: { creature: 'camel' }, C: chest('lost-caravan') } },
  ),
  site(
    'false-oasis',
    'Promised Lake',
    `
        ,~~~~~~,y
     y,~~~~~~~~~~~,
    ,~~~~m~~~~~~~~~,
    ~~~~~~~~C~~~~~~~
    ,~~~~~~~~~~m~~~,
     ,,~~~~~~~~~~,y
       y,~~~~~,,`,
    {
      region: 'dunes',
      ground: 'dune',
      key: {
        '~': { ground: 'false-water' },
        y: { creature: 'fake-palm' },
        m: { ground: 'false-water', creature: 'mirage' },
        C: prop('chest', 'false-oasis', 'false-water'),
      },
    },
  ),
  site(
    'scorpion-den',
    'Pincer Gulch',
    `
     ▓▓▓▓▓▓▓▓▓▓▓
    ▓▓▓▓▓▓▓▓▓▓▓▓▓
    ▓▓£x..C..x£▓▓
    ▓▓..s.G.s..▓▓
    ▓▓▓.......▓▓▓
    ▓▓▓▓▓...▓▓▓▓▓
     ▓▓▓▓.x.▓▓▓▓`,
    { region: 'dunes', key: { C: chest('scorpion-den'), G: { creature: 'scorpion', elite: true } } },
  ),
  site(
    'sphinx',
    'The Sphinx',
    `
    ║.......║
    ....X....
    .¡.:::.¡.
    ║..:::..║`,
    { region: 'dunes', key: { X: prop('sphinx', 'sphinx') } },
  ),
  site(
    'needle-garden',
    'Needle Garden',
    `
    ‼‼‼‼‼‼‼‼‼‼‼‼‼
    ‼.....‼.....‼
    ‼.‼‼‼.k.‼‼‼.‼
    ‼.‼CY.‼...‼.‼
    ‼.‼...‼‼‼.k.‼
    ‼.‼‼‼.....‼.‼
    ‼...‼‼‼‼‼‼‼.‼
    ‼‼‼.‼‼‼‼‼‼‼‼‼
      ...`,
    { key: { k: { creature: 'fake-cactus' }, C: chest('needle-garden'), Y: prop('stele', 'water-stele') } },
  ),
];
