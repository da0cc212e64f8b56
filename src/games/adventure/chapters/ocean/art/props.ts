import { figure, flat, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import type { Stack } from '../../../../../glyphs/stack.ts';
import { arc } from '../../../scene/sprites/dots.ts';
import { looping, plain, type PropLook } from '../../../scene/sprites/props.ts';
import { BOAT } from '../../../scene/sprites/status.ts';
import { frameOf } from '../../../scene/tile.ts';

const BELL =
  '☻ # 5 -6 | ▄ # 4 -7 | ▲ # 1 1 | ▲ # 10 1 | ▄ # 4 -3 | ─ 6 0 5 | ─ 6 9 5 | ∩ 6 5 -13 | ! 15 3 -3 | • 6 5 7';
const BELLS = ['2', '14'].map((colour) => figure(BELL.replaceAll('#', colour)));

const TOWER =
  '█ 15 2 0 | █ 15 7 0 | █ 15 3 -16 | █ 15 6 -16 | ▀ 12 2 -1 | ▀ 12 7 -1 | ▀ 12 3 -15 | ▀ 12 6 -15 | ■ 0 5 5 | ─ 8 0 -24 | ─ 8 9 -24 | ▀ 8 4 -24 | ▲ 4 2 -35 | ▲ 4 8 -35 | ▲ 4 5 -38';
const DARK_TOWER = figure(TOWER);
const LIT_TOWER = ['◄ 14 -4 -27 | ◄ 14 -10 -27', '☼ 15 5 -28', '► 14 15 -27 | ► 14 21 -27', '∙ 15 5 -28'].map((beam) =>
  together(DARK_TOWER, flat('▀ 14 4 -24', beam)),
);

/** Without its O, the Ferryman's boat has wings. */
const BAT = [0, -3].map((flap) =>
  together(
    figure(
      `▼ 5 -4 ${flap - 3} | ▼ 5 15 ${flap - 3} | ► 5 1 ${flap - 1} | ◄ 5 10 ${flap - 1} | ▲ 8 3 -6 | ▲ 8 8 -6 | ☻ 8 5 0 | ■ 8 5 0 | ∙ 14 3 -2 | ∙ 14 7 -2`,
    ),
    BOAT,
  ),
);
const FERRY = flat('○ 14 5 -14 | ─ 6 -1 -11 | ─ 6 10 -11');

const BRASS_O = figure(
  'O 6 3 1 | O 6 8 1 | O 14 2 -1 | O 14 8 -1 | ▬ 14 5 -8 | ▬ 14 5 1 | ■ 0 5 -1 | ■ 0 6 -1 | ∙ 15 1 -5',
);
const RING_IN_SAND = flat('( 1 1 1 | ) 1 9 1 | - 1 5 -4 | - 1 5 5');

/** Two arms of foam wind in to a black eye, each a little further round in every frame. */
function eddy(frame: number): Sprite {
  const arm = (from: number): Stack[] =>
    [22, 17, 12, 8].map((radius, ring) => {
      const start = from + frame / 10 + ring * 0.17;
      return arc(9, 8, radius, radius * 0.8, start, start + 0.26, [9, 11, 15, 11][ring]!);
    });
  return flat('☻ 0 2 1 | ☻ 0 8 1 | █ 0 4 0', ...arm(0), ...arm(0.5));
}

export const SEA_PROPS: Readonly<Record<string, PropLook>> = {
  whirlpool: { ...looping(10, [0, 1, 2, 3, 4].map(eddy)), glow: 1 },
  'race-flag': looping(
    3,
    [0, 1].map((flap) => figure(`│ 15 5 -6 | ► 14 10 ${flap - 8} | ▲ 12 3 3 | ▲ 12 8 3 | ▬ 15 5 1 | ─ 11 4 7`)),
  ),
  lighthouse: { sprite: ({ isOpen }, time) => (isOpen ? frameOf(LIT_TOWER, time, 2) : DARK_TOWER), glow: 3 },
  'whale-skull': plain(
    '▄ 15 0 -6 | ▄ 15 6 -4 | ☻ 15 2 -4 | ► 15 13 1 | ▬ 7 3 4 | ▬ 7 10 4 | • 0 3 -2 | " 0 9 9 | " 0 4 9',
  ),
  everice: {
    ...looping(
      3,
      ['+ 15 -1 -9', '+ 15 12 -3', '· 15 0 2'].map((glint) =>
        figure('▲ 9 5 -11 | █ 9 4 -3 | ▌ 13 4 -3 | ▲ 13 0 3 | ▲ 9 11 3 | ▬ 1 5 4 | ! 15 4 -4', glint),
      ),
    ),
    glow: 3,
  },
  'water-gate': { sprite: ({ isOpen }, time) => (isOpen ? FERRY : frameOf(BAT, time, 4)) },
  'diving-bell': {
    ...plain(
      '│ 6 -4 -2 | │ 6 -4 -15 | ─ 6 -1 -22 | ─ 6 3 -22 | │ 7 5 -15 | ☻ 14 3 -2 | ☻ 14 7 -2 | ▄ 14 2 -3 | ▄ 14 7 -3 | ─ 6 1 6 | ─ 6 8 6 | ■ 11 5 -1 | ○ 6 5 -1',
    ),
    glow: 2,
  },
  'anchor-line': {
    ...plain(
      '│ 14 5 -16 | │ 14 5 -32 | │ 14 5 -48 | │ 15 5 -1 | ○ 15 5 -9 | ─ 15 4 -4 | ▲ 15 -1 1 | ▲ 15 11 1 | ▬ 7 2 3 | ▬ 7 9 3 | ▼ 15 5 7',
    ),
    glow: 3,
  },
  'sunken-bell': { sprite: ({ isOpen }) => BELLS[Number(isOpen)]!, glow: 2 },
  'drowned-o': { sprite: ({ isOpen }) => (isOpen ? RING_IN_SAND : BRASS_O), glow: 2 },
  smoker: {
    ...looping(
      4,
      [0, 3, 6].map((rise) =>
        figure(
          `▲ 8 0 5 | ▲ 8 11 5 | █ 8 4 0 | ▄ 8 4 -14 | ▬ 12 5 -16 | ! 12 6 0 | ∙ 14 5 -14 | • 7 4 ${-19 - rise} | ♣ 7 ${4 + rise / 3} ${-28 - rise}`,
        ),
      ),
    ),
    glow: 4,
  },
  'sunken-idol': plain(
    '█ 7 2 0 | █ 8 7 0 | █ 7 4 -8 | ▄ 7 2 -13 | ▄ 8 8 -13 | ▬ 0 2 -10 | ▬ 0 9 -10 | ▲ 15 5 -3 | ─ 0 4 4 | ~ 2 3 -9',
  ),
};
