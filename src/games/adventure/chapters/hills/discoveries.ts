import type { Site } from '../../engine/maps/open-world.ts';
import { chest, type Mark } from '../../engine/maps/stamp.ts';
import { site } from './sites.ts';

const sign = (holds: string): Mark => ({ prop: { kind: 'sign', holds } });
const creature = (breed: string, ground?: string): Mark => ({ ground, creature: breed });

const LETTER = { L: chest('letter') };

export const DISCOVERIES: readonly Site[] = [
  site(
    'nest',
    'Staring Nest',
    `
      ♠.♠.♠.♠
     ♠.e...e.♠
     ...τLτ...
     ♠.e.E.e.♠
      ♠.....♠`,
    { key: LETTER, seeks: 'town' },
  ),
  site(
    'keep',
    'Fallen Keep',
    `
    ■■■■.■■■■■■
    ■p.......p■
    ■.║..L..║.■
    ...........
    ■.t..T..t.■
    ■.║.....║..
    ■■■■...■■■■`,
    { key: LETTER, seeks: 'heights' },
  ),
  site(
    'circle',
    'Orb Circle',
    `
       .•.•.
     .•.....•.
     ..o.*.o..
     •..*L*..•
     ....O....
     .•.....•.
       .•.•.`,
    { key: LETTER, seeks: 'forest' },
  ),
  site(
    'pond',
    'Frozen Pond',
    `
     ...........
    ..░░r░r░░░░..
    ..░r░░░░░░░..
    ..░░░░░░░░░..
    ..r░░░C░░r░..
    ..░░r░░░░░░..
    ..░░░░r░░░░..
     .S.........`,
    { key: { r: { ground: 'ice', scenery: 'rock' }, C: chest('pond', 'ice'), S: sign('pond-sign') } },
  ),
  site(
    'gauntlet',
    'The Gauntlet',
    `
    ■■■■■■■■■■■■■■■
    ■..B.....B....■
    ..............■
    ......W.....C.■
    ..............■
    ■....B.....p..■
    ■■■■■■■■■■■■■■■`,
    { key: { B: creature('beam-tower'), W: creature('wave-tower'), C: chest('gauntlet') } },
  ),
  site(
    'market',
    'False Market',
    `
     .⌂...⌂...⌂.
     .f...C...f.
    ..:::::::::..
    S::::::::::::
    ..:::::::::..
     .q.p.f.q.p.`,
    { key: { f: creature('fake-chest'), q: creature('fake-pot'), C: chest('market'), S: sign('market-sign') } },
  ),
  site(
    'riddle',
    'Riddle Stone',
    `
     ║.*.║
    ...S...
    *..:..*
     ║.:.║`,
    { key: { S: sign('riddle') } },
  ),
  site(
    'cellar',
    'Sunken Cellar',
    `
     ■■■,,,■■■
    ■~~~~~~~~~■
    ■~~s~~~~~~,
    ,~~~~C~~~~,
    ,~~~~~~~s~■
    ■~~~~~~~~~■
     ■■,,■■■■■`,
    { key: { s: creature('shark', 'water'), C: chest('sunken', 'water') } },
  ),
  site(
    'counting-house',
    'Counting House',
    `
    ■■■■■■■■■
    ■4..C..4■
    ■.......■
    ■.╤.4.╤.■
    ■.......■
    ■■■■.■■■■
       ...`,
    { key: { 4: creature('number-4'), C: chest('counting') } },
  ),
  site(
    'mirror-court',
    'Mirror Court',
    `
    ║.║.║C║.║.║
    .:::::::::.
    ║::::?::::║
    .:::::::::.
    ║:::::::::║
    .:::::::::.
    ║.║.║.║.║.║`,
    { key: { '?': creature('question-mark', 'path') } },
  ),
  site(
    'hollow',
    'Dry Hollow',
    `
      ,,,,,,,
     ,¥,,‼,,y,
    ,,,,~~~,,,,
    ,‼,,~~~,C,,
    ,,x,,,,,,‼,
     ,,¥,,‼,,,
      ,,,,,,,`,
    {
      key: {
        '¥': { ground: 'sand', scenery: 'palm' },
        '‼': { ground: 'sand', scenery: 'cactus' },
        x: creature('fake-cactus', 'sand'),
        y: creature('fake-palm', 'sand'),
        C: chest('oasis', 'sand'),
      },
    },
  ),
  site(
    'meadow',
    'Wobbling Meadow',
    `
     .*..*..*.
    *..b...*..*
    ..*...b..*.
     .*..*..*.`,
    { key: { b: creature('blob') } },
  ),
];
