import { drawing, type Sprite } from '../../../glyphs/sprite.ts';

/** By name. Those of the lairs are about 56 pixels a side, and the Tyrant fits a cell of Valor's board. */
export const BOSSES: Readonly<Record<string, Sprite>> = {
  'Queen Carapace': drawing(
    'both line 6 12 -14 23 -17 3 | both line 6 23 -17 27 -2 2 | both line 6 11 -9 18 -9 3 | both line 6 18 -9 20 -1 2',
    'oval 5 0 -22 42 34 | both oval 13 10 -27 13 17 | both oval 5 9 -24 13 17 | box 0 0 -27 2 22 | both • 14 14 -20 | both • 14 8 -32',
    'both line 6 14 -20 22 -30 4 | both oval 14 23 -37 11 15 | both fang 0 23 -42 4 9 | both ∙ 15 26 -38',
    'oval 6 0 -13 22 18 | box 14 0 -20 12 2 | both oval 10 6 -15 7 6 | both ∙ 0 5 -14 | both line 0 2 -17 9 -20 1 | box 0 0 -8 8 3',
    'both line 15 7 -8 8 -3 3 | both line 15 8 -3 3 -1 2',
    'box 14 0 -40 16 4 | both peak 14 6 -46 4 8 | peak 14 0 -47 5 10 | • 12 0 -40',
  ),
  'The Drowned King': drawing(
    'line 7 -23 -46 -23 -2 2 | box 15 -23 -42 12 2 | peak 15 -23 -49 3 10 | peak 15 -28 -47 3 8 | peak 15 -18 -47 3 8',
    'robe 1 0 -18 38 24 | robe 3 0 -18 24 24 | fang 1 -14 -4 9 6 | fang 3 -4 -3 9 7 | fang 3 5 -3 8 6 | fang 1 14 -4 9 6 | ≈ 11 -4 -12 | ≈ 11 5 -17 | both line 2 11 -29 15 -13 2',
    'line 3 -10 -25 -19 -21 5 | oval 15 -22 -22 6 6 | line 3 10 -25 20 -27 5 | oval 15 23 -29 6 6 | ° 11 24 -37 | ° 11 20 -44',
    'oval 15 0 -35 20 18 | fang 10 0 -21 14 14 | box 15 0 -28 12 5 | both oval 0 5 -36 6 6 | both ∙ 11 5 -36 | peak 0 0 -31 3 3 | box 0 0 -27 10 1 | both box 0 2 -27 2 3',
    'box 14 0 -43 20 4 | both peak 14 8 -48 4 7 | peak 14 0 -49 5 9 | ∙ 9 0 -43 | line 2 7 -44 10 -36 2',
  ),
  Vorrathane: drawing(
    'line 4 14 -5 27 -7 6 | line 4 27 -7 30 -16 3 | peak 14 30 -20 6 7',
    'peak 5 18 -37 26 24 | line 12 6 -27 18 -50 3 | line 12 18 -50 31 -27 2 | line 12 18 -48 18 -26 1',
    'oval 4 5 -16 30 26 | oval 14 -2 -13 15 19 | box 6 -2 -17 13 1 | box 6 -2 -13 14 1 | box 6 -2 -9 12 1 | oval 12 12 -8 13 14 | box 12 9 -1 14 3 | box 15 2 -1 3 2 | line 12 -7 -18 -14 -12 4 | ∙ 15 -16 -10',
    'line 15 -4 -44 4 -52 3 | line 15 -10 -45 -6 -53 2',
    'line 4 -1 -24 -6 -36 11 | oval 12 -9 -39 20 14 | box 12 -20 -38 14 7 | box 4 -17 -29 16 3 | box 0 -19 -32 15 3 | fang 15 -24 -33 3 4 | fang 15 -18 -33 3 4 | oval 14 -11 -41 6 4 | box 0 -12 -41 2 3 | line 0 -16 -43 -7 -45 1 | ∙ 0 -24 -39',
    'oval 12 -28 -26 8 9 | oval 14 -27 -27 5 5 | ∙ 12 -30 -18',
  ),
  'The Ashen Tyrant': drawing(
    'both peak 4 14 -21 14 16 | both line 12 6 -16 14 -30 2 | both line 12 14 -30 21 -14 1',
    'robe 8 0 -9 24 16 | both box 7 7 -1 7 3 | both oval 7 11 -15 8 7 | line 12 0 -13 -2 -8 2 | line 14 -2 -8 1 -4 1',
    'both line 15 6 -26 10 -29 2 | both line 15 10 -29 9 -33 2',
    'oval 7 0 -22 16 14 | both box 12 4 -23 4 2 | both line 0 1 -24 6 -26 1 | box 0 0 -18 8 2 | both · 15 2 -18 | peak 12 0 -31 8 7 | peak 14 0 -30 4 4',
  ),
};
