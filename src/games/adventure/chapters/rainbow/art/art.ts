import { STEPS } from '../../../../../core/grid.ts';
import { WHITE, solid, swap } from '../../../../../glyphs/palette.ts';
import { altered, figure, flat, flats, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { recoloured, shifted } from '../../../../../glyphs/stack.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { posed, type CreatureLook } from '../../../scene/sprites/creature-look.ts';
import type { GroundLook } from '../../../scene/sprites/ground.ts';
import type { PropLook } from '../../../scene/sprites/props.ts';
import { flame, swaying, wild, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';
import { frameOf } from '../../../scene/tile.ts';
import { dressed } from '../../base/art/folk.ts';
import { dyed, gateLook } from '../../outlands/art/shared.ts';
import { COLOURS, type Colour } from '../terrain.ts';

/** The ground of each band, its highlight, and the marks that tell it from the others without colour. */
const PAINTS: Readonly<Record<Colour, readonly [ground: number, light: number, glyph: string]>> = {
  red: [4, 12, '▲'],
  orange: [6, 14, 'o'],
  yellow: [14, 15, '+'],
  green: [2, 10, '♣'],
  cyan: [3, 11, '♦'],
  blue: [1, 9, '≈'],
  violet: [5, 13, '*'],
};

function byColour<Look>(
  id: (colour: Colour) => string,
  make: (paint: (typeof PAINTS)[Colour], band: number) => Look,
): Record<string, Look> {
  return Object.fromEntries(COLOURS.map((colour, band) => [id(colour), make(PAINTS[colour], band)]));
}

/** Things are drawn in light red and red, and take a band's colours. */
const paintOf = ([ground, light]: (typeof PAINTS)[Colour]): ReturnType<typeof swap> =>
  swap(ground === 14 ? { 12: 14, 4: 6 } : ground === 6 ? { 12: 6, 4: 4 } : { 12: light, 4: ground });
const RAMPS = COLOURS.map((colour) => paintOf(PAINTS[colour]));

/** Each tile picks its own colour. */
function motley(recipe: string): SceneryLook {
  const frames = RAMPS.map((ramp) => dyed(figure(recipe), ramp));
  return { frames: [frames[0]!], isWild: true, joined: (_like, roll = 0) => frames[(roll >>> 8) % frames.length]! };
}

/** A white edge, so that a creature stands out on the band of its own colour. */
const rim = (sprite: Sprite): Sprite =>
  altered(sprite, (layers) =>
    Object.values(STEPS).flatMap(({ x, y }) => shifted(recoloured(layers, solid(WHITE)), 2 * x, 2 * y)),
  );

/** It wears the colour that it is warded against, with that band's mark above it. */
function chromatic(sprite: CreatureLook['sprite'], floats?: boolean): CreatureLook {
  const painted = new Map<Sprite, Sprite[]>();
  const paint = (plain: Sprite): Sprite[] =>
    COLOURS.map((colour, band) =>
      together(rim(plain), dyed(plain, RAMPS[band]!), figure(`${PAINTS[colour][2]} ${PAINTS[colour][1]} 15 -9`)),
    );
  return {
    floats,
    sprite(pose) {
      const [plain, band] = [sprite(pose), COLOURS.indexOf(pose.guise as Colour)];
      if (band < 0) return plain;
      if (!painted.has(plain)) painted.set(plain, paint(plain));
      return painted.get(plain)![band]!;
    },
  };
}

const BRAZIER = '▬ 7 2 4 | ▬ 7 8 4 | ▄ 15 4 -3 | ▄ 7 6 -3 | ▬ 15 1 -7 | ▬ 7 9 -7 | ▬ 15 5 -7';

function beacon([, light, glyph]: (typeof PAINTS)[Colour], band: number): PropLook {
  const mark = `${glyph} ${light === 15 ? 6 : PAINTS[COLOURS[band]!][0]} 5 1`;
  const cold = figure(BRAZIER, mark, '▬ 8 5 -10');
  const lit = [0, 1, 2].map((frame) =>
    together(
      flat(`░ 15 5 ${-26 - frame} | ▒ 15 5 -14`),
      cold,
      ...[flame(1, -11), flame(9, -11), flame(5, -16)].map((frames, at) =>
        dyed(frames[(frame + at) % 3]!, swap({ 12: RAMPS[band]![12]!, 14: 15 })),
      ),
    ),
  );
  return { sprite: ({ isOpen }, time) => (isOpen ? frameOf(lit, time, 7) : cold), glow: 3 };
}

const band = ([colour, light, glyph]: (typeof PAINTS)[Colour], at: number): GroundLook => {
  const ink = colour === 14 ? 6 : light;
  return {
    colour,
    rank: 7.1 - at / 100,
    details: flats(`${glyph} ${ink} 5 0`, `· ${ink} 2 -3 | · ${ink} 9 4`, `· ${ink} 6 1`, `· 15 3 3`),
  };
};

export const RAINBOW_ART: Partial<Art> = {
  grounds: {
    stars: {
      isGulf: true,
      colour: 0,
      rank: 0.4,
      details: flats('· 15 2 -3', '· 9 8 4', '+ 14 5 0', '· 8 5 1 | · 11 11 -5', '· 8 1 2'),
    },
    ...byColour((colour) => `${colour}-band`, band),
  },
  scenery: {
    'glass-spire': motley('▲ 4 0 4 | ▲ 4 10 4 | ▄ 12 4 -1 | ▄ 12 5 -7 | ▲ 15 5 -10 | ▲ 12 6 -8 | │ 15 2 -1 | │ 4 8 0'),
    'lolly-tree': motley(
      '│ 15 5 0 | ☻ 12 2 -7 | ☻ 12 8 -7 | ☻ 12 5 -11 | ▄ 12 5 -11 | ■ 12 2 -7 | ■ 12 8 -7 | @ 15 5 -8',
    ),
    'paint-pot': motley(
      '▄ 7 2 -1 | ▄ 8 8 -1 | ▄ 7 5 -1 | ▬ 12 2 -4 | ▬ 12 8 -4 | ! 12 2 3 | • 12 7 1 | / 6 9 -7 | ▬ 4 5 -5',
    ),
    'ruby-cluster': wild(
      '▬ 8 1 4 | ▬ 8 9 4 | ♦ 5 0 1 | ♦ 5 10 1 | ♦ 13 1 0 | ♦ 13 9 0 | ♦ 5 6 -2 | ♦ 13 5 -5 | ♦ 13 4 -2 | ∙ 15 4 -5 | · 15 9 -2',
    ),
    'prism-bloom': wild(
      '│ 2 5 1 | v 10 5 4 | • 12 5 -9 | • 14 9 -7 | • 10 9 -3 | • 11 5 -1 | • 9 1 -3 | • 13 1 -7 | • 15 5 -5',
    ),
    'bare-bloom': swaying('v 10 5 4 | : 10 5 3'),
    pinwheel: swaying(
      '! 15 5 3 | + 15 5 -2 | ∙ 12 5 -6 | ∙ 11 5 0 | ∙ 14 1 -3 | ∙ 13 9 -3',
      '! 15 5 3 | x 15 5 -3 | ∙ 12 8 -6 | ∙ 11 2 0 | ∙ 14 2 -6 | ∙ 13 8 0',
    ),
  },
  props: { 'colour-gate': gateLook(14, 13), ...byColour((colour) => `${colour}-beacon`, beacon) },
  conditions: byColour(
    (colour) => `dyed-${colour}`,
    ([, light]) =>
      ['∙ 15 -3 0 | • 12 13 -7', '• 12 -3 -4 | ∙ 15 13 -11', '• 12 -3 -8 | ∙ 15 13 -2'].map((recipe) =>
        dyed(figure(recipe), swap({ 12: light })),
      ),
  ),
  creatures: {
    chameleon: chromatic(
      posed({
        body: '@ 4 -3 1 | ☻ 12 3 -1 | ■ 12 3 -1 | ■ 12 7 0 | ► 12 13 0 | ▲ 4 9 -5 | ^ 4 3 -1 | ■ 12 10 -1 | • 15 10 -2 | ∙ 0 11 -2 | " 4 3 4',
        idle: ['• 4 2 6 | • 4 9 5', '• 4 3 5 | • 4 8 6'],
        windUp: '• 4 2 6 | • 4 9 6 | @ 13 17 2',
        inProfile: true,
      }),
    ),
    dauber: chromatic(
      posed({
        body: '▄ 6 5 -1 | ▬ 7 4 -6 | ▬ 15 6 -6 | ♠ 12 5 -10 | ♥ 4 7 -8 | ♥ 12 3 -8 | ▲ 12 6 -14',
        idle: ['• 8 2 7 | • 8 8 6 | ∙ 12 -2 -2', '• 8 2 6 | • 8 8 7 | ∙ 12 -2 2'],
        windUp: '• 8 1 7 | • 8 9 7 | * 12 -4 -10 | * 12 14 -10',
        face: '• 15 3 2 | • 15 7 2 | ∙ 0 3 2 | ∙ 0 7 2',
      }),
    ),
    glint: chromatic(
      posed({
        body: '▲ 12 5 -6 | ◄ 12 -1 -1 | ► 12 12 -1 | ▼ 4 5 5 | ■ 12 5 -1 | ♦ 15 5 -1',
        idle: ['· 15 -2 -7 | · 15 12 6', '· 15 12 -7 | · 15 -2 6'],
        perSecond: 5,
        windUp: '\\ 15 -2 -7 | / 15 12 -7 | / 15 -2 6 | \\ 15 12 6',
        face: '∙ 0 3 -2 | ∙ 0 7 -2',
      }),
      true,
    ),
    'paint-blob': chromatic(
      posed({
        idle: [
          '▬ 4 0 4 | ▬ 4 10 4 | ☻ 12 2 1 | ☻ 12 8 1 | ▄ 12 5 -2 | ♠ 12 5 -3 | ■ 12 2 2 | ■ 12 8 2 | ∙ 12 6 -10',
          '▬ 4 -1 4 | ▬ 4 11 4 | ☻ 12 1 2 | ☻ 12 9 2 | ▄ 12 5 -1 | ♠ 12 5 -1 | ■ 12 1 3 | ■ 12 9 3 | ∙ 12 6 -7',
        ],
        windUp: '▬ 4 5 4 | ☻ 12 3 -6 | ☻ 12 7 -6 | █ 12 5 -3 | ▲ 12 5 -13',
        face: '• 15 2 1 | • 15 8 1 | ∙ 0 2 1 | ∙ 0 8 1',
        fierceFace: '• 15 3 -5 | • 15 7 -5 | ∙ 0 3 -5 | ∙ 0 7 -5',
      }),
    ),
  },
  folk: {
    painter: dressed(
      15,
      6,
      '▬ 5 2 -12 | ▬ 5 7 -13 | ∙ 5 6 -15 | ∙ 12 3 3 | ∙ 9 7 5 | ∙ 10 8 2',
      '│ 6 13 -1 | ♦ 11 13 -10 | • 14 12 3',
    ),
    leprechaun: dressed(
      2,
      12,
      '▄ 2 5 -19 | ─ 2 1 -9 | ─ 2 9 -9 | ─ 2 1 -8 | ─ 2 9 -8 | - 14 5 -10 | ▼ 12 5 2 | • 12 1 -1 | • 12 9 -1',
      '♣ 10 14 -2',
    ),
  },
};
