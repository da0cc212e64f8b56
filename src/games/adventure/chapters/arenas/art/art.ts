import { figure, flat, flats, together } from '../../../../../glyphs/sprite.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { plain } from '../../../scene/sprites/props.ts';
import { villager } from '../../base/art/folk.ts';

const WALL = {
  top: flat(
    '█ 8 0 0 | █ 8 9 0 | ─ 0 0 0 | ─ 0 9 0 | ─ 0 0 8 | ─ 0 9 8 | : 0 1 -4 | ∙ 0 1 -5 | : 0 9 4 | ∙ 0 9 3 | - 7 7 -7 | - 7 3 1',
  ),
  face: flat(
    "█ 1 0 0 | █ 1 9 0 | ▬ 8 0 -8 | ▬ 8 11 -8 | ▬ 8 5 -8 | ─ 7 0 -7 | ─ 7 9 -7 | ─ 0 0 -3 | ─ 0 9 -3 | ─ 0 0 2 | ─ 0 9 2 | ─ 0 0 8 | ─ 0 9 8 | ' 0 2 4 | ' 0 10 10 | - 9 8 -2",
  ),
};
const SOUTH = 4;

const HALBERD = figure('│ 6 13 1 | │ 6 13 -6 | ► 15 16 -10 | ▲ 7 13 -15 | • 14 12 3');
const WARDEN = villager(
  5,
  8,
  '♠ 8 5 -9 | ▬ 8 3 -11 | ▬ 8 8 -11 | _ 14 2 -12 | _ 14 8 -12 | ♦ 13 5 -15 | ▬ 5 4 1 | ▬ 5 7 1 | ♦ 14 5 4',
).map((body) => together(body, HALBERD));

/** What every arena shares. */
export const ARENA_ART: Partial<Art> = {
  grounds: {
    'arena-floor': {
      colour: 0,
      pattern: flat('· 8 -3 -8'),
      details: flats('~ 8 5 6', '· 8 3 -2 | · 8 9 3', '· 1 2 2 | - 1 8 -2'),
    },
  },
  scenery: { 'arena-wall': { frames: [WALL.face], joined: (like) => (like & SOUTH ? WALL.top : WALL.face) } },
  props: {
    bars: plain(
      '║ 8 0 -2 | ║ 8 9 -2 | │ 7 -2 -2 | │ 7 2 -2 | │ 7 7 -2 | │ 7 12 -2 | ─ 7 0 -6 | ─ 7 9 -6 | ─ 7 0 2 | ─ 7 9 2 | ∙ 15 2 -7 | ∙ 15 7 -7 | ∙ 15 2 1 | ∙ 15 7 1',
    ),
    'rematch-bell': plain(
      '│ 8 -3 0 | │ 8 13 0 | │ 8 -3 -4 | │ 8 13 -4 | ─ 7 0 -12 | ─ 7 9 -12 | ─ 8 0 -11 | ─ 8 9 -11 | • 6 5 4 | ☻ 6 6 -4 | ☻ 14 4 -4 | ▀ 14 4 1 | ▲ 14 2 -1 | ▲ 6 9 -1 | ▬ 14 4 -2 | ─ 6 2 2 | ─ 6 7 2 | : 15 3 -5',
    ),
  },
  folk: { warden: { sprite: ({ stride }) => WARDEN[stride]! } },
};
