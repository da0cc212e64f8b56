import { figure } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { dressed } from '../../base/art/folk.ts';
import { campLooks, tribal } from '../../tribes/art/folk.ts';
import { PEARL, SEA_CREATURES } from './creatures.ts';
import { OCEAN_HOUSES } from './houses.ts';
import { SEA_PROPS } from './props.ts';
import { SEABED_TERRAIN_ART } from './seabed.ts';
import { OCEAN_TERRAIN_ART } from './terrain.ts';

const WOOL_HAT = '▬ 12 3 -11 | ▬ 12 8 -11 | ▬ 4 5 -13 | • 15 5 -14 | ─ 15 3 -7 | ─ 15 6 -7';
const SOUWESTER = '▬ 14 5 -13 | ▬ 14 3 -11 | ▬ 14 8 -11 | ─ 6 0 -7 | ─ 6 9 -7';
const HOOD = '( 15 -1 -3 | ) 15 11 -3 | • 15 -1 1 | • 15 11 1';
const BEARD = '▼ 15 4 2 | ▼ 15 7 2';

const breathing = [0, 4, 8, 12].map((rise) =>
  figure(`° 15 ${12 + (rise % 8) / 4} ${-6 - rise} | ∙ 11 10 ${-5 - rise / 2}`),
);

export const OCEAN_ART: Partial<Art> = {
  grounds: { ...OCEAN_TERRAIN_ART.grounds, ...SEABED_TERRAIN_ART.grounds },
  scenery: { ...OCEAN_TERRAIN_ART.scenery, ...SEABED_TERRAIN_ART.scenery },
  houses: OCEAN_HOUSES,
  props: SEA_PROPS,
  creatures: SEA_CREATURES,
  conditions: {
    diving: breathing,
    'deep-diving': breathing,
    drowning: [figure('! 12 -4 -12 | ○ 15 12 -12'), figure('! 14 14 -12 | ○ 15 -3 -14')],
  },
  folk: {
    ...campLooks('ocean', 1, WOOL_HAT),
    boatwright: dressed(6, 15, `${WOOL_HAT} | ${BEARD}`, '│ 6 14 -2 | ■ 6 14 -11 | • 14 14 3'),
    beachcomber: dressed(2, 15, SOUWESTER, '│ 6 14 0 | w 7 14 -10 | • 14 14 3'),
    castaway: dressed(14, 6, '▼ 6 3 3 | ▼ 6 7 3 | ▼ 6 5 6 | * 6 0 -9 | * 6 10 -9 | w 10 5 5'),
    'pearl-diver': dressed(8, 15, '○ 11 2 -4 | ○ 11 8 -4 | ⌠ 12 11 -9 | ► 10 10 8 | ◄ 10 0 8'),
    commodore: dressed(
      1,
      15,
      '▲ 1 5 -13 | ▬ 1 0 -11 | ▬ 1 11 -11 | ▬ 1 5 -11 | ∙ 14 5 -10 | • 14 0 1 | • 14 10 1',
      '│ 15 14 -2 | ► 14 17 -6',
    ),
    lamplighter: dressed(4, 15, `${SOUWESTER} | ${BEARD}`, '■ 14 14 3 | ∩ 8 14 -2 | ∙ 12 14 3'),
    cartographer: dressed(5, 7, '○ 15 7 -4 | ▬ 5 5 -13', '▄ 15 12 -4 | ~ 9 13 4 | x 12 13 1'),
    jeweller: dressed(13, 15, '∙ 15 2 3 | ∙ 15 5 4 | ∙ 15 8 3 | ♦ 11 5 -12', '♦ 11 14 0 | • 14 13 4'),
    fishwife: dressed(3, 15, '♠ 12 5 -11 | ■ 15 5 5', '♦ 11 14 0 | ▲ 9 14 5'),
    ferryman: tribal('water', 14, `${SOUWESTER} | ▼ 12 5 2`, '/ 6 13 -3 | / 6 18 -10 | : 15 21 -2 | • 14 12 3'),
    'ice-carver': tribal('water', 7, HOOD, '♦ 11 14 -3 | ! 7 14 2'),
    'tide-reader': tribal('water', 5, `${HOOD} | ▲ 12 5 -13`, '│ 7 14 0 | C 14 14 -12'),
    'frost-gardener': tribal('water', 2, `${HOOD} | * 13 9 -10`, '■ 7 14 4 | ∩ 7 14 0'),
    'snow-child': tribal('water', 15, '• 12 -1 -8 | • 12 11 -8 | ▬ 13 5 -1', '• 15 14 2'),
  },
  items: {
    cloudberry: '• 12 2 0 | • 12 8 0 | • 12 5 4 | • 14 5 -1 | • 12 2 3 | • 12 8 3 | ∙ 14 5 3 | v 10 5 -6',
    driftwood: '▬ 6 2 0 | ▬ 6 8 -1 | / 6 9 -4 | - 14 3 2 | ∙ 4 10 2',
    'spare-f': 'F 6 6 2 | F 14 5 1',
    'bottled-note': '■ 10 5 3 | ■ 10 6 3 | ▬ 10 5 -3 | • 10 5 -4 | • 6 5 -6 | ■ 15 5 2 | = 8 5 2',
    everice: '▲ 13 5 -3 | ▼ 9 5 4 | ♦ 9 7 1 | ♦ 13 3 1 | ! 15 4 0',
    'sea-glass': '♥ 3 7 2 | ♥ 11 3 1 | ▲ 11 5 -3 | / 15 4 -1',
    pearl: PEARL,
    'drowned-o': 'O 6 6 2 | O 14 5 1',
    'diving-helmet': '☻ 14 2 0 | ☻ 14 8 0 | ▀ 14 4 1 | ▬ 6 2 3 | ▬ 6 9 3 | ■ 11 5 0 | ○ 6 5 0',
  },
};
