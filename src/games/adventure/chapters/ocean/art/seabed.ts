import { figure, figures, flat, flats, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { stack, type Stack } from '../../../../../glyphs/stack.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import { arc } from '../../../scene/sprites/dots.ts';
import { still, swaying, wild } from '../../../scene/sprites/scenery-look.ts';

const CORALS = figures(
  'Y 12 1 -1 | Y 12 9 -3 | Y 12 5 3 | v 12 5 -7 | ∙ 15 -1 -6 | ∙ 15 12 -8 | ∙ 15 7 -9 | ▬ 4 5 4',
  '☻ 11 2 3 | ☻ 11 8 3 | ☻ 11 5 0 | ■ 11 3 3 | ■ 11 8 3 | ■ 11 5 0 | ≈ 3 2 3 | ≈ 3 8 3 | ~ 15 5 2',
  '■ 10 1 4 | ■ 10 6 -3 | ■ 10 6 4 | ■ 2 11 1 | ■ 2 11 4 | - 0 5 -5 | ∙ 0 1 2 | ∙ 0 11 -1 | ! 14 4 1',
);

/** Boulders that fill their tile, and what grows on them. */
const REEFS = [
  '♣ 12 8 -10 | ∙ 14 1 -3',
  '" 10 1 -3 | ∙ 13 10 1',
  '~ 2 7 -2 | * 14 1 0',
  'w 13 3 -11 | ∙ 7 10 2',
  '° 7 8 3 | ∙ 2 1 -6',
].map((growth) =>
  figure(
    '▄ 8 0 0 | ▄ 8 9 0 | ☻ 8 0 -3 | ☻ 8 10 -2 | █ 8 4 -3 | ▬ 3 5 -12 | • 3 -1 -7 | • 3 11 -5 | ~ 0 2 8 | ~ 1 9 11 | ( 0 7 -1',
    growth,
  ),
);

const bubble = (x: number, y: number): Stack[] => [arc(x, y, 4, 4, 0, 1, 15), stack(`• 11 ${x - 4} ${y - 8}`)];

/** A column of bubbles, and a turning ring that shows how near is near enough. */
function plume(frame: number): Sprite {
  const ring = Array.from({ length: 10 }, (_, dash) => (dash + frame / 6) / 10).map((from) =>
    arc(9, 8, 24, 21, from, from + 0.035, 15),
  );
  const bubbles = [0, 1, 2].flatMap((step) => bubble(9 + [0, 3, -3][step]!, 3 - 12 * step - 2 * frame));
  return together(flat(...ring), figure(...bubbles));
}

const kelp = (sway: number, leaves: string): Sprite =>
  figure(`⌡ 2 5 3 | ⌠ 2 ${4 + sway} -8 | ) 2 ${5 + sway} -3 | ${leaves.replaceAll('#', String(8 + sway))}`);
const FRONDS = '♠ 2 1 1 | ♦ 10 0 -2 | ♠ 10 # -4 | ♦ 10 9 3 | ♦ 2 3 -7 | ♦ 10 # -12';

export const SEABED_TERRAIN_ART: Pick<Art, 'grounds' | 'scenery'> = {
  grounds: {
    seabed: {
      colour: 9,
      rank: 6.2,
      details: flats(
        '~ 11 1 3 | ~ 11 7 4',
        '~ 1 2 7 | · 11 9 -4',
        '· 11 1 -4 | · 1 9 3',
        '~ 11 6 9 | · 15 2 -3',
        '∙ 12 6 1 | · 11 0 -4',
        '~ 1 8 2',
      ),
    },
    seagrass: {
      colour: 3,
      rank: 6.3,
      details: flats('" 10 2 3 | · 11 9 3', '" 2 1 2 | " 2 9 9', '~ 11 4 5', '( 10 3 0 | ) 2 7 2'),
    },
    silt: {
      colour: 1,
      rank: 6.1,
      details: flats('· 9 1 -3 | · 0 9 3', '~ 0 4 6', '· 11 8 -2 | ~ 0 1 9', 'e 9 5 0', '~ 0 7 2'),
    },
    'sea-tiles': { colour: 3, pattern: flat('─ 1 0 8 | ─ 1 9 8 | │ 1 14 0 | ♦ 11 5 0 | ∙ 15 5 0 | · 11 -2 -7') },
  },
  scenery: {
    'air-vent': {
      ...still('▲ 7 -1 5 | ▲ 7 12 5 | ▄ 7 2 0 | ▄ 7 7 0 | ▬ 15 2 -2 | ▬ 15 9 -2 | ▬ 0 5 -1'),
      flames: [0, 1, 2, 3, 4, 5].map(plume),
    },
    reef: { frames: [REEFS[0]!], isWild: true, joined: (_around, roll = 0) => REEFS[(roll >>> 9) % REEFS.length]! },
    coral: {
      frames: [CORALS[0]!],
      isWild: true,
      joined: (_around, roll = 0) => CORALS[(roll >>> 9) % CORALS.length]!,
    },
    'sea-fan': wild('! 6 5 4 | ♥ 5 1 -3 | ♥ 5 9 -3 | ♠ 5 5 -6 | ▼ 5 5 1 | \\ 12 2 -3 | / 12 8 -3 | : 12 5 -4'),
    kelp: { frames: [kelp(0, FRONDS), kelp(1, FRONDS)], isWild: true },
    'bare-kelp': { frames: [kelp(0, '• 2 5 6'), kelp(1, '• 2 5 6')], isWild: true },
    urchin: wild('☼ 13 2 2 | ☼ 13 8 2 | ☼ 13 5 -1 | * 13 5 6 | ☻ 5 5 3 | ■ 5 5 3 | ∙ 15 4 0'),
    anemone: swaying('w 13 5 2 | " 15 5 5 | ▬ 5 5 4', 'w 13 5 2 | " 14 6 5 | ▬ 5 5 4'),
  },
};
