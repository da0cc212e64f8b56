import { drawing, type Sprite } from '../../../glyphs/sprite.ts';

/** The pictures of the cards that belong to one instrument. */
export const INSTRUMENT_ICONS: Readonly<Record<string, Sprite>> = {
  arpeggio: drawing(
    'oval 12 -9 5 6 5 | box 12 -7 1 2 7',
    'oval 14 0 2 6 5 | box 14 2 -2 2 7',
    'oval 10 9 -1 6 5 | box 10 11 -5 2 7',
  ),
  'high-note': drawing('oval 15 -5 6 14 5 | oval 15 5 7 14 3', '♪ 14 0 -3', '↑ 11 10 -2'),
  duet: drawing(
    'oval 12 -5 2 9 10 | ∙ 0 -5 2 | line 6 -4 -3 3 -7 2',
    'oval 14 6 3 9 10 | ∙ 0 6 3 | line 6 5 -2 -2 -7 2',
  ),
  pluck: drawing('line 15 -12 -5 0 4 1 | line 15 0 4 12 -5 1', 'fang 14 0 -1 10 9 | ∙ 6 0 -3'),
  tremolo: drawing('box 15 0 0 2 16 | oval 15 -3 6 7 5', 'line 14 -7 -3 7 -7 2 | line 14 -7 1 7 -3 2'),
  snap: drawing('line 15 -12 5 -3 0 1 | line 15 -3 0 -6 -5 1 | line 15 12 -5 4 0 1 | line 15 4 0 7 5 1', '* 14 0 0'),
  ladder: drawing('both box 6 5 0 2 17 | box 14 0 -6 8 2 | box 14 0 -1 8 2 | box 14 0 4 8 2', '↑ 10 11 0'),
  barre: drawing('box 6 0 0 26 11 | box 15 0 -3 26 1 | box 15 0 0 26 1 | box 15 0 3 26 1', 'box 14 -3 0 4 16'),
  canon: drawing('line 8 -7 1 7 -3 6 | oval 0 9 -4 2 4', 'oval 6 -4 4 9 9 | ∙ 14 -4 4'),
  capo: drawing('box 6 0 2 26 7 | box 15 0 2 26 1', 'box 11 4 1 4 14 | box 11 0 -6 12 3 | ∙ 12 -5 -6'),
  virtuoso: drawing('oval 6 -3 4 11 9 | oval 6 1 -1 8 7 | line 14 -3 4 7 -7 1', 'line 15 -10 -5 11 5 1', '∙ 14 11 -6'),
  stairway: drawing('box 15 -8 6 8 4 | box 15 -2 4 6 8 | box 15 4 2 6 12 | box 7 0 7 14 2', '☼ 14 9 -4'),
  ovation: drawing(
    'box 14 0 -5 12 6 | bowl 14 0 0 12 5 | box 6 0 4 2 4 | box 14 0 7 10 2 | both o 14 8 -3 | ∙ 15 -3 -5',
  ),
  smash: drawing('oval 6 -5 4 13 9 | line 0 -6 0 -3 8 1', 'line 6 3 -1 11 -6 2', '* 14 -7 -4', '∙ 12 7 6'),
  'great-hall': drawing('peak 15 0 -5 26 6 | box 7 0 7 24 2 | both box 15 9 2 2 8 | both box 15 3 2 2 8'),
  roll: drawing('oval 6 0 1 16 15 | oval 14 0 1 12 11 | oval 6 1 1 7 7 | ∙ 14 1 1', 'both ) 15 11 0'),
  rimshot: drawing('box 9 0 5 18 6 | oval 15 0 1 18 5', 'line 6 -10 -7 6 -1 2', '* 14 9 -4'),
  kick: drawing('box 6 -6 -3 6 10 | oval 6 -3 4 13 6 | box 14 -6 -7 8 2', 'oval 15 8 0 7 16 | oval 12 8 0 3 10'),
  march: drawing(
    'box 12 0 -2 10 10 | box 14 0 2 10 1 | box 8 1 4 14 2 | ∙ 14 0 -2 | oval 15 7 -5 4 7',
    'both box 15 10 7 6 2',
  ),
  gong: drawing('box 4 0 -7 24 2 | both box 4 11 1 2 15', 'oval 14 0 2 14 12 | oval 6 0 2 6 5'),
  bongos: drawing(
    'box 6 -6 1 10 4 | bowl 6 -6 5 10 6 | oval 15 -6 -2 10 4',
    'box 12 6 -1 10 6 | bowl 12 6 5 10 7 | oval 15 6 -5 10 4',
  ),
  backbeat: drawing('2 11 -8 0', '4 11 8 0', '♥ 12 0 0'),
  snare: drawing(
    'box 7 0 3 18 8 | oval 15 0 -1 18 4 | both line 8 1 6 4 2 1 | both line 8 4 2 7 6 1',
    'both peak 12 6 -5 4 6 | peak 12 0 -6 4 6',
  ),
  muffle: drawing(
    'oval 14 0 2 13 13 | both ∙ 0 3 1 | box 0 0 5 4 1',
    'line 8 -7 -2 -3 -7 1 | line 8 -3 -7 3 -7 1 | line 8 3 -7 7 -2 1 | both oval 13 8 2 6 9',
  ),
  shaker: drawing(
    'both line 6 2 7 6 0 2',
    'oval 12 -7 -3 9 10 | box 14 -7 -3 8 2',
    'oval 10 7 -3 9 10 | box 14 7 -3 8 2',
  ),
  thunder: drawing(
    'oval 8 -5 -4 14 7 | oval 7 4 -4 16 8',
    'line 14 1 -1 -3 3 2 | line 14 -3 3 2 3 2 | line 14 2 3 -1 7 2',
  ),
  stampede: drawing(
    'both line 15 5 -2 11 -4 2 | both line 15 11 -4 11 -7 2',
    'oval 6 0 1 13 14 | both ∙ 12 3 -1 | oval 13 0 5 9 5 | both · 0 2 5',
  ),
  'big-drum': drawing('oval 4 0 0 19 17 | oval 15 0 0 14 13 | ♣ 9 0 0 | both line 7 8 5 11 8 1'),
  breakbeat: drawing(
    'oval 8 0 0 17 17 | oval 12 0 0 6 6 | line 15 3 -8 -1 -3 1 | line 15 -1 -3 2 2 1 | line 15 2 2 -2 8 1',
  ),
  pulse: drawing(
    'line 10 -13 1 -6 1 1 | line 10 -6 1 -3 -7 1 | line 10 -3 -7 1 7 1 | line 10 1 7 4 1 1 | line 10 4 1 8 1 1',
    '♥ 12 9 -3',
  ),
  birdsong: drawing(
    'oval 11 -4 3 13 9 | oval 11 0 -2 8 8 | line 9 -12 0 -7 3 2 | ∙ 0 1 -3 | box 14 5 -1 4 2',
    '♪ 15 10 -3',
  ),
  flutter: drawing('both oval 13 6 -3 10 9 | both oval 11 5 4 8 7 | both ∙ 15 7 -3', 'box 14 0 0 2 13'),
  gust: drawing(
    'line 15 -12 -3 4 -3 1 | o 15 6 -5 | line 11 -9 1 9 1 1 | line 15 -12 4 0 4 1 | o 15 2 6',
    'oval 10 10 5 5 3',
  ),
  shrill: drawing('bowl 11 -4 -3 12 9 | box 11 -4 4 2 6 | box 11 -4 7 10 1 | line 0 -3 -7 -5 -1 1', '‼ 14 8 0'),
  sigh: drawing(
    'oval 14 -5 0 14 14 | box 0 -8 -2 3 1 | box 0 -2 -2 3 1 | ∙ 0 -3 3',
    'oval 15 8 4 9 5 | oval 15 10 1 5 5',
  ),
  inhale: drawing(
    'oval 14 4 0 16 14 | ∙ 0 1 -3 | ∙ 0 7 -3 | oval 12 8 2 4 3 | • 0 1 3',
    'line 11 -12 -4 -7 -1 1 | line 11 -12 3 -7 3 1',
  ),
  breeze: drawing('oval 10 2 -1 15 9 | line 2 -8 5 7 -3 1', '~ 15 -8 -5', '~ 15 8 6'),
  jingle: drawing('dome 14 0 -2 12 10 | box 14 0 4 16 2 | ∙ 6 0 7 | box 15 -3 -2 2 4', 'both ) 13 11 0'),
  charm: drawing(
    'box 6 -2 6 16 5 | box 14 -2 6 16 1',
    'line 10 -3 2 1 -2 3 | oval 10 0 -5 9 5 | ∙ 0 1 -6 | box 12 6 -5 3 1',
  ),
  lament: drawing('oval 15 0 0 15 16 | both box 0 4 -3 4 2 | dome 0 0 4 8 3 | box 9 5 1 2 4', 'both ∙ 9 11 4'),
  whirlwind: drawing('oval 15 0 -6 24 4', 'oval 11 1 -2 17 4', 'oval 15 -1 2 11 4', 'oval 11 1 6 5 4'),
  'last-gasp': drawing('oval 12 -4 -2 13 13 | ∙ 15 -7 -5 | line 7 -4 5 -6 8 1', 'line 15 12 5 5 0 1', '* 14 5 -4'),
  skylark: drawing('both line 15 2 1 11 -5 3 | oval 6 0 2 6 9 | oval 6 0 -3 5 5 | fang 6 0 7 6 3 | ∙ 14 0 -6'),
  trance: drawing('oval 15 0 0 25 14 | oval 13 0 0 14 13 | oval 15 0 0 10 9 | oval 5 0 0 6 6 | ∙ 0 0 0'),
  chorus: drawing(
    'both robe 5 9 5 8 6 | both oval 14 9 -1 6 6 | both ∙ 0 9 0',
    'robe 15 0 3 10 10 | oval 14 0 -4 7 7 | ∙ 0 0 -3',
  ),
};
