import { altered, figure, type Sprite } from '../../../glyphs/sprite.ts';
import { shifted } from '../../../glyphs/stack.ts';
import { drawing } from './drawing.ts';

const conductor = figure(
  '▼ 5 7 30 | ▼ 5 26 30 | ▼ 5 5 32 | ▼ 5 28 32 | " 14 11 39 | " 14 21 39 | - 14 11 36 | - 14 22 36 | ▄ 5 8 15 | ▄ 5 23 15 | ▄ 5 7 20 | ▄ 5 24 20 | ▄ 5 11 24 | ▄ 5 20 24 | █ 15 15 22 | █ 15 16 22 | \\ 13 10 21 | / 13 23 20 | ▼ 5 12 29 | ▼ 5 21 29 | ▲ 5 11 28 | ▲ 5 22 28 | ∙ 0 16 24 | ∙ 0 16 28 | ▬ 5 2 17 | ▬ 5 -2 18 | ▬ 5 -4 16 | ■ 5 -6 17 | ▬ 15 -6 12 | \\ 14 -9 4 | \\ 14 -11 2 | ▬ 6 -6 8 | • 6 -6 8 | ▬ 5 31 16 | ■ 5 34 21 | ▬ 15 34 23 | ♥ 6 34 29 | ■ 8 2 8 | ■ 8 31 8 | ■ 7 2 2 | ■ 7 31 2 | ▬ 7 7 -7 | ▬ 7 26 -7 | ▬ 7 13 -8 | ▬ 7 20 -8 | ♣ 7 1 8 | ♣ 7 31 8 | ♣ 15 1 2 | ♣ 15 31 2 | ♣ 7 4 -2 | ♣ 7 28 -2 | ♣ 15 5 -5 | ♣ 15 27 -5 | ♣ 15 11 -6 | ♣ 15 21 -6 | ♣ 15 16 -7 | ▄ 6 7 -1 | ▄ 6 24 -1 | ▄ 6 10 -4 | ▄ 6 21 -4 | ▄ 6 16 -4 | ▄ 6 6 4 | ▄ 6 25 4 | ▄ 6 10 7 | ▄ 6 21 7 | ▄ 6 16 7 | ▼ 15 16 -3 | ▼ 15 17 -3 | ☻ 0 8 6 | ☻ 0 24 6 | ☻ 0 11 6 | ☻ 0 21 6 | ☻ 0 10 7 | ☻ 0 22 7 | ▬ 14 10 6 | ▬ 14 23 6 | ■ 14 8 6 | ■ 14 25 6 | ■ 14 12 6 | ■ 14 21 6 | • 0 10 5 | • 0 21 5 | · 15 9 4 | · 15 20 4 | ▬ 6 9 -2 | ▬ 6 24 -2 | - 15 6 -1 | - 15 27 -1 | - 15 8 0 | - 15 25 0 | - 15 10 1 | - 15 23 1 | - 15 12 2 | - 15 21 2 | · 15 14 2 | · 15 18 2 | - 0 10 3 | - 0 23 3 | ▼ 0 16 13 | ▼ 0 17 13 | ▼ 12 16 11 | ▼ 12 17 11 | · 14 16 7 | ♦ 12 13 18 | ♦ 12 20 18 | • 4 16 17',
);

/** Each stands on y = 0. */
export const BOSS_PORTRAITS: Readonly<Record<string, Sprite>> = {
  heckler: drawing(
    'both box 8 6 -4 8 8 | both box 6 8 -2 10 3 | line 9 -11 -22 -20 -28 6 | line 9 11 -22 19 -14 6 | oval 9 0 -16 30 22 | box 15 0 -16 8 18 | line 4 0 -22 1 -11 3 | • 14 19 -12 | oval 14 -21 -31 7 6',
    'oval 12 -21 -38 11 10 | * 10 -21 -43 | ∙ 15 -24 -39',
    'both oval 14 12 -34 5 7 | oval 14 0 -33 24 22 | both box 15 5 -37 6 3 | both ∙ 0 4 -37 | both line 0 2 -39 9 -41 2 | oval 0 0 -27 14 8 | box 15 0 -30 10 2 | oval 12 0 -25 8 3 | oval 12 0 -34 6 5',
    'dome 2 1 -46 22 6 | box 10 -4 -43 24 2',
  ),
  bullfrog: drawing(
    'robe 4 0 -14 50 26 | both oval 15 17 -25 12 7 | both ∙ 0 19 -25',
    'both oval 2 17 -8 14 14 | both box 10 19 -1 14 2',
    'oval 2 0 -14 32 26 | oval 14 0 -11 20 18 | both line 2 12 -15 8 -3 4 | both box 10 8 -1 8 2',
    'both oval 2 11 -36 12 11 | oval 2 0 -28 38 17 | bowl 10 0 -22 30 7 | both oval 14 11 -36 8 7 | both box 0 11 -36 6 2 | box 0 0 -26 26 1 | both line 0 13 -26 16 -28 1 | both · 0 3 -30 | both ∙ 10 15 -30',
    'box 14 0 -39 12 4 | both peak 14 5 -44 4 7 | peak 14 0 -45 4 8 | ∙ 12 0 -39 | both ∙ 11 4 -39',
  ),
  siren: drawing(
    'oval 13 0 -35 24 24 | both line 13 9 -32 12 -19 6 | both line 5 12 -28 14 -18 2',
    'line 3 0 -13 2 -6 12 | line 3 2 -4 14 -4 8 | line 3 14 -4 20 -12 5 | line 11 20 -13 15 -20 4 | line 11 21 -13 25 -20 4 | ≈ 11 0 -10 | ≈ 11 8 -4',
    'box 14 0 -21 10 10 | line 14 -5 -24 -12 -18 3 | line 14 -12 -18 -19 -21 3 | line 14 5 -24 9 -16 3 | box 9 0 -20 12 5 | box 15 0 -16 12 1',
    'oval 14 0 -33 15 16 | dome 13 0 -41 18 6 | line 13 3 -40 7 -35 3 | both box 15 4 -33 4 3 | ∙ 1 -5 -33 | ∙ 1 3 -33 | both box 0 4 -35 4 1 | oval 12 0 -28 4 3 | ☼ 11 8 -44',
    'box 6 -20 -22 2 10 | oval 6 -20 -33 12 16 | oval 11 -20 -33 8 12 | line 15 -21 -32 -19 -36 1',
  ),
  piper: drawing(
    'line 12 9 -5 20 -4 2 | line 12 20 -4 24 -12 2 | line 12 24 -12 20 -19 2',
    'both box 7 5 -4 4 7 | both box 12 7 -1 8 2 | robe 14 0 -15 26 18 | robe 4 6 -15 14 18 | both ▼ 2 4 -21 | box 6 0 -11 22 2',
    'both oval 7 12 -39 12 12 | both oval 12 12 -39 7 7 | oval 7 0 -32 20 16 | fang 7 0 -24 12 8 | both box 12 5 -33 4 3 | both ∙ 0 4 -33 | both line 0 2 -35 7 -37 1 | oval 13 0 -27 5 3 | box 15 0 -23 4 3 | both line 15 8 -28 15 -29 1 | both line 15 8 -26 14 -25 1',
    'peak 2 0 -45 14 10 | box 10 0 -40 16 2 | line 12 3 -45 8 -50 2',
    'line 14 -3 -22 -21 -14 2 | oval 14 -23 -13 5 7 | • 12 -9 -18 | • 12 -15 -16',
    '♪ 11 -22 -27',
  ),
  conductor: altered(conductor, (layers) => shifted(layers, -19, -44)),
  'tick-tock': drawing(
    'both box 8 8 -3 6 6 | both line 7 12 -22 21 -17 3 | both line 7 21 -17 22 -25 3 | both oval 15 22 -27 6 6',
    'robe 6 0 -14 30 20 | box 0 0 -14 12 14 | line 14 0 -21 2 -12 1 | oval 14 2 -10 6 6 | box 14 0 -5 30 1',
    'both oval 14 12 -45 11 8 | box 7 0 -48 6 3',
    'oval 4 0 -34 30 27 | oval 15 0 -34 24 22 | · 0 0 -43 | both · 0 10 -34 | both oval 0 5 -37 4 5 | both ∙ 12 5 -36 | both line 0 2 -39 7 -41 1 | line 0 0 -32 -7 -29 1 | line 0 0 -32 8 -30 1 | ∙ 4 0 -32 | box 8 0 -27 6 1',
  ),
  mockingbird: drawing(
    'both line 9 10 -26 22 -38 6 | both line 9 10 -23 23 -29 5 | both line 3 10 -19 21 -20 5 | both line 15 18 -35 22 -38 3 | both line 15 19 -28 23 -29 2 | both line 9 4 -12 11 -6 4',
    'both box 14 5 -4 2 8 | both box 14 6 -1 8 2',
    'oval 7 0 -19 24 25 | oval 15 0 -17 15 18 | ≈ 7 0 -15',
    'line 11 0 -42 -6 -48 3 | line 13 0 -42 0 -49 3 | line 11 1 -42 7 -48 3 | oval 7 0 -35 22 17 | box 1 0 -37 20 6 | both oval 15 5 -37 6 6 | ∙ 0 -6 -37 | ∙ 0 4 -37 | box 1 5 -40 6 2',
    'fang 14 0 -27 10 9 | oval 14 0 -32 10 4 | oval 4 0 -29 6 3',
  ),
  diva: drawing(
    'dome 5 0 -12 46 24 | dome 13 0 -10 22 20 | box 15 0 -1 46 2 | both ♦ 14 16 -8 | both line 12 10 -23 20 -26 5 | both line 15 20 -26 23 -32 5 | oval 7 0 -21 22 10 | ♦ 11 0 -19',
    'both line 14 11 -34 13 -19 4 | both ∙ 4 13 -20',
    'oval 12 0 -32 21 18 | both line 0 3 -35 7 -35 1 | both · 0 8 -36 | both box 9 5 -36 4 1 | both ∙ 13 7 -31 | oval 4 0 -28 8 8 | oval 0 0 -28 4 6',
    'both line 15 9 -41 15 -43 4 | both line 15 15 -43 16 -49 2 | dome 7 0 -43 20 8 | box 14 0 -39 22 2 | ∙ 11 0 -43',
  ),
  hush: drawing(
    'robe 8 0 -17 46 28 | both fang 8 18 -3 10 6 | both fang 8 6 -3 12 6 | robe 1 0 -15 18 26 | both line 7 13 -28 20 -6 1 | ∙ 9 -3 -9 | · 15 4 -13 | · 11 2 -5',
    'oval 8 0 -36 30 25 | peak 8 0 -47 14 8 | oval 0 0 -35 22 20 | oval 15 0 -35 17 18 | both line 0 3 -37 6 -38 2 | both box 9 5 -33 2 5 | box 0 0 -29 6 1',
    'line 8 -17 -14 -8 -20 8',
    'oval 7 -3 -21 9 7 | box 7 0 -26 2 10 | box 8 -4 -22 4 1 | box 8 -4 -20 4 1',
    '♪ 8 -22 -41 | ♫ 8 22 -37',
  ),
  discord: drawing(
    'both line 5 9 -24 22 -44 3 | both peak 5 20 -33 12 20 | both fang 5 21 -20 6 8 | both fang 5 16 -20 8 8 | both line 13 22 -43 25 -24 1 | both line 13 21 -43 17 -24 1 | line 4 8 -4 22 -5 4 | ▲ 14 24 -9',
    'both oval 4 10 -6 11 12 | both box 15 11 -1 8 2 | oval 4 0 -15 22 27 | oval 14 0 -12 12 20 | box 6 0 -15 12 1 | box 6 0 -11 12 1 | box 6 0 -7 10 1',
    'both line 15 7 -41 11 -45 3 | both line 15 11 -45 9 -50 2 | oval 12 0 -36 22 15 | ▼ 4 0 -40 | both box 14 6 -37 6 3 | both box 0 5 -37 2 3 | both line 0 2 -38 9 -41 1 | oval 12 0 -27 18 14 | both · 0 3 -32 | oval 0 0 -26 14 7 | oval 10 0 -24 6 3 | both fang 15 4 -27 3 4',
  ),
};
