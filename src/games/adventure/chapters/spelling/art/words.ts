// How words look: each shape of effect is drawn with the emblem of the word that it is labelled with.
import { STEPS } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { figure, figures, type Sprite } from '../../../../../glyphs/sprite.ts';
import { solid } from '../../../../../glyphs/palette.ts';
import { RIPPLE_TICKS } from '../../../engine/combat/areas.ts';
import { ringSprite } from '../../../scene/sprites/areas.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { EffectLook } from '../../../scene/sprites/effects.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { around } from '../../base/art/effects.ts';
import { BEAST_PACE, BURST_TICKS, FALL_TICKS } from '../words/effects.ts';
import { EMBLEMS } from './emblems.ts';

const LOOKS = new Map(
  Object.entries(EMBLEMS).map(([word, [colour, recipe]]) => [word, { emblem: figure(recipe), ink: solid(colour) }]),
);

export const emblemOf = (word = ''): Sprite => LOOKS.get(word)!.emblem;

/** A ring in the word's colour with a few emblems on it, so that the foes inside stay in sight. */
function ring(radiusAt: (range: number, age: number) => number): EffectLook {
  return (list, { label, range }, x, y, age) => {
    const radius = radiusAt(range, age);
    if (radius < 0.5) {
      list.sprite(emblemOf(label), x, y - 8 - age);
      return;
    }
    list.sprite(ringSprite(Math.round(3 * radius)), x, y, LOOKS.get(label!)!.ink);
    around(radius < 2 ? 2 : 4, radius, age / 40, (dx, dy) => list.sprite(emblemOf(label), x + dx, y + dy));
  };
}

/** Glides in from the tile behind it. */
function running(pace: number): EffectLook {
  return (list, { label, direction }, x, y, age) => {
    const [step, lag] = [STEPS[direction], 0.5 * (1 - (((age - 1) / pace) % 1))];
    list.sprite(emblemOf(label), x - lag * step.x * TILE_WIDTH, y - lag * step.y * TILE_HEIGHT);
  };
}

const hovering: EffectLook = (list, { label, id }, x, y, age) =>
  list.sprite(emblemOf(label), x + 3 * Math.sin(age / BEAST_PACE + id), y - 3 * Math.abs(Math.cos(age / BEAST_PACE)));

const SPECKS = figures('∙ 15 0 3 | ∙ 15 10 5 | ∙ 15 6 -1', '∙ 15 1 5 | ∙ 15 9 1 | ∙ 15 4 0');

export const WORD_ART: Pick<Art, 'effects' | 'conditions'> = {
  effects: {
    'word-shot': running(2),
    'word-burst': ring((range, age) => range * Math.min(1, (2 * age + 2) / BURST_TICKS)),
    'word-ring': ring((range, age) => Math.min(range, age / RIPPLE_TICKS + 0.5)),
    'word-tide': ring((range, age) => Math.max(0.5, range + 0.5 - Math.abs(range - age / RIPPLE_TICKS))),
    'word-beast': hovering,
    'word-sting': hovering,
    'word-sign': ring(() => 0),
    'word-fall'(list, { label }, x, y, age) {
      list.sprite(ringSprite(1), x, y, LOOKS.get(label!)!.ink);
      list.sprite(emblemOf(label), x, y - 4 * (FALL_TICKS - age));
    },
    'word-mine': (list, { label }, x, y) => list.sprite(emblemOf(label), x, y),
    // A field of emblems would hide the foes in it, so the tiles take turns.
    'word-patch'(list, effect, x, y, age) {
      const isShown = (Math.floor(age / seconds(0.4)) + effect.x + 2 * effect.y) % 3 === 0;
      if (isShown) list.sprite(emblemOf(effect.label), x, y);
      else list.sprite(frameOf(SPECKS, age, 0.2), x, y, LOOKS.get(effect.label!)!.ink);
    },
  },
  conditions: {
    slinking: figures('░ 7 -8 0 | ░ 11 17 3', '░ 11 -8 3 | ░ 7 17 0'),
    unlocked: figures('♀ 14 14 -8', '♀ 15 14 -9'),
    hexed: figures('Φ 13 -5 -8', 'Φ 5 -5 -9'),
    plagued: figures('∙ 10 -4 -4 | • 2 13 0', '• 2 -4 0 | ∙ 10 13 -5'),
  },
};
