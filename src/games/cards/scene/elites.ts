import { drawing, type Sprite } from '../../../glyphs/sprite.ts';

/** Each stands on y = 0. */
export const ELITE_PORTRAITS: Readonly<Record<string, Sprite>> = {
  minotaur: drawing(
    'box 6 -21 -22 2 40 | oval 7 -21 -36 11 14',
    'both box 6 7 -6 8 12 | both box 8 7 -1 9 3 | both line 6 12 -26 19 -17 7 | fang 6 0 -18 32 22 | box 4 0 -11 20 6 | box 14 0 -14 20 2',
    'both line 15 7 -40 14 -42 3 | both line 15 14 -42 15 -48 2 | oval 6 0 -35 19 18 | both box 12 5 -38 4 2 | both line 0 2 -39 7 -41 1 | oval 13 0 -30 13 8 | both ∙ 0 3 -31',
    'o 14 0 -25',
  ),
  hydra: drawing(
    'both oval 2 11 -3 10 6 | oval 2 0 -11 32 19 | oval 14 0 -9 16 13 | both line 2 8 -16 17 -29 6 | line 2 0 -18 0 -38 6',
    'both oval 10 18 -32 14 11 | both ∙ 0 15 -34 | both ∙ 0 21 -34 | both box 4 18 -29 8 2 | both peak 12 18 -39 4 5',
    'oval 10 0 -42 15 12 | both ∙ 0 3 -44 | box 4 0 -39 8 2 | both ∙ 15 3 -39 | peak 12 0 -49 4 4',
  ),
  sphinx: drawing(
    'both line 9 10 -20 22 -34 6 | both fang 11 19 -24 10 14',
    'oval 6 0 -11 38 20',
    'both box 14 9 -7 8 14 | both oval 14 10 -2 12 5',
    'robe 9 0 -31 30 26 | box 14 0 -38 18 2 | box 14 0 -32 22 2 | box 14 0 -26 26 2 | box 14 0 -20 28 2',
    'oval 14 0 -32 15 18 | both box 0 4 -35 4 2 | box 6 0 -31 2 3 | box 4 0 -27 6 1',
    '♦ 12 0 -45',
  ),
  vampire: drawing(
    'both line 8 6 -26 22 -30 3 | both fang 4 16 -20 16 20 | robe 4 0 -15 28 28',
    'both box 8 3 -5 4 10 | box 8 0 -18 14 18 | fang 15 0 -21 8 12 | ♦ 12 0 -23',
    'both peak 4 10 -32 8 12',
    'oval 15 0 -36 16 18 | dome 8 0 -43 16 6 | fang 8 0 -39 6 4 | both ∙ 12 4 -36 | box 0 0 -32 8 1 | both box 12 3 -30 2 2',
  ),
  banshee: drawing(
    'both line 15 6 -42 18 -36 5 | both line 15 18 -36 22 -42 3 | both line 15 8 -36 15 -27 4',
    'robe 3 0 -18 24 20 | both fang 3 8 -5 8 8 | fang 3 0 -4 8 8 | both line 11 8 -24 13 -20 3',
    'oval 11 0 -36 16 22 | both oval 0 4 -40 4 5 | oval 0 0 -31 6 9',
    'both line 11 12 -21 9 -31 3',
  ),
  dragon: drawing(
    'both line 4 8 -28 23 -44 3 | both fang 5 18 -30 16 20',
    'line 4 8 -4 22 -6 5 | peak 14 23 -10 5 7 | both oval 4 9 -4 11 8 | oval 4 0 -17 24 26 | oval 14 0 -14 13 18 | box 6 0 -16 12 1 | box 6 0 -11 12 1',
    'both line 15 5 -42 9 -49 2 | oval 12 0 -37 20 15 | oval 12 0 -31 15 10 | both box 14 5 -39 4 3 | both ∙ 0 4 -39 | both · 0 2 -33 | box 0 0 -29 12 2 | both ∙ 15 4 -28',
  ),
};
