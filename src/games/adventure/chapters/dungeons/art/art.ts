import { figure } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { dressed } from '../../base/art/folk.ts';
import { ANIMAL_LOOKS, CHAMPION_LOOKS } from './animals.ts';
import { FURNITURE_LOOKS } from './furniture.ts';
import { DUNGEON_GROUNDS, DUNGEON_SCENERY, OUTBURSTS } from './terrain.ts';

export const DUNGEON_ART: Partial<Art> = {
  grounds: DUNGEON_GROUNDS,
  scenery: DUNGEON_SCENERY,
  hazards: OUTBURSTS,
  props: FURNITURE_LOOKS,
  creatures: ANIMAL_LOOKS,
  bosses: CHAMPION_LOOKS,
  folk: {
    doorkeeper: dressed(
      1,
      8,
      '♠ 7 5 -9 | ▬ 7 3 -11 | ▬ 7 8 -11 | _ 15 2 -12 | _ 15 8 -12 | ▬ 7 4 1 | ▬ 7 7 1 | ♀ 14 5 5',
      '│ 6 13 -1 | ■ 14 14 -10 | ∙ 15 13 -10 | • 14 12 3',
    ),
    pedlar: dressed(
      2,
      7,
      '▲ 2 5 -14 | ▬ 2 1 -11 | ▬ 2 10 -11 | ▬ 2 5 -11 | ∙ 14 5 -10 | ~ 7 5 3',
      '■ 6 15 -3 | ☻ 6 13 1 | $ 14 13 2',
    ),
  },
  conditions: {
    sheltered: ['( 11 -5 0 | ) 11 15 0', '( 9 -5 0 | ) 9 15 0'].map((arcs) => figure(arcs)),
    poisoned: ['° 10 -1 -2 | ∙ 10 12 -8', '° 10 -2 -6 | ° 10 12 -1', '∙ 10 -1 -13 | ° 10 13 -5'].map((bubbles) =>
      figure(bubbles),
    ),
  },
  items: {
    'barrow-seal': '☻ 4 2 1 | ☻ 4 8 1 | ☻ 4 5 -2 | ☻ 4 5 4 | ▀ 12 5 4 | ▄ 12 5 -4 | § 14 5 1',
  },
};
