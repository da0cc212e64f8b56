import type { Site } from '../../engine/maps/open-world.ts';
import { NOMADS_HOUSE } from './houses.ts';
import { site } from './sites.ts';

const camp = { hasRoad: true, isHaven: true } as const;

export const CAMPS: readonly Site[] = [
  site(
    'fisher-camp',
    "Fisher's Docks",
    `
      .:R:.
     .⌂:::¡.
    ..◘:H:...
    ,,,,=,,,,
    ~~~~=~~~~
    ~~~N==~~~
    ~~~===~~~
     ~~~~~~~`,
    { ...camp, seeks: 'shore', key: { N: { ground: 'bridge', creature: 'fisher' } } },
  ),
  site(
    'nomad-camp',
    "Nomad's Camp",
    `
    ..#######..
    .‼#######¥.
    ..#######..
    ..#######..
    ..#######..
    .p###D###..
    .....:.....
    ..☼.N:.....
    .....:..¡..
     ...:R:...`,
    { hasRoad: true, seeks: 'town', key: { D: { house: NOMADS_HOUSE }, N: { creature: 'nomad' } } },
  ),
  site(
    'miner-camp',
    "Miner's Camp",
    `
     __▓▓▓▓▓__
    _ƒ▓▓▓M▓▓▓♦_
    ___¡_X_¡___
    _◘N__:___ƒ_
    _____H_____
     _♦_:R:___`,
    {
      ...camp,
      isHaven: false,
      seeks: 'heights',
      key: {
        ...Object.fromEntries(
          Object.entries({ '▓': 'crag', ƒ: 'iron-vein', '♦': 'ore-rock', '¡': 'torch', '◘': 'crate' }).map(
            ([sign, scenery]) => [sign, { ground: 'stone', scenery }],
          ),
        ),
        M: { ground: 'stone', prop: { kind: 'mine', holds: 'mine' } },
        X: { ground: 'path', landmark: 'from-mine' },
        N: { ground: 'stone', creature: 'miner' },
      },
    },
  ),
  site(
    'logger-camp',
    "Logger's Camp",
    `
     .∙..⌂..∙.
    ∙..N.☼.◘..∙
    ....:H:....
     .∙.:R:.∙.`,
    { ...camp, seeks: 'forest', key: { N: { creature: 'logger' } } },
  ),
  site(
    'scout-camp',
    "Scout's Camp",
    `
     ..⌂..
    .◘.☼N..
    ..:H:..
     .:R:.`,
    { ...camp, seeks: 'town', key: { N: { creature: 'pathfinder' } } },
  ),
];
