import { figure, flat } from '../../../../../glyphs/sprite.ts';
import { still, swaying, tree, wild, type SceneryLook } from '../../../scene/sprites/scenery-look.ts';

const MANGO =
  '│ 6 5 0 | ┴ 6 5 7 | ☻ 2 0 -4 | ☻ 2 10 -4 | ☻ 2 5 -8 | ▀ 2 2 -1 | ▀ 2 7 -1 | ♠ 10 1 -7 | ♠ 10 6 -10 | ♣ 10 9 -6';
const BANANA =
  '│ 2 5 0 | │ 10 4 0 | ► 10 10 -8 | ◄ 10 0 -8 | ▼ 2 -2 -4 | ▼ 2 12 -4 | ▬ 10 -1 -10 | ▬ 10 11 -10 | ♦ 10 5 -11 | ─ 2 0 -8 | ─ 2 10 -8';

/** Boulders are larger than a tile, so that neighbours overlap into one mass. */
const BOULDER = '▄ 8 0 0 | ▄ 8 9 0 | ☻ 8 0 -3 | ☻ 8 10 -3 | █ 8 4 -2 | ▀ 8 1 1 | ▀ 8 8 1';
export const BOULDERS = [
  '♥ 7 2 -4 | ▬ 7 5 -10 | ∞ 2 8 -7 | ~ 10 7 -3',
  '▬ 7 3 -10 | ♠ 7 0 -4 | ∞ 10 4 -8 | τ 2 8 -5',
  '♠ 7 1 -4 | ▬ 7 5 -10 | ∙ 0 9 2 | ∙ 0 10 4',
].map((marks) => figure(BOULDER, marks));
const ROCK_FACES = ['│ 2 10 -1 | ♣ 10 10 -7 | ∙ 10 11 2', '∞ 2 3 -8 | ∞ 10 7 -8 | " 10 1 12'].map((moss) =>
  figure(BOULDER, '▬ 7 3 -10 | ♠ 7 0 -4 | ~ 0 1 12 | ~ 0 9 11', moss),
);

const blades = (sway: number): string =>
  `║ 2 -1 1 | ║ 2 9 1 | ) 10 ${-2 + sway} -2 | ( 10 ${3 + sway} -4 | ) 10 ${7 + sway} -2 | ( 10 ${12 + sway} -3 | ! 10 1 4 | ! 10 10 4 | ∙ 14 ${4 + sway} -9 | ∙ 14 ${13 + sway} -8`;

export const JUNGLE_SCENERY: Readonly<Record<string, SceneryLook>> = {
  kapok: tree(
    '▲ 6 2 5 | ▲ 6 8 5 | │ 6 4 -1 | │ 6 6 -1 | │ 4 8 -1 | ☻ 2 -3 -7 | ☻ 2 13 -7 | ▀ 2 0 -4 | ▀ 2 9 -4 | ♠ 10 -1 -10 | ♠ 10 5 -13 | ♣ 10 10 -11 | ♣ 2 4 -8 | ! 2 -2 0 | ! 10 13 -1 | ∙ 12 8 -9',
  ),
  'tree-fern': tree(
    ') 6 5 3 | ) 6 4 -1 | ▲ 2 5 -7 | ▬ 10 5 -12 | / 10 0 -7 | \\ 10 10 -7 | ^ 10 -1 -5 | ^ 10 11 -5 | ~ 10 0 -6 | ~ 10 10 -6 | / 2 2 -4 | \\ 2 8 -4',
  ),
  bamboo: wild(
    '║ 6 0 -4 | ║ 6 0 0 | │ 14 0 -4 | │ 14 0 0 | ║ 6 9 -7 | ║ 6 9 0 | │ 14 9 -7 | │ 14 9 0 | - 0 0 -3 | - 0 0 4 | - 0 9 -7 | - 0 9 1 | ► 10 3 -11 | ◄ 2 -3 -9 | ► 10 13 -13',
  ),
  mangrove: wild(
    '∩ 6 1 3 | ∩ 6 9 3 | │ 6 5 -2 | ♥ 3 0 -5 | ♥ 3 10 -5 | ▬ 3 5 -5 | ♠ 2 2 -8 | ♠ 2 8 -8 | ♣ 10 4 -10 | ∙ 11 10 -7 | ∙ 11 0 -6',
  ),
  'mango-tree': wild(MANGO, '♦ 12 0 0 | ∙ 14 0 -1 | ♦ 12 10 -1 | ∙ 14 10 -2 | • 14 5 -5'),
  'bare-mango': wild(MANGO),
  'banana-plant': wild(BANANA, '( 14 8 0 | ( 14 11 -1 | ) 14 1 -1'),
  'bare-banana': wild(BANANA),
  'mossy-rock': {
    frames: [ROCK_FACES[0]!],
    isWild: true,
    joined(around, roll = 0) {
      const shapes = around & 4 ? BOULDERS : ROCK_FACES;
      return shapes[(roll >>> 8) % shapes.length]!;
    },
  },
  'jade-vein': wild(
    '▄ 8 1 0 | ▄ 8 8 0 | ♠ 7 1 0 | ▲ 2 9 -2 | ♦ 10 9 0 | ▲ 10 4 -6 | ■ 10 4 -1 | │ 2 6 -3 | ∙ 15 3 -4 | ♦ 10 0 4',
  ),
  'mossy-ruin': still(
    '█ 8 0 0 | █ 8 9 0 | ▀ 7 0 -3 | ▀ 7 9 -3 | ╔ 0 2 1 | ╝ 0 7 4 | ∞ 2 0 -9 | ∞ 10 3 -10 | ! 2 12 -3 | " 10 9 10',
  ),
  'leaf-hut': still(
    '▄ 6 1 0 | ▄ 6 8 0 | ▲ 2 -2 1 | ▲ 2 12 1 | ▀ 2 1 1 | ▀ 2 8 1 | ▲ 10 1 -4 | ▲ 10 9 -4 | ■ 10 5 -4 | ▲ 10 5 -9 | w 2 5 -3 | w 10 1 1 | w 10 9 1 | ■ 0 5 5',
  ),
  'tall-grass': { frames: [0, 1].map((sway) => flat(blades(sway))), isWild: true },
  'flat-grass': swaying('~ 2 0 6 | ~ 10 8 9 | - 2 9 -3 | / 2 2 4 | ~ 10 1 12'),
  vine: swaying('§ 2 0 -6 | § 2 9 -4 | § 2 1 3 | § 2 10 4 | ⌠ 10 4 -7 | ⌡ 10 4 4 | ♥ 10 -1 -2 | ♥ 10 10 1 | ∙ 13 7 -4'),
  'cut-vine': swaying('~ 2 1 11 | s 2 9 3 | , 10 4 -2'),
  waterfall: {
    frames: [flat('█ 9 0 0 | █ 9 9 0')],
    flames: [0, 4, 8, 12].map((fall) =>
      flat(
        ['│ 11 -2 0 | │ 11 4 0 | │ 11 10 0']
          .concat([0, 9, 5].map((lag, lane) => `• 15 ${6 * lane - 2} ${((fall + lag) % 16) - 6}`))
          .join(' | '),
      ),
    ),
  },
  fern: swaying('` 2 0 7 | \' 2 12 5 | w 2 5 2 | " 2 5 2 | · 10 3 -5 | · 10 7 -5 | \\ 2 0 1 | / 2 10 1'),
  lily: swaying('∞ 2 3 1 | ▬ 2 4 -2 | · 10 2 -2 | ∙ 13 5 -2 | * 13 6 -3'),
  stinkhorn: wild('▬ 7 5 3 | ■ 15 5 2 | ♠ 5 5 -3 | ▲ 13 5 -5 | ∙ 14 4 -4 | ∙ 14 7 -2'),
  'burst-stinkhorn': swaying('w 7 5 3 | · 5 1 0 | · 13 9 -2 | · 5 6 -4'),
  foxfire: {
    ...swaying('∙ 7 2 4 | ∙ 7 2 6 | : 7 9 3'),
    flames: [flat('▬ 3 2 -2 | - 11 2 0 | • 3 9 -2 | ∙ 11 9 -3 | · 15 1 0')],
  },
};
