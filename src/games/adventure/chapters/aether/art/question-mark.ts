import { CYAN } from '../../../../../glyphs/palette.ts';
import { figure, flat } from '../../../../../glyphs/sprite.ts';
import { shifted, type Stack } from '../../../../../glyphs/stack.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import type { Art } from '../../../scene/sprites/art.ts';
import type { Showing } from '../../../scene/sprites/boss-look.ts';
import { arc, blob } from '../../../scene/sprites/dots.ts';
import { HELD } from '../../../scene/sprites/gear.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../../scene/tile.ts';
import { GOLD, STARS } from '../../letters/art/alphabets.ts';
import { letterLook, type Dress } from '../../letters/art/letter-look.ts';
import { DOUBT, strokes } from '../../letters/art/strokes.ts';
import { RETORT } from '../question-mark/marks.ts';
import { QUERY } from '../question-mark/question-mark.ts';

const SIZE = { wide: 4.4, tall: 3.6 };
const WEAPONS: Readonly<Record<string, Stack>> = HELD;

/** Its state is `down`, or the type of the weapon that it has copied. */
function mimicking(state: string): Dress {
  if (state === 'down') return { ...SIZE, ink: GOLD, gaze: 'dazed', crest: STARS, isPointedOut: true };
  return {
    ...SIZE,
    ink: { bands: [11], shine: 15, depth: 3 },
    extra: (_type, isWindingUp) => figure(shifted(WEAPONS[state] ?? [], 10, isWindingUp ? -12 : -4)),
  };
}

const PALE: Dress = { ...SIZE, ink: { bands: [8], shine: 7, depth: 1 }, ripple: 0.8 };
const POINT = figure(blob(9, 8, 6, 6, 3), blob(8, 7, 5, 5, 11), '• 15 2 -3');
const HALOS = [8, 10, 12, 14].map((radius, frame) => flat(arc(8, 7, radius, radius * 0.85, 0, 1, frame < 2 ? 14 : 6)));
const GLINTS = flat('/ 1 2 -1 | / 1 7 1');

/** The floor is a looking glass, and its seam shows which way the phase turns a step. */
function drawGlass({ shot, bout }: Showing): void {
  if (bout.state !== 'fighting') return;
  const { list } = shot;
  const { box, phase } = bout;
  const middle = middleOf(box);
  const [left, top] = [shot.x(box.x), shot.y(box.y)];
  const sweep = Math.floor(shot.time * 9) % (2 * box.width);
  for (let row = 0; row < box.height; row++)
    if (sweep >= row && sweep - row < box.width) list.sprite(GLINTS, shot.x(box.x + sweep - row), shot.y(box.y + row));
  if (phase < 2) list.fill(shot.x(middle.x) + 7, top, 3, box.height * TILE_HEIGHT, CYAN, '▒');
  if (phase > 0) list.fill(left, shot.y(middle.y) + 7, box.width * TILE_WIDTH, 3, CYAN, '▒');
}

function drawPoint({ shot, bout }: Showing): void {
  shot.list.surface = Surface.bright;
  for (const { x, y } of bout.points.point ?? []) {
    shot.list.sprite(frameOf(HALOS, shot.time, 6), shot.x(x), shot.y(y));
    shot.list.sprite(POINT, shot.x(x), shot.y(y));
  }
}

export const QUESTION_MARK_ART: Partial<Art> = {
  creatures: {
    'great-question-mark': { ...letterLook('? Sword', mimicking, true), hasNoBar: true },
    'false-answer': { ...letterLook('¿ false', () => PALE, true), hasNoBar: true },
  },
  items: {
    'aether-seal': '▼ 9 2 5 | ▼ 9 8 5 | ☻ 3 6 -1 | ☻ 11 3 -2 | ☻ 11 7 -2 | ☻ 11 5 -4 | ☻ 11 5 0 | █ 11 5 -2 | ? 1 5 -2',
  },
  bosses: {
    'question-mark': { hasTallCast: true, under: drawGlass, over: drawPoint, blows: strokes([QUERY, RETORT], DOUBT) },
  },
};
