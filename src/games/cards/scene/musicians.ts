import { drawing, type Sprite } from '../../../glyphs/sprite.ts';
import { MUSICIANS } from '../content/musicians.ts';
import type { Section } from '../rules/band.ts';

/** What each section holds. */
const INSTRUMENTS: Readonly<Record<Section, string>> = {
  strings: 'oval 4 0 -4 7 5 | line 14 0 -4 7 -7 1',
  brass: 'line 14 -2 -6 4 -6 1 | oval 14 6 -6 4 6',
  reeds: 'line 11 1 -8 4 -3 2 | box 11 5 -2 4 2',
  bells: 'dome 14 6 -6 5 4 | · 6 6 -4',
  drums: 'box 12 0 -2 8 3 | box 15 0 -4 8 1',
  bass: 'oval 4 6 -3 6 7 | box 14 6 -8 2 8',
  choir: 'box 15 0 -5 8 4 | · 0 0 -6',
};

/** The colour of each one's body, and its head. */
const LOOKS: Readonly<Record<string, readonly [number, string]>> = {
  goat: [
    15,
    'both line 6 3 -18 6 -21 2 | oval 15 0 -14 10 9 | both box 15 6 -15 3 2 | fang 7 0 -8 4 4 | both · 0 2 -15 | · 13 0 -12',
  ],
  lark: [6, 'peak 14 1 -20 4 5 | oval 6 0 -14 10 9 | both · 0 2 -15 | fang 14 0 -11 4 3'],
  giraffe: [
    14,
    'box 14 0 -13 4 8 | ∙ 6 0 -13 | both box 6 2 -22 2 2 | oval 14 0 -18 9 6 | both · 0 2 -19 | box 6 0 -16 4 1',
  ],
  squirrel: [
    12,
    'oval 6 -6 -13 6 14 | both peak 12 3 -19 3 4 | oval 12 0 -14 10 8 | both · 0 2 -15 | box 15 0 -11 2 2',
  ],
  parrot: [
    10,
    'both line 14 0 -18 3 -21 1 | oval 12 0 -14 10 9 | both ∙ 15 3 -15 | both · 0 2 -15 | fang 14 0 -11 4 5',
  ],
  whale: [9, 'both line 11 0 -18 3 -22 1 | dome 9 0 -14 16 8 | box 15 0 -10 14 2 | both · 15 4 -14'],
  duck: [14, 'oval 2 0 -15 10 9 | both · 15 2 -16 | oval 12 1 -12 10 3'],
  otter: [6, 'both ∙ 6 5 -18 | oval 6 0 -14 11 8 | oval 15 0 -12 7 4 | both · 0 2 -15 | · 0 0 -13'],
  penguin: [8, 'oval 8 0 -14 11 10 | both oval 15 2 -14 4 6 | both · 0 2 -15 | fang 12 0 -11 4 2'],
  frog: [2, 'both oval 10 4 -17 5 5 | oval 10 0 -13 14 7 | both · 0 4 -18 | box 0 0 -12 8 1'],
  bear: [6, 'both oval 6 5 -19 5 5 | oval 6 0 -14 13 10 | oval 14 0 -12 6 4 | both · 0 2 -15 | · 0 0 -13'],
  octopus: [5, 'both line 13 4 -10 8 -14 2 | oval 13 0 -16 12 12 | both · 0 2 -15 | ∙ 5 0 -12'],
  rabbit: [15, 'both box 15 3 -19 2 7 | oval 15 0 -13 10 8 | both · 0 2 -14 | · 13 0 -12'],
  sloth: [7, 'oval 7 0 -14 12 9 | oval 15 0 -14 9 6 | both line 6 2 -15 4 -13 1 | box 0 0 -12 2 1'],
  cricket: [2, 'both line 10 2 -18 6 -22 1 | oval 10 0 -14 8 9 | both ∙ 0 3 -15'],
  bee: [
    14,
    'both oval 15 7 -11 5 7 | both line 8 2 -18 3 -21 1 | oval 14 0 -14 10 9 | box 0 0 -17 8 1 | both · 0 2 -14',
  ],
  snake: [10, 'oval 2 0 -14 14 12 | oval 10 0 -15 8 8 | both · 0 2 -15 | box 12 0 -10 2 3'],
  turtle: [2, 'both oval 6 5 -7 7 11 | oval 10 0 -14 9 8 | both · 0 2 -15 | box 2 0 -12 4 1'],
  rhino: [7, 'both peak 7 5 -19 3 4 | oval 7 0 -14 13 9 | peak 15 0 -17 4 9 | both · 0 4 -15'],
  hedgehog: [
    6,
    'peak 8 0 -20 5 5 | both peak 8 4 -19 5 6 | both peak 8 7 -15 4 6 | oval 14 0 -14 9 8 | both · 0 2 -15 | · 0 0 -12',
  ],
  elephant: [7, 'both oval 8 6 -15 6 10 | oval 7 0 -15 10 9 | box 7 0 -9 4 6 | both · 0 2 -15 | both · 15 3 -11'],
  mime: [8, 'oval 15 0 -14 9 9 | oval 12 1 -19 11 3 | both · 0 2 -15 | · 12 0 -12 | box 15 0 -8 8 1 | box 15 0 -5 8 1'],
  owl: [6, 'both peak 6 5 -19 3 4 | oval 6 0 -14 13 9 | both oval 15 3 -15 5 5 | both ∙ 0 3 -15 | · 14 0 -12'],
  peacock: [9, 'dome 2 0 -15 18 14 | both ∙ 14 6 -16 | ∙ 14 0 -20 | oval 9 0 -13 7 8 | both · 15 2 -14 | · 14 0 -12'],
  woodpecker: [8, 'peak 12 -1 -20 6 5 | oval 15 0 -14 9 8 | · 0 1 -15 | line 14 4 -14 8 -14 2'],
  monkey: [6, 'both oval 14 6 -14 4 5 | oval 6 0 -15 11 10 | oval 14 0 -13 8 6 | both · 0 2 -15 | box 0 0 -12 4 1'],
  cat: [7, 'both peak 7 4 -19 4 5 | oval 7 0 -14 11 8 | box 0 0 -16 10 1 | both box 0 3 -15 4 2 | · 13 0 -12'],
  fox: [12, 'both peak 12 4 -20 4 6 | fang 15 0 -12 14 6 | oval 12 0 -15 11 6 | both · 0 2 -15 | · 0 0 -11'],
  chameleon: [
    11,
    'o 13 -6 -5 | peak 13 0 -19 6 5 | oval 10 0 -14 11 8 | both oval 14 5 -15 4 4 | · 0 -5 -16 | · 0 5 -14',
  ],
  magpie: [15, 'oval 1 0 -14 10 9 | both · 15 2 -16 | line 7 0 -13 5 -13 1 | • 14 7 -13'],
  lion: [14, 'oval 6 0 -15 16 14 | oval 14 0 -14 9 9 | both · 0 2 -15 | fang 4 0 -12 4 2'],
  rooster: [
    15,
    'both ∙ 12 2 -20 | ∙ 12 0 -21 | oval 15 0 -15 9 8 | both · 0 2 -15 | box 14 0 -13 4 1 | box 12 0 -11 2 3',
  ],
  crow: [8, 'oval 8 0 -14 10 9 | box 5 0 -20 6 4 | box 5 0 -18 12 1 | both · 12 2 -15 | fang 14 0 -11 4 4'],
  mouse: [7, 'both oval 13 5 -17 6 6 | oval 7 0 -12 9 7 | both · 0 2 -13 | · 13 0 -11'],
};

/** Each stands on y = 0, and fits 22x26 font pixels. */
export const MUSICIAN_FIGURES: Readonly<Record<string, Sprite>> = Object.fromEntries(
  MUSICIANS.all.map(({ id, section }) => {
    const [colour, head] = LOOKS[id]!;
    return [id, drawing(`both box ${colour} 3 -1 2 2 | oval ${colour} 0 -6 11 9 | ${head}`, INSTRUMENTS[section])];
  }),
);
