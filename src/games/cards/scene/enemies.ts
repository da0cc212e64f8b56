import { drawing, type Sprite } from '../../../glyphs/sprite.ts';

/** Each stands on y = 0. */
export const ENEMY_PORTRAITS: Readonly<Record<string, Sprite>> = {
  boar: drawing(
    'both box 6 12 -4 6 8 | both box 8 12 -1 6 2 | oval 6 0 -19 40 28 | both ▲ 4 13 -31 | both ▲ 4 7 -34 | ▲ 4 0 -36 | both ▲ 4 17 -26',
    'both line 6 10 -26 16 -31 6 | both line 12 12 -28 16 -31 2 | oval 6 0 -17 28 24 | ▼ 4 0 -26 | both oval 15 6 -20 6 4 | both ∙ 4 5 -20 | both line 0 3 -22 9 -24 1',
    'oval 12 0 -12 14 9 | both box 4 3 -12 2 4 | · 15 -3 -15',
    'both line 15 8 -7 12 -9 3 | both line 15 12 -9 13 -16 2',
  ),
  ogre: drawing(
    'line 6 -20 -14 -21 -34 4 | oval 6 -21 -38 10 16 | ∙ 7 -25 -40 | ∙ 7 -19 -43 | ∙ 7 -20 -36',
    'both box 2 7 -4 8 8 | both oval 2 8 -2 12 4 | both line 2 12 -27 19 -17 7 | oval 2 0 -20 30 24 | oval 10 0 -18 18 14 | · 2 0 -16 | box 6 0 -9 24 5 | ▼ 6 0 -5 | box 14 0 -10 4 3',
    'both oval 10 19 -16 8 7',
    'both line 2 8 -37 13 -40 3 | oval 2 0 -36 20 17 | ▲ 15 0 -46 | oval 15 0 -38 8 6 | ∙ 4 0 -38 | line 0 -4 -42 4 -42 1 | box 0 0 -31 12 2 | both box 15 5 -32 2 4',
  ),
  slime: drawing(
    'dome 3 0 -15 40 28 | oval 3 0 -3 46 6 | dome 11 -1 -17 34 24 | oval 11 3 -30 8 8 | line 15 -12 -20 -7 -25 2 | ∙ 15 -14 -16 | both oval 15 7 -17 8 9 | • 0 -8 -16 | • 0 6 -16 | bowl 0 0 -8 12 5 | oval 12 1 -7 6 2 | ° 3 13 -10 | ∙ 3 -12 -8',
    '• 11 -17 -31 | ∙ 11 16 -33 | • 11 9 -39',
  ),
  knight: drawing(
    'line 15 -19 -20 -19 -43 3 | box 7 -18 -31 2 22 | box 14 -19 -19 10 2 | box 6 -19 -14 2 7',
    'both box 7 5 -6 6 11 | both box 8 6 -2 8 3 | line 7 -10 -25 -18 -16 5 | box 7 0 -20 18 16 | robe 9 0 -17 16 18 | box 14 0 -14 14 2 | both oval 15 10 -26 9 6',
    'line 12 0 -44 7 -46 4 | line 4 8 -45 11 -39 3',
    'dome 7 0 -39 16 8 | box 7 0 -31 16 8 | box 15 -5 -33 2 11 | box 0 0 -35 14 3 | both ∙ 11 3 -35 | both box 0 2 -30 2 3',
    'box 15 13 -20 16 8 | bowl 15 13 -11 16 11 | box 4 13 -19 12 7 | bowl 4 13 -12 12 8 | ♣ 14 13 -16',
  ),
  bandit: drawing(
    'oval 6 15 -22 16 18 | ▼ 6 13 -33 | $ 14 17 -22',
    'both box 8 4 -6 5 10 | both box 6 5 -2 8 4 | line 4 -7 -22 -15 -17 5 | line 4 7 -22 10 -27 5 | box 4 0 -17 16 15 | box 15 0 -20 16 2 | box 15 0 -16 16 2 | box 6 0 -11 16 3 | ∙ 14 0 -11',
    'line 15 -17 -20 -20 -31 3 | box 14 -17 -19 8 2 | • 14 -16 -16',
    'oval 14 0 -31 16 15 | box 0 0 -33 16 4 | both box 15 4 -33 4 2 | ∙ 0 -5 -33 | ∙ 0 3 -33 | fang 12 0 -24 18 9',
    'dome 8 0 -41 16 7 | box 12 0 -39 16 2 | box 8 0 -37 28 2',
  ),
  bats: drawing(
    'both line 5 4 -35 17 -41 3 | both fang 5 9 -34 10 8 | both fang 5 16 -36 8 9 | both peak 13 4 -43 4 6 | oval 13 0 -35 13 13 | both ∙ 14 3 -37 | oval 0 0 -32 4 4',
    'line 5 -23 -22 -3 -22 2 | ▼ 5 -21 -19 | ▼ 5 -4 -19 | peak 13 -16 -25 4 5 | peak 13 -10 -25 4 5 | oval 13 -13 -19 10 11 | ∙ 14 -15 -21 | ∙ 14 -11 -21 | • 0 -13 -17',
    'line 5 3 -14 23 -14 2 | ▼ 5 5 -11 | ▼ 5 22 -11 | peak 13 16 -17 4 5 | peak 13 10 -17 4 5 | oval 13 13 -11 10 11 | ∙ 14 15 -13 | ∙ 14 11 -13 | • 0 13 -9',
    '♪ 15 19 -26',
  ),
  wolf: drawing(
    'line 8 12 -4 19 -10 6 | line 8 19 -10 20 -19 6 | oval 15 20 -22 5 7',
    'both oval 8 9 -6 12 11 | robe 8 0 -14 22 24 | fang 15 0 -14 14 16 | both box 7 5 -6 4 11 | both box 15 6 -1 6 2',
    'both peak 8 8 -41 9 11 | both peak 12 8 -40 4 6 | oval 7 0 -30 22 17 | both line 7 8 -29 14 -25 3 | ▼ 8 0 -35 | both box 14 5 -32 4 3 | both ∙ 0 4 -31 | both line 0 2 -33 8 -35 1 | oval 15 0 -25 12 9 | oval 0 0 -28 5 3 | box 4 0 -23 8 3 | both ∙ 15 3 -23',
  ),
  crab: drawing(
    'both line 4 10 -9 19 -7 2 | both line 4 19 -7 21 -2 2 | both line 4 9 -7 14 -2 2 | both line 4 12 -15 18 -22 4',
    'both oval 12 17 -29 13 16 | both fang 0 17 -33 6 10 | both ∙ 15 21 -29',
    'both box 12 5 -22 2 8 | both oval 15 5 -27 6 6 | ∙ 0 -6 -27 | ∙ 0 4 -27',
    'oval 4 0 -12 30 17 | oval 12 0 -14 28 13 | bowl 0 0 -11 10 3 | both ∙ 14 9 -15 | line 15 -7 -18 -3 -19 1',
  ),
  cactus: drawing(
    'both line 2 6 -19 16 -20 6 | both line 2 16 -20 17 -31 6 | both box 10 16 -27 2 9 | oval 2 0 -35 18 12 | box 2 0 -22 18 26 | both box 10 5 -17 2 12 | box 10 0 -16 2 10 | both oval 15 4 -31 6 6 | ∙ 0 -5 -31 | ∙ 0 3 -31 | bowl 0 0 -25 8 3 | both · 14 10 -35 | both · 14 10 -27 | both · 14 21 -30 | both · 14 21 -24 | both · 14 10 -14 | both · 14 17 -35',
    '☼ 13 4 -43 | ∙ 14 4 -43',
    'box 6 0 -4 18 8 | box 6 0 -9 24 4 | box 4 0 -7 18 1 | both ≈ 14 4 -3',
  ),
  witch: drawing(
    'line 6 -18 -10 -18 -36 2 | peak 14 -18 -6 10 12 | box 4 -18 -9 4 2',
    'robe 5 0 -11 26 22 | line 5 -6 -18 -16 -20 5 | line 5 6 -18 15 -16 5 | • 10 -18 -20 | • 10 17 -17 | box 13 0 -11 18 2 | ♦ 14 0 -11',
    'both line 12 8 -31 10 -21 4 | oval 10 0 -27 15 14 | both box 14 4 -29 4 2 | both ∙ 0 3 -29 | line 2 0 -27 -4 -25 2 | box 0 1 -23 6 1',
    'peak 5 0 -41 18 15 | line 5 0 -46 7 -48 2 | box 14 0 -36 14 2 | oval 5 0 -33 30 4',
    '☼ 11 18 -25 | ∙ 15 18 -25',
  ),
  skeleton: drawing(
    'both line 15 4 -12 7 -7 2 | both line 15 7 -7 6 -2 2 | both box 15 8 -1 6 2 | box 7 0 -20 2 16 | box 15 0 -25 16 2 | box 15 0 -22 14 1 | box 15 0 -20 12 1 | box 15 0 -18 10 1 | bowl 15 0 -12 12 4 | both line 15 8 -25 14 -19 2 | both line 15 14 -19 18 -25 2',
    'both line 6 18 -24 19 -30 2 | oval 12 -19 -34 8 9 | box 14 -19 -34 8 2 | oval 10 19 -34 8 9 | box 14 19 -34 8 2',
    'oval 15 0 -38 20 15 | box 15 0 -30 12 5 | both oval 0 4 -38 6 6 | both ∙ 12 4 -37 | ∙ 0 0 -34 | box 0 0 -31 10 1 | both ∙ 7 3 -29 | line 7 3 -45 5 -42 1',
  ),
  ghost: drawing(
    'both line 7 11 -24 20 -29 6 | dome 7 0 -35 28 18 | box 7 0 -19 28 16 | dome 15 -1 -35 26 18 | box 15 -1 -19 26 16 | fang 15 -10 -7 8 9 | fang 15 -1 -7 10 10 | fang 7 9 -7 10 9 | line 15 -11 -24 -20 -29 6 | both oval 1 6 -32 6 9 | both ∙ 11 6 -31 | oval 1 0 -20 8 10 | oval 9 0 -17 4 3',
    'o 8 16 -17 | o 8 18 -11 | oval 8 20 -4 8 8 | · 7 19 -6',
  ),
  goose: drawing(
    'both box 12 4 -4 2 8 | box 12 -6 -1 7 2 | box 12 3 -1 7 2',
    'oval 15 4 -15 32 19 | peak 15 19 -23 8 10 | line 15 -7 -18 -9 -36 7 | oval 15 -9 -40 14 11 | oval 7 7 -15 18 9 | ∙ 0 -11 -42 | line 0 -14 -44 -8 -45 1',
    'line 12 -15 -40 -22 -43 3 | line 12 -15 -38 -21 -35 2',
    'box 9 -8 -28 10 3',
  ),
  mole: drawing(
    'dome 8 0 -20 28 30 | both box 0 6 -26 4 1 | oval 13 0 -21 8 6 | both box 15 2 -16 2 3 | both line 7 6 -20 13 -22 1',
    'dome 14 0 -35 22 9 | box 14 0 -31 28 2 | oval 15 0 -36 6 6',
    'dome 6 0 -5 48 10 | both ∙ 8 14 -3 | ∙ 8 2 -6',
    'both oval 13 14 -11 9 6 | both box 15 12 -7 2 3 | both box 15 16 -7 2 3',
  ),
  raccoon: drawing(
    'line 7 10 -5 20 -17 8 | line 8 13 -12 18 -8 2 | line 8 17 -18 23 -14 2',
    'both oval 8 6 -2 8 4 | oval 7 0 -13 22 22 | oval 15 0 -11 12 14',
    'both peak 8 9 -39 8 8 | oval 7 0 -29 26 17 | both oval 0 6 -30 10 6 | both ∙ 15 6 -30 | oval 15 0 -24 9 6 | ∙ 0 0 -26',
    'line 8 -9 -18 -15 -15 4 | oval 14 -18 -18 9 9 | $ 6 -18 -18',
  ),
  toadstool: drawing(
    'robe 15 0 -12 22 24 | both box 0 4 -17 2 4 | oval 0 0 -9 6 4 | both ∙ 13 7 -13',
    'dome 12 0 -33 46 20 | box 4 0 -24 42 2 | both oval 15 13 -30 7 6 | oval 15 0 -37 9 7',
    'both ∙ 10 18 -14 | both ∙ 10 22 -8 | both ∙ 10 20 -44',
  ),
  imp: drawing(
    'line 4 5 -8 17 -10 2 | line 4 17 -10 19 -18 2 | peak 4 19 -21 6 6',
    'both fang 5 14 -24 12 12',
    'both box 12 4 -4 4 8 | oval 12 0 -14 14 16 | line 12 -6 -17 -16 -14 3',
    'both line 15 6 -36 10 -43 3 | oval 12 0 -29 21 17 | both box 14 5 -31 4 3 | both line 0 2 -32 7 -34 1 | bowl 15 0 -24 12 4',
    'box 7 -19 -17 2 32 | box 7 -19 -32 8 2 | box 7 -22 -35 2 6 | box 7 -16 -35 2 6',
  ),
  scarecrow: drawing(
    'box 6 0 -10 4 20 | both line 14 18 -24 23 -21 2 | both line 14 18 -25 23 -27 2 | both fang 14 5 -8 6 7',
    'box 9 0 -24 36 6 | box 9 0 -18 18 14 | box 12 4 -17 5 5 | box 6 0 -12 18 2',
    'oval 14 0 -33 17 14 | both ∙ 0 4 -34 | box 0 0 -30 10 1 | both box 0 3 -30 2 3',
    'peak 6 0 -43 16 10 | box 6 0 -38 28 2',
    'oval 8 17 -31 8 6 | ∙ 14 13 -32',
  ),
  harpy: drawing(
    'both line 5 6 -26 22 -38 6 | both fang 13 12 -23 8 12 | both fang 13 20 -28 8 14',
    'both line 14 3 -12 5 -5 2 | both box 14 6 -3 8 2 | oval 5 0 -19 15 19 | fang 13 0 -20 8 10',
    'oval 12 0 -36 19 17 | peak 12 0 -45 8 7 | oval 14 0 -34 12 12 | both ∙ 0 3 -36 | oval 0 0 -31 4 4',
  ),
  golem: drawing(
    'both box 8 8 -6 10 12',
    'box 7 0 -22 28 22 | line 8 -9 -30 -4 -22 1 | line 8 8 -13 11 -20 1 | ♦ 11 0 -22 | box 2 8 -32 10 2',
    'both box 7 19 -25 8 16 | both box 8 19 -12 11 10',
    'box 7 0 -39 16 12 | both box 11 4 -40 4 2 | box 0 0 -36 8 1 | box 2 -3 -45 8 2',
  ),
  wisp: drawing(
    'peak 9 0 -36 20 24 | peak 9 -9 -31 8 14 | peak 9 9 -33 8 14 | oval 9 0 -20 28 24 | oval 11 0 -20 21 19 | peak 11 0 -31 11 14 | oval 15 0 -18 13 11 | both box 1 4 -21 2 5 | bowl 1 0 -15 6 2',
    '• 11 -19 -12',
    '• 9 18 -30',
    '∙ 11 15 -6',
  ),
  mimic: drawing(
    'both box 8 13 -2 6 4 | box 6 0 -10 38 14 | box 4 0 -23 34 12 | both box 14 15 -10 4 14 | both peak 15 5 -19 5 6 | both peak 15 13 -19 5 6',
    'dome 6 0 -35 40 13 | both box 14 15 -33 4 8 | both fang 15 9 -26 5 6 | fang 15 0 -26 5 6 | both oval 15 6 -35 6 5 | both ∙ 4 6 -35',
    'line 13 0 -18 -4 -9 6',
  ),
  yeti: drawing(
    'both oval 7 9 -3 14 6 | oval 15 0 -20 38 34 | both line 15 16 -26 21 -12 8 | both oval 11 21 -8 7 6 | both line 7 13 -22 14 -12 1 | oval 15 0 -35 24 18 | oval 11 0 -33 16 11 | both box 0 4 -35 4 1 | oval 0 0 -30 5 3',
    'peak 12 3 -45 18 9 | • 15 13 -47',
    'z 14 -19 -41',
  ),
  troll: drawing(
    'both box 3 7 -4 9 8 | oval 3 0 -19 32 26 | both line 3 14 -26 20 -10 6 | box 6 0 -9 26 6',
    'both oval 3 13 -35 7 9 | oval 3 0 -33 22 18 | both peak 12 4 -44 6 8 | peak 12 0 -45 6 9 | both ∙ 14 5 -37 | box 0 0 -27 14 2 | both peak 15 7 -29 3 6',
    'oval 11 0 -32 7 9',
  ),
};
