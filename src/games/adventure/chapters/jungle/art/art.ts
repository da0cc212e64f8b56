import { figure, together } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { byDirection } from '../../../scene/sprites/creature-look.ts';
import { flying, type EffectLook } from '../../../scene/sprites/effects.ts';
import { plain, type PropLook } from '../../../scene/sprites/props.ts';
import { frameOf } from '../../../scene/tile.ts';
import { dressed } from '../../base/art/folk.ts';
import { campLooks, tribal } from '../../tribes/art/folk.ts';
import { JUNGLE_CREATURES } from './beasts.ts';
import { JUNGLE_GROUNDS } from './grounds.ts';
import { CAVE_MOUTH, JUNGLE_HOUSES, ROCK_DOOR } from './houses.ts';
import { JUNGLE_SCENERY } from './scenery.ts';

const MANGO = '☻ 12 4 1 | ■ 12 4 1 | ♦ 14 6 2 | • 14 7 3 | ► 10 7 -5 | ∙ 15 2 -1';
const RAIN_HAT = '▲ 6 5 -14 | ▬ 6 1 -12 | ▬ 6 9 -12 | ─ 14 0 -8 | ─ 14 9 -8';

function thrown(recipe: string): EffectLook {
  const sprite = figure(recipe);
  return flying(
    byDirection(() => sprite),
    2,
  );
}

function changing(shut: string, open: string): PropLook {
  const [before, after] = [figure(shut), figure(open)];
  return { sprite: ({ isOpen }) => (isOpen ? after : before) };
}

const PERCH = figure('│ 6 5 0 | ─ 6 1 -1 | ─ 6 8 -1');
const PERCHED = [0, 0, 1].map((nod) =>
  together(
    PERCH,
    figure(
      `\\ 9 2 0 | ♥ 12 5 -6 | ♦ 9 3 -5 | ∙ 14 3 -7 | ■ 12 6 ${nod - 12} | ∙ 0 7 ${nod - 12} | • 14 11 ${nod - 11}`,
    ),
  ),
);
const FLOWN = ['\\ 9 -1 -27 | / 9 11 -27', '/ 9 -1 -21 | \\ 9 11 -21'].map((wings) =>
  together(PERCH, figure(wings, '♦ 12 5 -23 | • 12 5 -27 | ∙ 14 8 -27')),
);
const TRUNK = '▲ 6 1 5 | ▲ 6 9 5 | █ 6 4 -2 | Y 6 0 -9 | Y 6 10 -10 | │ 6 5 -12';

export const JUNGLE_ART: Partial<Art> = {
  grounds: JUNGLE_GROUNDS,
  scenery: JUNGLE_SCENERY,
  creatures: JUNGLE_CREATURES,
  houses: JUNGLE_HOUSES,
  props: {
    'earth-gate': ROCK_DOOR,
    'cave-mouth': plain(CAVE_MOUTH),
    parrot: { sprite: ({ isOpen }, time) => (isOpen ? frameOf(FLOWN, time, 7) : frameOf(PERCHED, time, 2)), glow: 5 },
    heartwood: changing(
      `${TRUNK} | ♥ 8 5 0`,
      `${TRUNK} | ♣ 10 -2 -12 | ♣ 10 12 -13 | ♠ 10 5 -17 | ♣ 2 2 -11 | ♣ 2 8 -11 | ♥ 12 5 0`,
    ),
    'moon-orchid': {
      ...changing(
        ') 2 5 2 | v 10 5 5 | ♦ 3 4 -5',
        ') 2 5 2 | v 10 5 5 | ♥ 15 1 -5 | ♥ 15 9 -5 | ♠ 11 5 -9 | ▼ 11 5 -1 | • 13 5 -5',
      ),
      glow: 3,
    },
    'stone-head': plain(
      '█ 7 2 -1 | █ 7 7 -1 | ▀ 7 2 -6 | ▀ 7 7 -6 | ▐ 8 8 -1 | ▬ 0 1 -8 | ▬ 0 9 -8 | ∙ 10 2 -6 | ∙ 10 8 -6 | ▲ 8 5 -2 | ─ 0 4 4 | ∞ 2 2 -13 | ∞ 10 7 -13',
    ),
  },
  folk: {
    ...campLooks('jungle', 3, RAIN_HAT),
    tracker: dressed(2, 15, '♣ 2 1 -11 | ♣ 10 8 -12 | - 2 5 -2', '} 6 14 0 | │ 7 11 0'),
    botanist: dressed(15, 15, '° 11 2 -1 | ° 11 8 -1 | * 13 9 -12', '│ 2 14 2 | * 12 14 -6 | • 14 13 3'),
    rafter: dressed(1, 15, `${RAIN_HAT} | ▼ 15 5 1`, '│ 6 14 -6 | ♦ 6 14 6 | • 14 13 1'),
    'cave-guard': tribal('earth', 8, '▬ 7 3 -12 | ▬ 7 8 -12 | ▲ 12 5 -15', '│ 6 14 0 | ■ 7 14 -8 | ■ 8 16 -8'),
    'earth-healer': tribal('earth', 15, '♥ 12 -2 -4 | ♥ 12 12 -4 | + 2 5 3', '♠ 13 14 2 | ∙ 15 14 -3'),
    'earth-carver': tribal('earth', 7, '─ 15 5 -8 | ▼ 4 5 1', '│ 6 14 2 | ▬ 7 14 -6'),
    'earth-grower': tribal('earth', 6, '▬ 14 0 -11 | ▬ 14 10 -11 | ■ 14 5 -12', '‼ 10 14 0 | ▬ 4 14 3'),
    'earth-child': tribal('earth', 13, '♣ 12 5 -14', '/ 6 13 -1 | • 15 15 -5'),
  },
  effects: { 'venom-dart': thrown('♦ 13 5 0 | ∙ 14 5 0'), 'thrown-mango': thrown(MANGO) },
  conditions: {
    lurking: [figure('! 10 -2 4 | v 2 1 4 | ! 10 3 6 | v 2 6 5 | ! 10 8 5 | v 2 10 4 | ! 10 12 4')],
  },
  items: { mango: MANGO },
};
