import { STEPS, type Direction } from '../../../../../core/grid.ts';
import { figure, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { shifted, stack, type Stack } from '../../../../../glyphs/stack.ts';
import type { CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { dot } from '../../../scene/sprites/dots.ts';
import { pairOn, typeOf, type Cut, type Ink, type Type } from './type.ts';

type Gaze = 'open' | 'shut' | 'fierce' | 'dazed';

/** How a letter looks in one state. */
export interface Dress extends Partial<Cut> {
  readonly ink: Ink;
  /** Frames of what grows or burns behind each eye. Their middle is at x 0, and they rise from y 0. */
  readonly crest?: readonly string[];
  /** Pixels that its rows ripple by. */
  readonly ripple?: number;
  readonly gaze?: Gaze;
  readonly isCracked?: boolean;
  /** An arrow bobs over it, to say that it is the one to go for. */
  readonly isPointedOut?: boolean;
  /** Anything else, such as what it holds. */
  readonly extra?: (type: Type, isWindingUp: boolean) => Sprite;
}

const FRAMES = 4;
const PER_SECOND = 7;
const BLINK = { every: 3.1, lasts: 0.15 };
const EYEBALL = stack('• 15 -5 -8 | • 15 -3 -8 | • 15 -4 -9 | • 15 -4 -7');
const ARROW = stack('▼ 14 3 -22 | ▼ 14 5 -22 | ▼ 15 4 -23');
const CRACK = [0, 1, 2, 1, 0, -1, -2, -1, 0, 1, 2, 3, 2, 1];

function eye(gaze: Gaze, facing: Direction, side: number): Stack {
  const { x, y } = STEPS[facing];
  if (gaze === 'shut') return [...EYEBALL, dot(-2, -1, 0), dot(0, -1, 0)];
  if (gaze === 'dazed') return [...EYEBALL, ...stack('· 0 -6 -10 | · 0 -3 -10 | ∙ 0 -4 -8 | · 0 -6 -7 | · 0 -3 -7')];
  const pupil = [dot(x - 1, y - 1, gaze === 'fierce' ? 4 : 0), dot(x - 1, y - 2, gaze === 'fierce' ? 4 : 0)];
  const brow = [-3, -2, -1, 0, 1].map((along) => dot(along, -4 - (side * (along + 1)) / 2, 0));
  return [...EYEBALL, ...pupil, ...(gaze === 'fierce' ? brow : [])];
}

function draw(glyph: string, dress: Dress, gaze: Gaze, facing: Direction, frame: number, stride: number): Sprite {
  const { ink, crest, ripple = 0, wide = 3, tall = 2.4 } = dress;
  const sway = (row: number): number => ripple * Math.sin(row * 0.7 + (2 * Math.PI * frame) / FRAMES);
  const type = typeOf(glyph, ink, { wide, tall, sway: dress.sway ?? sway });
  const { body, crown, base } = type;
  const eyes = pairOn(crown);
  const feet = pairOn(base).flatMap((x, foot) =>
    shifted(stack(`• ${ink.depth} -5 -6 | • ${ink.depth} -3 -6`), x, base.y - (stride === foot + 1 ? 2 : 0)),
  );
  const crests = eyes.flatMap((x, side) =>
    crest ? shifted(stack(crest[(frame + side) % crest.length]!), x, crown.y - 2) : [],
  );
  const crack = dress.isCracked ? CRACK.map((x, y) => dot(eyes[0] + x - 1, crown.y + 4 + y, 0)) : [];
  return together(
    figure(crests, /\w/.test(glyph) ? feet : []),
    figure(body, crack),
    ...eyes.map((x, side) => figure(shifted(eye(gaze, facing, side ? 1 : -1), x, crown.y - 4))),
    figure(dress.isPointedOut ? shifted(ARROW, 0, crown.y - (frame < FRAMES / 2 ? 1 : 3)) : []),
    dress.extra?.(type, gaze === 'fierce') ?? figure(),
  );
}

/**
 * A living letter. Its guise is its glyph, then a state, then `!` if it is about to strike: "A hot !".
 * `sample` stands in where there is no guise, as in the codex.
 */
export function letterLook(sample: string, dressFor: (state: string) => Dress, floats = false): CreatureLook {
  const drawn = new Map<string, Sprite>();
  return {
    floats,
    sprite({ guise = sample, facing, isWindingUp, stride, time }) {
      const [glyph = '?', state = '', alarm] = guise.split(' ');
      const dress = dressFor(state);
      const isBlinking = time % BLINK.every > BLINK.every - BLINK.lasts;
      const gaze = isWindingUp || alarm ? 'fierce' : (dress.gaze ?? (isBlinking ? 'shut' : 'open'));
      const frame = Math.floor(time * PER_SECOND) % FRAMES;
      const key = [glyph, state, gaze, facing, frame, stride].join();
      if (!drawn.has(key)) drawn.set(key, draw(glyph, dress, gaze, facing, frame, stride));
      return drawn.get(key)!;
    },
  };
}
