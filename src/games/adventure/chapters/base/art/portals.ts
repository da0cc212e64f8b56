import { figure, flat, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import type { Hue } from '../../../engine/maps/place.ts';
import type { PropLook } from '../../../scene/sprites/props.ts';
import { frameOf } from '../../../scene/tile.ts';

/** The colours of a portal's depth, its swirl and its sparks. */
type Shades = readonly [number, number, number];

const ARCH =
  '▄ 8 -1 0 | ▄ 8 10 0 | █ 7 -1 -4 | █ 7 10 -4 | ☻ 7 1 -10 | ☻ 7 9 -10 | ☻ 7 5 -12 | - 15 5 -16 | · 8 -3 -4 | · 8 13 0';
const opening = (depth: number): string => `█ ${depth} 3 -1 | █ ${depth} 6 -1 | ☻ ${depth} 5 -7 | ▬ ${depth} 5 -11`;
const jewel = (colour: number): Sprite => figure(`♦ ${colour} 5 -16`);

function swirling([depth, swirl, spark]: Shades, frame: number): Sprite {
  const swirls = [
    `0 ${swirl} 5 -1 | ∙ 15 5 -2`,
    `O ${swirl} 3 -2 | O ${swirl} 8 0 | • ${spark} 5 -1 | ∙ 15 5 -1`,
    `( ${swirl} 1 -2 | ) ${swirl} 9 0 | o ${spark} 5 -3 | · 15 5 -8`,
  ];
  return together(figure(ARCH, opening(depth), swirls[frame % swirls.length]!), jewel(swirl));
}

const steady = (...shades: Shades): Sprite[] => [0, 1, 2].map((frame) => swirling(shades, frame));
const SPECTRUM: readonly Shades[] = [
  [12, 14, 10],
  [14, 10, 11],
  [10, 11, 9],
  [11, 9, 13],
  [9, 13, 12],
  [13, 12, 14],
];
const TEARS = [
  '─ 11 -4 -6 | ─ 13 12 2 | ▬ 0 10 -9',
  '▒ 13 7 -3 | ─ 15 13 -9',
  '▬ 13 -3 -2 | ═ 11 11 -5 | ▬ 0 -1 -10',
  '¿ 11 5 -2 | ─ 13 -5 3',
  '─ 11 10 -12 | ▬ 5 14 -4 | ▬ 0 0 0',
];

const AWAKE: Readonly<Record<Hue, readonly Sprite[]>> = {
  red: steady(12, 14, 15),
  blue: steady(1, 9, 11),
  green: steady(2, 10, 14),
  white: steady(15, 7, 11),
  maroon: steady(4, 12, 14),
  fuchsia: steady(5, 13, 15),
  aqua: steady(3, 11, 15),
  yellow: steady(14, 6, 15),
  grey: steady(8, 7, 15),
  rainbow: SPECTRUM.map(swirling),
  glitch: TEARS.map((tear, frame) => together(swirling([0, 5, 13], frame), flat(tear))),
};

/** A sleeping portal is bricked up, and only the jewel on its arch tells where it leads. */
const BRICKED = figure(ARCH, opening(0), '─ 8 3 -7 | ─ 8 6 -3 | ─ 8 3 1 | ─ 8 6 5 | : 8 5 -4 | : 8 7 1');
const JEWELS: Readonly<Record<Hue, number>> = {
  red: 12,
  blue: 9,
  green: 10,
  white: 15,
  maroon: 4,
  fuchsia: 13,
  aqua: 11,
  yellow: 14,
  grey: 8,
  rainbow: 13,
  glitch: 5,
};
const ASLEEP = Object.fromEntries(
  Object.entries(JEWELS).map(([hue, colour]) => [hue, together(BRICKED, jewel(colour))]),
);

const KEYSTONE = '▄ 8 1 0 | ▄ 8 9 0 | █ 7 3 -4 | █ 7 7 -4 | ▲ 7 5 -13 | │ 15 0 -4 | │ 8 11 -4 | ○ 14 5 -5';
const KEYSTONE_SHUT = figure(KEYSTONE, '∙ 0 5 -6 | ! 0 5 -3');
const KEYSTONE_TURNED = ['· 15 -2 -12', '· 15 12 -10', '· 15 6 -20'].map((spark) =>
  together(figure(KEYSTONE, '☼ 14 5 -5 | ∙ 15 5 -5'), flat(spark)),
);

export const PORTAL_LOOKS: Readonly<Record<string, PropLook>> = {
  portal: {
    sprite: ({ hue = 'maroon', isAsleep }, time) =>
      isAsleep ? ASLEEP[hue]! : frameOf(AWAKE[hue], time, hue === 'glitch' ? 9 : 3),
    glow: 3,
  },
  'city-portal': { sprite: (_prop, time) => frameOf(AWAKE.grey, time, 2), glow: 3 },
  keystone: { sprite: ({ isOpen }, time) => (isOpen ? frameOf(KEYSTONE_TURNED, time, 3) : KEYSTONE_SHUT), glow: 2 },
};
