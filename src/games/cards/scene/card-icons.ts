import { drawing, figure, type Sprite } from '../../../glyphs/sprite.ts';
import { INSTRUMENT_ICONS } from './instrument-icons.ts';

/** Each fits 28x18 font pixels. */
export const CARD_ICONS: Readonly<Record<string, Sprite>> = {
  strum: figure(
    '/ 6 9 -3 | • 14 11 -7 | ☻ 6 0 3 | ☻ 6 3 3 | ■ 6 1 2 | ■ 6 4 0 | • 0 2 2 | / 15 3 1 | / 15 7 -3 | · 14 -2 -1 | · 14 -1 5',
  ),
  tap: drawing(
    'box 12 0 4 14 6 | oval 15 0 0 14 4 | box 14 0 7 14 1 | both line 14 5 3 2 6 1',
    'both line 6 4 -3 10 -7 1 | both ∙ 14 3 -3',
  ),
  trill: drawing('line 11 -10 6 6 -2 3 | · 0 -5 3 | · 0 -1 1 | · 0 3 -1', '~ 14 9 -6 | ~ 14 1 -6'),
  hum: figure('▬ 0 1 -6 | ☻ 14 0 -1 | ▬ 14 1 -2 | ∙ 0 0 0 | ) 11 7 -1 | ( 11 -7 -1'),
  brace: drawing('box 9 0 -3 14 7 | bowl 9 0 4 14 8 | box 15 0 -6 14 1 | ♪ 15 0 0', 'both line 6 8 2 11 7 2'),
  breath: drawing(
    'oval 15 -6 1 12 9 | oval 15 -5 -3 8 7 | ∙ 0 -7 -1 | ∙ 9 -2 2',
    'line 11 3 -2 10 -4 1 | line 11 4 1 12 1 1 | line 11 3 4 10 6 1',
  ),
  cheer: drawing('☻ 14 0 2 | both line 14 5 3 8 -2 2', 'both ☼ 13 9 -4 | both ∙ 15 9 -4'),
  jest: figure(
    '▲ 13 1 -4 | ▲ 10 8 -4 | ▲ 12 4 -5 | ▲ 12 5 -5 | ∙ 14 -3 -7 | ∙ 14 11 -7 | ∙ 14 4 -8 | ▬ 0 4 -1 | ▬ 0 4 2 | ☻ 15 4 3 | ∙ 12 4 1 | - 14 3 -2 | - 14 6 -2 | • 13 -5 3 | • 11 13 3',
  ),
  pickup: drawing('1 15 -7 0', 'box 14 3 0 8 3 | ► 14 9 0'),
  swell: drawing('box 4 -9 5 4 4 | box 12 -3 3 4 8 | box 14 3 1 4 12 | box 15 9 -1 4 16'),
  plunge: drawing('oval 9 0 6 22 4 | both line 11 6 4 10 -1 1', 'box 14 0 -4 4 8 | fang 14 0 3 12 7'),
  whistle: drawing(
    'oval 7 3 3 11 10 | box 7 -4 0 14 4 | box 15 -4 -2 14 1 | • 0 3 3',
    'line 14 0 -5 -2 -8 1 | line 14 4 -5 4 -8 1 | line 14 8 -4 11 -7 1',
  ),
  scream: drawing(
    'oval 14 0 0 13 16 | both ∙ 0 3 -4 | oval 0 0 3 6 7 | · 12 0 5',
    'both line 12 9 -3 12 -6 1 | both line 12 9 0 12 0 1 | both line 12 9 3 12 6 1',
  ),
  aria: drawing('peak 14 0 -1 20 16 | oval 15 0 7 20 3 | ▲ 5 0 4 | • 4 0 -1'),
  belt: drawing('box 6 0 0 26 6 | · 0 8 0 | · 0 11 0', 'box 14 -1 0 12 14 | box 4 -1 0 10 12 | ♪ 15 -1 0'),
  unison: drawing('♪ 14 -9 0 | ♪ 14 10 0', '= 15 0 0'),
  leap: drawing(
    'box 7 -9 7 8 2 | box 7 9 0 8 2',
    '∙ 10 -9 3 | ∙ 10 -7 -1 | ∙ 10 -4 -4 | ∙ 10 0 -6',
    'oval 14 8 -5 7 6 | · 15 7 -6',
  ),
  segue: drawing(
    'line 10 -10 1 -5 -5 2 | line 10 -5 -5 5 -5 2 | line 10 5 -5 10 1 2',
    'oval 14 -9 5 7 5 | oval 15 9 5 7 5',
  ),
  lullaby: drawing('oval 14 -4 0 14 15 | oval 0 0 -2 10 11', 'z 11 4 2 | z 15 9 -4'),
  rest: drawing('box 6 -11 1 2 13 | box 6 11 3 2 9 | box 9 2 2 16 5 | box 6 0 5 22 2 | oval 15 -7 0 6 4', 'z 11 2 -5'),
  harmony: drawing('☻ 12 -8 3', '☻ 11 8 3', '☻ 14 0 -2'),
  cymbal: drawing(
    'box 7 0 4 2 8 | line 7 -3 8 3 8 1',
    'oval 14 0 -1 22 4 | dome 14 0 -4 6 3 | line 15 -7 -2 -4 -2 1',
    'both line 15 9 -5 11 -7 1',
  ),
  round: drawing('oval 11 0 0 17 16 | oval 0 0 0 11 10 | • 14 0 0', '▼ 15 7 1 | ▲ 15 -7 -1'),
  vamp: drawing('oval 12 0 -2 22 9 | oval 0 0 -2 16 4 | both fang 15 5 2 4 9 | box 15 0 -3 8 2'),
  'warm-up': drawing(
    'oval 12 0 3 14 10 | peak 12 0 -3 10 11 | peak 12 -5 -1 4 7 | oval 14 0 4 8 7 | peak 14 1 -1 5 7 | ∙ 15 0 5',
  ),
  accent: drawing('line 14 -10 -6 3 0 3 | line 14 -10 6 3 0 3', '! 15 10 0'),
  prelude: drawing(
    'dome 14 0 2 14 8 | line 14 0 -5 0 -8 1 | both line 14 7 -3 9 -6 1 | both line 14 10 2 12 1 1',
    'box 10 0 7 26 2',
  ),
  'power-chord': figure(
    '∙ 14 2 -7 | ∙ 14 1 -6 | ∙ 14 0 -5 | ∙ 14 -1 -4 | ∙ 14 -3 -2 | ∙ 14 4 -7 | ∙ 14 -1 -2 | ∙ 14 5 -7 | ∙ 14 4 -6 | ∙ 14 3 -5 | ∙ 14 2 -4 | ∙ 14 1 -3 | - 14 3 -1 | - 14 2 0 | / 14 1 3 | ∙ 14 1 1 | ∙ 14 0 2 | ∙ 14 -1 3 | · 15 2 -8 | · 15 1 -7 | · 15 0 -6 | · 15 -1 -5 | · 15 -2 -4 | + 12 -7 -4 | + 12 8 4 | ∙ 15 -6 4 | ∙ 15 9 -5',
  ),
  'drum-solo': drawing(
    'box 9 -8 -2 8 5 | oval 15 -8 -5 8 3',
    'box 10 8 -2 8 5 | oval 15 8 -5 8 3',
    'oval 12 0 2 14 13 | oval 15 0 2 10 9 | ♦ 4 0 2',
  ),
  finale: drawing('☼ 14 0 -3 | ∙ 15 0 -3 | line 6 0 3 0 8 1', '☼ 13 -9 2', '☼ 11 9 2', 'both ∙ 12 8 -7'),
  reverb: drawing('box 8 -7 0 10 16 | ○ 15 -7 3 | • 7 -7 -4', ') 14 2 0 | ) 12 6 0 | ) 4 10 0'),
  requiem: drawing(
    'oval 15 0 -2 14 11 | box 15 0 5 8 4 | both • 0 3 -1 | · 0 0 3 | both · 7 2 6',
    'both box 7 11 4 2 7 | both ∙ 14 11 -2',
  ),
  drop: drawing(
    'peak 9 0 -4 10 9 | oval 9 0 3 13 10 | line 15 -3 1 -3 4 1',
    'both line 10 9 4 12 1 1 | both line 10 9 7 12 7 1',
  ),
  serenade: drawing('line 2 3 0 -6 8 1 | oval 10 2 5 6 3', 'oval 12 5 -3 11 10 | ○ 4 5 -3', '♥ 13 -8 -3'),
  blues: drawing(
    'oval 9 0 2 14 12 | both box 0 3 1 4 3 | box 0 0 0 12 1 | box 1 0 6 4 1',
    'box 8 0 -6 10 4 | box 8 0 -3 20 2 | box 15 0 -5 10 1',
  ),
  'wall-of-sound': drawing('box 7 0 0 8 16 | ○ 0 0 4 | ○ 0 0 -4', 'both box 9 9 2 8 12 | both ○ 15 9 3'),
  sustain: drawing(
    'box 6 0 -7 14 2 | box 6 0 7 14 2 | fang 11 0 -2 12 8 | peak 11 0 2 12 8 | peak 14 0 4 8 4 | ∙ 14 0 -2',
  ),
  counterpoint: drawing(
    'line 15 -5 4 10 -7 2 | line 14 -8 1 -4 7 1 | line 6 -7 5 -10 7 2',
    'box 9 3 0 10 4 | bowl 9 3 5 10 6 | + 15 3 2',
  ),
  overture: drawing(
    'line 14 -11 -1 3 -1 2 | ◄ 14 7 -1 | box 15 11 -1 2 11 | box 14 -3 -3 2 3 | box 14 0 -3 2 3',
    'box 9 -3 4 8 7 | ∙ 15 -3 4',
  ),
  anthem: drawing('box 7 -9 0 2 16 | ∙ 14 -9 -8', 'box 12 -2 -3 10 10 | box 12 6 -1 8 10 | ☼ 14 1 -2'),
  ballad: figure('♥ 12 0 -2 | ♥ 12 5 -2 | ♥ 12 2 2 | ♥ 12 3 2 | ∙ 15 -1 -3 | ♪ 15 13 -4'),
  earworm: drawing(
    'line 10 -11 6 -7 0 4 | line 10 -7 0 -2 6 4 | line 10 -2 6 4 2 4 | ∙ 2 -7 0 | ∙ 2 -2 6',
    'oval 10 6 -2 9 9 | · 0 6 1 | ∙ 0 6 -2 | box 12 6 -7 8 2 | box 12 1 -2 2 6 | box 12 11 -2 2 6',
  ),
  refrain: drawing('box 15 9 0 4 16 | box 15 4 0 2 16 | ∙ 14 0 -3 | ∙ 14 0 3', '◄ 11 -8 0'),
  reprise: drawing(
    'line 15 -7 0 -4 -7 1 | line 15 -4 -7 4 -7 1 | line 15 4 -7 7 0 1',
    'both oval 10 8 3 7 9',
    '2 14 0 2',
  ),
  fermata: drawing('dome 15 0 0 22 13 | dome 0 0 2 18 10 | oval 14 0 4 6 5'),
  slide: drawing(
    'box 7 -9 1 2 14 | box 7 -12 1 2 14 | box 7 -10 0 4 1 | box 7 -10 4 4 1',
    'line 14 -9 -6 -3 -5 2 | line 14 -3 -5 5 5 3 | line 14 5 6 12 6 2',
    'oval 12 2 -5 5 5',
  ),
  busk: drawing('bowl 8 0 4 16 8 | box 8 0 0 24 2 | box 12 0 3 14 1', 'oval 14 -4 -4 5 5', 'oval 14 4 -6 5 5'),
  intro: drawing('box 6 0 0 16 16 | box 14 2 1 10 14 | box 4 -4 1 6 14 | ∙ 15 -3 1', '► 15 11 0'),
  clash: drawing('line 14 -4 -7 -9 6 3 | ∙ 6 -9 -2', 'line 14 4 -7 9 6 3 | ∙ 6 9 -2', '* 15 0 -3'),
  coda: drawing('oval 15 0 0 13 13 | oval 0 0 0 9 9 | box 14 0 0 2 17 | box 14 0 0 20 2'),
  cushion: drawing('oval 13 0 3 22 9 | both ∙ 14 11 0 | both ∙ 14 11 6 | ∙ 5 0 3', '↓ 15 0 -3'),
  tacet: drawing('oval 14 0 0 15 15 | both box 0 4 -2 3 1 | box 12 0 3 6 1', 'box 15 0 4 2 8', 'z 11 11 -4'),
  tutti: drawing('☻ 12 -9 -3', '☻ 10 0 -3', '☻ 11 9 -3', '☻ 13 -5 3', '☻ 14 5 3'),
  retort: drawing('oval 7 -6 0 10 16 | oval 11 -6 0 6 12', 'line 12 10 -7 1 -1 1 | line 14 1 0 8 4 2 | ► 14 10 4'),
  encore: drawing(
    'line 14 -7 6 -2 -2 4 | box 12 -8 7 6 2',
    'line 14 7 6 2 -2 4 | box 9 8 7 6 2',
    'both line 15 6 -5 10 -7 1 | box 15 0 -7 2 3',
  ),
  crescendo: drawing('line 14 -12 0 11 -7 2 | line 14 -12 0 11 7 2', '♪ 15 7 0'),
  feedback: drawing(
    'box 8 -6 2 12 12 | ○ 15 -6 2',
    'line 12 2 0 5 -6 1 | line 12 5 -6 7 5 1 | line 12 7 5 10 -6 1 | line 12 10 -6 12 1 1',
  ),
  sniffle: drawing(
    'oval 10 -3 0 15 15 | box 0 -7 -3 3 1 | box 0 0 -3 3 1 | oval 12 -3 1 5 5 | box 11 -3 6 2 4',
    'peak 15 9 3 8 9',
  ),
  'stage-fright': drawing('both box 4 9 0 8 17 | both box 12 8 0 2 17', 'both oval 15 2 0 4 6 | ∙ 0 -2 1 | ∙ 0 2 1'),
  ...INSTRUMENT_ICONS,
};
