import { RIPPLE_TICKS, snareTiles } from '../../../adventure/combat/areas.ts';
import type { EffectView } from '../../../adventure/view/view.ts';
import { OPPOSITE, STEPS, clamp } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { UNCHANGED, swap, type Ramp } from '../../../glyphs/palette.ts';
import { figure, flat, together, type Sprite } from '../../../glyphs/sprite.ts';
import type { Layer } from '../../../glyphs/stack.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../tile.ts';
import { arc, dot } from './dots.ts';
import { emblem } from './materials.ts';
import { ARROW, BEAM, KNIFE, PIERCING_ARROW, RAY, SPARK, type Missile } from './missiles.ts';
import { PROP_LOOKS } from './props.ts';
import { MATERIALS } from './ramps.ts';

type Effect = EffectView;

/** Draws an effect whose tile has its top left at a pixel. `age` is in ticks, with its fraction. */
export type EffectLook = (list: DrawList, effect: Effect, x: number, y: number, age: number) => void;

const BLAST_TICKS = 8;
const WHIRL_TICKS = 6;
const BLACK_HOLE_TICKS = 45;

const MAGIC = swap({ 7: 11 });
const FLAME = swap({ 15: 14, 7: 12 });
/** Magic shines brighter than gear of the same material. */
const GLOWS: Readonly<Record<string, Ramp>> = {
  ...MATERIALS,
  fire: FLAME,
  water: swap({ 15: 11, 7: 9 }),
  void: swap({ 15: 13, 7: 5 }),
};
const SPECTRUM = ['fire', 'earth', 'water', 'ruby'];

/** Effects are drawn in white and grey, and take their element's colours, or else `plain`. */
function glowOf({ element }: Effect, age: number, plain: Ramp): Ramp {
  return GLOWS[element === 'rainbow' ? frameOf(SPECTRUM, age, 0.1) : (element ?? '')] ?? plain;
}

function remembered<Key>(make: (key: Key) => Sprite): (key: Key) => Sprite {
  const made = new Map<Key, Sprite>();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** Visits evenly spaced points around a tile. The radius is in tiles, and the first point's angle in turns. */
function around(count: number, radius: number, turn: number, visit: (dx: number, dy: number) => void): void {
  for (let index = 0; index < count; index++) {
    const angle = 2 * Math.PI * (turn + index / count);
    visit(radius * TILE_WIDTH * Math.cos(angle), radius * TILE_HEIGHT * Math.sin(angle));
  }
}

/** A missile glides in from the tile behind it, and may leave a tail. */
function flying(sprites: Missile, pace: number, tail = 0, plain = UNCHANGED): EffectLook {
  return (list, effect, x, y, age) => {
    const back = STEPS[OPPOSITE[effect.direction]];
    const lag = 1 - (((age - 1) / pace) % 1);
    for (let piece = clamp(Math.floor(age / pace) - 1, 0, tail); piece >= 0; piece--) {
      const tiles = piece + lag * 0.5;
      const [left, top] = [x + back.x * tiles * TILE_WIDTH, y + back.y * tiles * TILE_HEIGHT];
      list.sprite(sprites[effect.direction], left, top, glowOf(effect, age, plain));
    }
  };
}

/** A ring around a tile's middle. Its radius is in thirds of a tile. */
const ringSprite = remembered((thirds: number) => {
  const band = (inset: number, colour: number): ReturnType<typeof arc> =>
    arc(8, 7, (thirds * TILE_WIDTH) / 3 - inset, (thirds * TILE_HEIGHT) / 3 - inset, 0, 1, colour);
  return flat(
    band(4, 7).filter((_, index) => index % 4 === 0),
    band(2, 7),
    band(0, 15),
  );
});
const spread = ({ range }: Effect, age: number): number =>
  Math.min(3 * range + 1, Math.round((3 * age) / RIPPLE_TICKS) + 1);
const emblemSprite = remembered((element?: string) => figure(emblem(element, 9, 8)));

const BARB = figure('~ 4 2 5 | ▼ 4 6 4 | ╧ 4 6 2 | ▼ 15 6 2 | < 4 3 1 | . 4 5 -7 | > 4 8 1 | · 4 12 0');
const HOSTILE = swap({ 15: 4, 7: 0 });
const GLIMMERS = [
  '♦ 7 5 0 | ∙ 15 5 0 | · 15 -1 -4 | · 7 11 4',
  '☼ 7 5 0 | • 15 5 0',
  '+ 15 5 0 | ∙ 7 0 4 | ∙ 7 10 -4',
].map((recipe) => flat(recipe));
const SNARE = figure(
  '▄ 15 1 -2 | ▀ 7 9 7 | ▀ 0 3 8 | ~ 7 7 12 | : 15 13 -1 | t 7 0 3 | • 0 9 3 | • 15 -2 0 | : 0 0 1 | u 15 6 -4 | ~ 7 5 12 | • 14 6 3 | " 15 10 4 | ∟ 7 0 4 | : 15 -3 -1 | ° 14 5 8',
);
const TEETH = figure('" 15 5 6 | • 15 8 3 | v 15 5 0 | • 15 2 3 | _ 7 6 -2 | _ 7 6 -1 | . 7 1 1');
/** A ball of fire, as it swells and turns to smoke. */
const PUFFS = [
  figure('☼ 7 5 0 | • 15 5 0'),
  figure(
    "¡ 7 0 2 | £ 7 11 1 | ▲ 7 5 -6 | ♠ 15 7 1 | ▼ 7 6 7 | ☻ 15 5 1 | • 7 -1 -2 | ( 7 12 -1 | ( 7 12 0 | . 7 -3 -7 | ┴ 7 11 5 | ○ 15 3 0 | _ 7 -1 -10 | ' 7 -1 10",
  ),
  figure('¿ 7 7 4 | └ 7 -1 4 | D 7 10 -1 | ╗ 7 8 -3 | ╓ 7 2 -4 | v 7 1 1 | ♥ 15 5 0 | ♦ 7 10 -3 | ▬ 7 6 3 | < 7 1 0'),
  flat('♣ 8 2 -1 | • 7 9 -4 | ∙ 15 8 3 | • 8 10 2'),
];
const WHIRL_STEPS = 12;
const sweepSprite = remembered((step: number) => {
  const turn = step / WHIRL_STEPS;
  const [cos, sin] = [Math.cos(2 * Math.PI * turn), 0.9 * Math.sin(2 * Math.PI * turn)];
  const along = (out: number, across: number, colour: number): Layer =>
    dot(8 + out * cos - across * sin, 7 + out * sin + across * cos, colour);
  const blade = Array.from({ length: 15 }, (_, index) => along(10 + index, 0, index < 3 ? 6 : 15));
  const guard = [-3, -2, -1, 0, 1, 2, 3].map((across) => along(13, across, 14));
  return together(
    flat(
      arc(8, 7, 23, 21, turn - 0.45, turn, 7),
      arc(8, 7, 21, 19, turn - 0.25, turn, 15),
      arc(8, 7, 17, 15, turn - 0.15, turn, 7),
    ),
    figure(blade, guard),
  );
});
const PIT = flat(
  ') 13 13 1 | ▲ 13 -1 -4 | ◘ 5 8 0 | ▲ 5 -1 -2 | φ 13 3 -7 | ) 13 12 -2 | ▼ 13 -1 5 | ) 13 12 4 | ┴ 5 4 9 | ▼ 5 -1 3 | ◘ 5 3 0 | ) 5 12 1 | - 13 6 10 | φ 0 2 -1 | ☻ 0 5 -1 | ☻ 0 3 1 | ~ 13 5 -4 | ○ 0 5 4 | _ 5 6 -14 | · 13 9 8 | Φ 0 8 1 | y 0 8 -1',
);
const MOTES = ['∙ 15 5 0', '• 13 5 0', '• 5 5 0'].map((recipe) => figure(recipe));

const LOOKS = {
  arrow: flying(ARROW, 1),
  'piercing-arrow': flying(PIERCING_ARROW, 1),
  knife: flying(KNIFE, 2),
  spark: flying(SPARK, 2),
  ray: flying(RAY, 1, 3),
  beam: flying(BEAM, 1, 0, MAGIC),
  trail: (list, effect, x, y, age) =>
    list.sprite(frameOf(GLIMMERS, age + effect.x + effect.y, 0.25), x, y, glowOf(effect, age, MAGIC)),
  wave(list, effect, x, y, age) {
    const thirds = spread(effect, age);
    list.sprite(ringSprite(thirds), x, y, glowOf(effect, age, MAGIC));
    around(2 + thirds, thirds / 3, 0, (dx, dy) => list.sprite(emblemSprite(effect.element), x + dx, y + dy));
  },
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
  blast(list, effect, x, y, age) {
    const glow = glowOf(effect, age, FLAME);
    // The outer rings catch a moment after the middle.
    for (let ring = effect.range; ring >= 0; ring--) {
      const stage = Math.floor((PUFFS.length * (age + 1 - ring / 2)) / (BLAST_TICKS + 1));
      const puff = PUFFS[clamp(stage, 0, PUFFS.length - 1)]!;
      around(Math.max(1, 8 * ring), ring, 0, (dx, dy) => list.sprite(puff, x + dx, y + dy, glow));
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
} satisfies Record<string, EffectLook>;

export const EFFECT_LOOKS: Readonly<Record<string, EffectLook>> = {
  ...LOOKS,
  'real-arrow': LOOKS.arrow,
  'forked-beam': LOOKS.beam,
  explosion: LOOKS.blast,
  'returning-wave'(list, effect, x, y, age) {
    const turn = effect.range * RIPPLE_TICKS;
    LOOKS.wave(list, effect, x, y, Math.max(0, turn - Math.abs(turn - age)));
  },
  /** Its teeth are up while it is set. */
  snare(list, effect, x, y, age) {
    for (const tile of snareTiles({ x: 0, y: 0 }))
      LOOKS.trap(list, effect, x + tile.x * TILE_WIDTH, y + tile.y * TILE_HEIGHT, age);
    if (effect.range === 0) list.sprite(TEETH, x + TILE_WIDTH / 2, y + TILE_HEIGHT / 2, glowOf(effect, age, UNCHANGED));
  },
  bomb(list, effect, x, y, age) {
    list.sprite(PROP_LOOKS.bomb!.sprite({ isOpen: false }, age / 30), x, y);
    list.sprite(emblemSprite(effect.element), x, y + 2);
  },
  // The burning tree is scenery, and this is the heat above it.
  blaze: (list, effect, x, y, age) => list.sprite(frameOf(GLIMMERS, age + effect.x, 0.2), x, y - 12, FLAME),
};
