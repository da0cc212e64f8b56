import { GREY, YELLOW } from '../../../../../glyphs/palette.ts';
import { figure, flat, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { GAMBLE } from '../../../engine/dungeon/rooms.ts';
import { ROOM_SIGNS } from '../../../scene/draw-floor.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { plain } from '../../../scene/sprites/props.ts';
import { frameOf } from '../../../scene/tile.ts';

/** The glyph and colour that stand for a special room, over its door and on the minimap. */
const posts = (colour: number): string => `• ${colour} -2 -7 | • ${colour} 13 -7 | • ${colour} -2 7 | • ${colour} 13 7`;
const LEAF = figure(
  '▄ 6 3 -7 | ▄ 6 6 -7 | ▄ 6 3 -1 | ▄ 6 6 -1 | ║ 0 4 0 | ─ 8 3 -4 | ─ 8 6 -4 | ─ 8 3 4 | ─ 8 6 4 | ∙ 14 9 0',
);
const archOf = (colour: number): Sprite[] => [together(LEAF, figure(posts(colour))), figure(posts(colour))];
const PLAIN_ARCH = archOf(7);
const ARCHES = Object.fromEntries(
  Object.entries(ROOM_SIGNS).map(([kind, [glyph, colour]]) => [
    kind,
    archOf(colour).map((arch) => together(arch, figure(`${glyph} ${colour} 5 0`))),
  ]),
);

const CABINET =
  '█ 4 1 -1 | █ 4 8 -1 | ▀ 4 1 -6 | ▀ 4 8 -6 | ▀ 15 2 0 | ▀ 15 7 0 | ▬ 0 6 2 | ─ 14 1 1 | ─ 14 8 1 | ¡ 7 15 -3';
const machine = (...reels: number[]): Sprite[] =>
  [0, 1].map((blink) =>
    figure(
      CABINET,
      reels.map((colour, reel) => `• ${colour} ${5 * reel} -4`).join(' | '),
      `∙ ${blink ? 14 : 13} 0 -11 | ∙ ${blink ? 13 : 14} 5 -11 | ∙ ${blink ? 14 : 13} 10 -11 | • 12 15 -9`,
    ),
  );
const [LOST, WON] = [machine(9, 12, 2), machine(6, 6, 6)];
const CRACKS = flat('Y 0 5 -1 | \\ 0 8 4 | / 0 1 4 | ♦ 0 5 0 | · 14 5 0');
const BROKEN_MACHINE = figure(CABINET.replaceAll(' 4 ', ' 8 '), 'x 0 2 -4 | / 0 8 -3 | § 7 5 -15');

const STEPS = figure(
  '█ 7 0 0 | █ 7 9 0 | ▄ 0 2 -5 | ▄ 0 7 -5 | ▄ 0 2 -1 | ▄ 0 7 -1 | ▬ 15 2 -6 | ▬ 15 9 -6 | ─ 7 3 0 | ─ 7 6 0 | ─ 7 3 1 | ─ 7 6 1 | - 8 4 4 | - 8 7 4 | - 1 5 6',
);
/** Two posts show the theme that lies below. */
const STAIRWAYS = Object.entries({ barrow: '+ 11', volcano: '♠ 12', glacier: '▲ 11', cave: '♣ 10' }).map(
  ([theme, post]) => [theme, together(STEPS, figure(`${post} -4 -8 | ${post} 14 -8`))] as const,
);

export const FURNITURE_LOOKS: Art['props'] = {
  'room-door': { sprite: ({ isOpen, opensOn }) => (ARCHES[opensOn ?? ''] ?? PLAIN_ARCH)[Number(isOpen)]! },
  'cracked-wall': { sprite: () => CRACKS },
  reward: { ...plain('▬ 8 2 4 | ▬ 8 9 4 | ▬ 7 5 2 | ▬ 15 2 -1 | ▬ 15 9 -1 | ─ 14 2 3 | ─ 14 7 3'), glow: 2 },
  ware: plain('▄ 4 1 0 | ▄ 4 8 0 | ▬ 12 1 -1 | ▬ 12 10 -1 | ▬ 12 5 -1 | ─ 14 1 7 | ─ 14 8 7'),
  'slot-machine': {
    sprite: ({ isOpen, isSpent }, time) => (isSpent ? BROKEN_MACHINE : frameOf(isOpen ? WON : LOST, time, 2)),
    sign: (isSpent) =>
      isSpent
        ? ['Out of order', GREY]
        : [`Stake ${GAMBLE.stake}: ${GAMBLE.odds * 100}% to win ${GAMBLE.prize}`, YELLOW],
    glow: 2,
  },
  stairs: {
    sprite: ({ leadsTo = '' }) => STAIRWAYS.find(([theme]) => leadsTo.includes(theme))?.[1] ?? STEPS,
    glow: 2,
  },
};
