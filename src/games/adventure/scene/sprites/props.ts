import type { PropView } from '../../engine/view/view.ts';
import { figure, flat, together, type Sprite } from '../../../../glyphs/sprite.ts';
import { frameOf } from '../tile.ts';
import { cropSprite } from './crops.ts';

export interface PropLook {
  readonly sprite: (prop: Pick<PropView, 'isOpen'> & Partial<PropView>, time: number) => Sprite;
  /** It keeps its colours in the dark, and lights this many tiles. */
  readonly glow?: number;
}

export const plain = (recipe: string): PropLook => {
  const sprite = figure(recipe);
  return { sprite: () => sprite };
};

/** Closed, locked or open. */
export function hinged(closed: Sprite, open: Sprite, padlock: Sprite): PropLook {
  const locked = together(closed, padlock);
  return { sprite: ({ isOpen, lock }) => (isOpen ? open : lock ? locked : closed) };
}

const HALO_FRAMES = ['· 15 3 -5', '· 15 8 -6 | · 14 0 -11', '· 15 10 0 | · 14 9 -14'].map((sparks) =>
  together(
    figure(
      '_ 6 5 -3 | _ 14 5 -10 | _ 14 5 -9 | _ 14 5 -4 | • 14 -1 -1 | • 14 11 -1 | ∙ 14 0 -3 | ∙ 14 10 -3 | ∙ 14 1 1 | ∙ 14 9 1 | · 15 3 -5',
    ),
    flat(sparks),
  ),
);

export const looping = (perSecond: number, frames: readonly Sprite[]): PropLook => ({
  sprite: (_prop, time) => frameOf(frames, time, perSecond),
});

/** A post in each corner, so that a gate fits a fence that runs either way. */
const GATE_POSTS = {
  far: figure('■ 6 -2 -9 | ■ 6 13 -9 | ∙ 14 -3 -12 | ∙ 14 13 -12'),
  near: figure('■ 6 -2 5 | ■ 6 13 5 | ∙ 14 -3 2 | ∙ 14 13 2'),
};
const BOMB = figure('/ 6 5 -4 | y 8 7 1 | ↓ 7 4 0 | Φ 8 7 3 | ☻ 8 4 3 | ♥ 8 3 3 | • 7 3 0 | . 7 6 -7 | . 15 2 -3');

export const PROP_LOOKS: Readonly<Record<string, PropLook>> = {
  chest: hinged(
    figure(
      "▄ 6 8 -1 | ▄ 6 1 0 | └ 6 -2 5 | ∩ 14 2 0 | ∩ 14 9 0 | ' 14 12 11 | ▀ 6 5 3 | ∟ 14 2 6 | ⁿ 6 3 2 | ─ 0 8 2 | _ 0 1 -4 | • 14 5 1 | _ 14 9 2 | ∙ 0 5 2",
    ),
    figure(
      '▀ 4 1 -1 | ▀ 4 8 -1 | ─ 14 1 -8 | ─ 14 8 -8 | ▄ 6 1 0 | ▄ 6 8 0 | ▬ 0 2 -3 | ▬ 0 9 -3 | ─ 14 1 2 | ─ 14 8 2 | _ 14 1 2 | _ 14 9 2 | ∙ 14 5 3',
    ),
    figure('∩ 7 5 1 | ▬ 15 5 2 | ∙ 0 5 4'),
  ),
  'nomads-chest': hinged(
    figure(
      '( 4 -1 1 | ▀ 14 1 9 | ▄ 4 3 -2 | ☻ 14 8 4 | ▄ 4 8 -2 | ▬ 4 5 -6 | ■ 15 5 1 | ┘ 14 12 8 | ♪ 4 3 2 | = 0 10 0 | → 4 10 -2 | - 0 0 1 | ♦ 14 2 -2 | ♦ 14 9 -2',
    ),
    figure('◘ 14 1 0 | █ 14 8 0 | ▀ 4 8 2 | ▄ 4 1 -2 | ▬ 0 8 -3 | ▬ 4 1 -6 | ▬ 0 3 -3 | ─ 14 1 2 | ▬ 4 10 2'),
    figure('∩ 7 5 1 | ▬ 15 5 2 | ∙ 0 5 4'),
  ),
  wicket: hinged(
    figure(
      '│ 6 13 1 | . 15 5 -8 | ↕ 6 9 3 | ⌐ 6 1 5 | ↕ 6 5 3 | ↕ 6 1 3 | ‼ 15 -1 3 | ‼ 15 7 1 | ⌐ 6 0 5 | │ 6 12 1 | ‼ 15 3 1 | [ 6 -2 0 | ‼ 15 7 3 | l 6 -2 1',
    ),
    figure('! 6 -2 0 | │ 6 13 1 | │ 6 12 1 | ⌡ 15 0 1 | [ 6 -2 4 | . 14 13 -8 | . 14 -3 -8 | I 6 -2 4 | : 15 0 2'),
    figure('o 7 5 -2 | ▬ 14 5 0 | ▬ 14 5 1 | ∙ 0 5 2'),
  ),
  // In a field, a crop is drawn by its soil and growth. This is its portrait.
  crop: { sprite: () => cropSprite('berry', 3) },
  pot: plain(
    '☻ 6 2 3 | ☻ 6 8 3 | ☻ 6 5 4 | ▀ 6 4 7 | ▬ 6 5 -6 | ▬ 6 4 -7 | ▬ 6 7 -7 | _ 0 5 -11 | ~ 14 3 6 | ~ 14 8 6 | ∙ 15 1 -1',
  ),
  door: hinged(
    flat(
      '▄ 0 2 -11 | ▄ 0 7 -11 | ▄ 0 2 0 | ▄ 0 7 0 | ▄ 6 3 -10 | ▄ 6 6 -10 | ▄ 6 3 0 | ▄ 6 6 0 | ▬ 6 3 -4 | ▬ 6 8 -4 | ║ 4 4 -1 | ∙ 14 9 0 | · 14 9 1',
    ),
    flat(
      '▄ 6 1 -12 | ▄ 6 8 -12 | ▄ 6 1 -5 | ▄ 6 8 -5 | ▄ 6 1 0 | ▄ 6 8 0 | ▄ 0 3 -10 | ▄ 0 6 -10 | ▄ 0 3 -5 | ▄ 0 6 -5 | ▄ 0 3 0 | ▄ 0 6 0 | │ 4 0 -1',
    ),
    figure('o 7 5 -4 | ▬ 14 5 -2 | ▬ 14 5 -1 | ∙ 0 5 0'),
  ),
  sign: plain('■ 6 6 5 | ▀ 6 2 2 | ▀ 6 7 2 | ~ 14 4 2 | ~ 14 7 4'),
  gate: hinged(
    together(
      GATE_POSTS.far,
      figure(
        '▄ 6 1 -9 | ▄ 6 8 -9 | ▄ 6 1 -2 | ▄ 6 8 -2 | ║ 4 1 -2 | ║ 4 8 -2 | ─ 7 1 -5 | ─ 7 8 -5 | ─ 7 1 -4 | ─ 7 8 -4 | ─ 7 1 2 | ─ 7 8 2 | ○ 14 5 -2',
      ),
      GATE_POSTS.near,
    ),
    together(GATE_POSTS.far, figure('─ 6 0 -13 | ─ 6 9 -13 | ─ 6 0 -12 | ─ 6 9 -12 | ♦ 12 5 -12'), GATE_POSTS.near),
    figure('o 7 5 -4 | ▬ 14 5 -2 | ▬ 14 5 -1 | ∙ 0 5 0'),
  ),
  mine: plain(
    '█ 6 -2 0 | ▌ 8 -2 0 | █ 0 5 0 | ▄ 7 4 -14 | ▲ 8 9 -11 | • 6 -3 -7 | " 7 9 11 | ♠ 8 8 -9 | ▌ 6 13 0 | • 7 0 -10 | ▌ 8 16 0 | ▬ 6 4 -9 | ▬ 6 11 -9 | . 14 5 -7 | . 0 15 -10 | . 7 2 2 | ─ 14 9 -8 | ○ 0 4 5 | . 0 -5 -10 | ─ 14 0 -8',
  ),
  ladder: plain(
    'Z 8 5 4 | ♥ 0 10 3 | ▀ 0 2 7 | > 8 12 3 | ^ 8 11 7 | < 8 -2 3 | ▬ 6 5 1 | : 14 7 -5 | ▬ 0 6 3 | / 8 0 0 | : 14 3 -5 | │ 6 1 -3 | │ 6 9 -3 | : 14 5 -5',
  ),
  'war-table': plain(
    "↓ 7 9 -4 | ¬ 6 10 5 | ▄ 6 9 -4 | ↑ 6 11 4 | ↓ 7 2 -5 | • 12 4 -10 | ▄ 9 0 -4 | ┌ 6 -3 -4 | ▀ 15 7 3 | ▬ 10 8 -2 | ∟ 15 7 0 | . 12 5 -12 | ▬ 15 2 -5 | ⌐ 6 2 5 | ⌐ 6 1 5 | - 6 2 3 | ' 12 5 -5 | • 9 11 -9",
  ),
  'home-chest': plain(
    '☻ 9 9 1 | ▄ 9 4 -6 | ☻ 9 1 1 | ⌡ 7 10 2 | ▬ 1 10 4 | ) 14 6 3 | ┐ 7 10 1 | ▬ 1 1 4 | • 1 5 6 | · 0 12 0 | ⌐ 14 6 2 | · 0 10 8 | ♦ 14 5 1 | · 0 -2 0 | │ 7 0 1 | . 0 5 1',
  ),
  bed: plain(
    "◘ 6 8 0 | ◘ 6 2 0 | ▄ 4 6 -2 | ▄ 12 3 -2 | ' 6 12 -5 | ▲ 12 8 -4 | ▀ 15 4 -2 | ▀ 4 3 7 | ▀ 15 5 -2 | ─ 6 4 -9 | - 6 9 -8 | ♦ 14 5 2 | ∟ 6 2 -10 | ─ 7 4 -3",
  ),
  bubbles: looping(4, [
    flat('○ 11 5 2 | ∙ 15 0 -2 | · 11 11 -3'),
    flat('○ 15 5 0 | ° 11 -1 4 | ∙ 15 10 4'),
    flat('( 11 1 0 | ) 11 9 0 | · 15 5 -5 | ° 15 10 9 | ∙ 11 2 5'),
    flat('( 9 -1 0 | ) 9 11 0 | ∙ 11 5 3 | ° 15 6 2'),
  ]),
  bomb: {
    ...looping(
      8,
      ['☼ 12 8 -9 | ∙ 14 8 -9', '+ 14 8 -9 | ∙ 15 8 -9', '* 14 7 -8 | ∙ 12 7 -8'].map((spark) =>
        together(BOMB, flat(spark)),
      ),
    ),
    glow: 1,
  },
  halo: { sprite: (_prop, time) => frameOf(HALO_FRAMES, time, 3), glow: 2 },
};

export const TOMBSTONE = figure(
  '☻ 8 6 -2 | ☻ 7 3 -2 | ☻ 7 5 -2 | ▄ 8 5 -2 | ▄ 7 3 -2 | ▄ 7 4 -2 | + 0 4 -2 | ↓ 0 4 0 | ▀ 7 4 9 | + 0 4 -2 | ▬ 8 1 4 | ▬ 8 10 4 | ▬ 8 5 4 | - 15 4 -7',
);
