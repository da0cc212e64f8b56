import { clamp } from '../../../../../core/grid.ts';
import { TICKS_PER_SECOND } from '../../../../../core/time.ts';
import { UNCHANGED, swap } from '../../../../../glyphs/palette.ts';
import { flat } from '../../../../../glyphs/sprite.ts';
import { RIPPLE_TICKS, snareTiles } from '../../../engine/combat/areas.ts';
import {
  BARB,
  GLIMMERS,
  MOTES,
  PIT,
  PUFFS,
  SNARE,
  TEETH,
  WHIRL_STEPS,
  emblemSprite,
  ringSprite,
  sweepSprite,
} from '../../../scene/sprites/areas.ts';
import { HOSTILE, flying, glowOf, type EffectLook } from '../../../scene/sprites/effects.ts';
import { SMOKE } from '../../../scene/sprites/house.ts';
import { ARROW, BEAM, KNIFE, PIERCING_ARROW, RAY } from '../../../scene/sprites/missiles.ts';
import { MATERIALS } from '../../../scene/sprites/ramps.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { MAGIC, around, rippling, spread } from '../../base/art/effects.ts';
import { PROP_LOOKS } from '../../base/art/props.ts';

const BLAST_TICKS = 8;
const WHIRL_TICKS = 6;
const BLACK_HOLE_TICKS = 45;

const FLAME = swap({ 15: 14, 7: 12 });

const blast: EffectLook = (list, effect, x, y, age) => {
  const glow = glowOf(effect, age, FLAME);
  // The outer rings catch a moment after the middle.
  for (let ring = effect.range; ring >= 0; ring--) {
    const stage = Math.floor((PUFFS.length * (age + 1 - ring / 2)) / (BLAST_TICKS + 1));
    const puff = PUFFS[clamp(stage, 0, PUFFS.length - 1)]!;
    around(Math.max(1, 8 * ring), ring, 0, (dx, dy) => list.sprite(puff, x + dx, y + dy, glow));
  }
};

const BLUSH = flat(
  Array.from({ length: 14 }, (_, at) => `∙ 13 ${((at * 23) % 50) - 20} ${((at * 17) % 44) - 20}`).join('|'),
);

export const EFFECT_LOOKS: Readonly<Record<string, EffectLook>> = {
  blush: (list, _effect, x, y) => list.sprite(BLUSH, x, y),
  'piercing-arrow': flying(PIERCING_ARROW, 1),
  'real-arrow': flying(ARROW, 1),
  knife: flying(KNIFE, 2),
  ray: flying(RAY, 1, 3),
  beam: flying(BEAM, 1, 0, MAGIC),
  'forked-beam': flying(BEAM, 1, 1, MAGIC),
  trail: (list, effect, x, y, age) =>
    list.sprite(frameOf(GLIMMERS, age + effect.x + effect.y, 0.25), x, y, glowOf(effect, age, MAGIC)),
  'returning-wave': rippling((effect, age) =>
    spread(effect, Math.max(0, Math.min(age, 2 * effect.range * RIPPLE_TICKS - age))),
  ),
  shock(list, effect, x, y, age) {
    const thirds = spread(effect, age);
    list.sprite(ringSprite(thirds), x, y, HOSTILE);
    around(4 + 2 * thirds, thirds / 3, 0, (dx, dy) => list.sprite(BARB, x + dx, y + dy));
  },
  trap(list, effect, x, y, age) {
    const glow = glowOf(effect, age, UNCHANGED);
    list.sprite(SNARE, x, y, glow);
    list.sprite(emblemSprite(effect.element), x, y + Math.sin(age / 4));
  },
  snare(list, effect, x, y, age) {
    // Its teeth are grey while it sets itself again.
    const glow = effect.range > 0 ? MATERIALS.iron : glowOf(effect, age, UNCHANGED);
    for (const tile of snareTiles({ x: 0, y: 0 }))
      list.sprite(TEETH, x + tile.x * TILE_WIDTH, y + tile.y * TILE_HEIGHT, glow);
    if (effect.range > 0) return;
    list.sprite(SNARE, x + TILE_WIDTH / 2, y + TILE_HEIGHT / 2, glow);
    list.sprite(emblemSprite(effect.element), x + TILE_WIDTH / 2, y + TILE_HEIGHT / 2);
  },
  bomb(list, effect, x, y, age) {
    list.sprite(PROP_LOOKS.bomb!.sprite({ isOpen: false }, age / TICKS_PER_SECOND), x, y);
    list.sprite(emblemSprite(effect.element), x, y + 2);
  },
  blast,
  explosion: blast,
  // The burning tree is scenery. This is its smoke.
  blaze(list, _effect, x, y, age) {
    for (const delay of [0, 0.5]) {
      const risen = (age / 30 + delay) % 1;
      list.sprite(frameOf(SMOKE, risen, SMOKE.length), x + 5 + 6 * risen * risen, y - 16 - 14 * risen);
    }
  },
  whirl: (list, effect, x, y, age) =>
    list.sprite(
      sweepSprite(Math.floor((WHIRL_STEPS * age) / WHIRL_TICKS) % WHIRL_STEPS),
      x,
      y,
      glowOf(effect, age, MAGIC),
    ),
  'black-hole'(list, _effect, x, y, age) {
    const reach = 2.3 * clamp(Math.min(age + 1, BLACK_HOLE_TICKS - age) / 5, 0.3, 1);
    for (let mote = 0; mote < 9; mote++) {
      const out = 1 - ((mote / 9 + age / 24) % 1);
      const sprite = MOTES[Math.min(Math.floor((1 - out) * MOTES.length), MOTES.length - 1)]!;
      around(4, out * reach, age / 60 - out * 0.4, (dx, dy) => list.sprite(sprite, x + dx, y + dy));
    }
    list.sprite(PIT, x, y);
  },
};
