// The five marks of Groups. Each stands on the bottom middle of its tile, and is about three tiles tall.
import { STEPS, type Direction } from '../../../../../core/grid.ts';
import { figure, together, type Sprite } from '../../../../../glyphs/sprite.ts';
import { mirrored, shifted, stack, type Stack } from '../../../../../glyphs/stack.ts';
import { byDirection } from '../../../scene/sprites/creature-look.ts';
import { arc, blob, dot } from '../../../scene/sprites/dots.ts';
import { TILE_WIDTH } from '../../../scene/tile.ts';

/** A ball that is lit from the top left. */
function ball(x: number, y: number, radius: number, [dark, body, light]: readonly number[]): Stack {
  return [
    ...blob(x, y, radius, radius, dark!),
    ...blob(x - 1, y - 2, radius - 2, radius - 2, body!),
    ...arc(x - 1, y - 1, radius - 4, radius - 4, 0.56, 0.7, light!),
  ];
}

function line(x: number, y: number, across: number, down: number, colour: number): Stack {
  const count = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length: count + 1 }, (_, at) => dot(x + (across * at) / count, y + (down * at) / count, colour));
}

/** Two eyes about a point: glaring in a colour, or crossed out. */
function eyes(x: number, y: number, apart: number, colour?: number): Stack {
  return [-1, 1].flatMap((side) => {
    const at = x + side * apart;
    if (colour === undefined) return [...line(at - 3, y - 3, 4, 4, 0), ...line(at + 1, y - 3, -4, 4, 0)];
    return [...blob(at, y, 4, 3, 0), ...blob(at, y, 2, 2, colour), ...line(at - 1 + 3 * side, y - 5, -6 * side, 3, 0)];
  });
}

const teeth = (x: number, y: number, count: number): Stack =>
  Array.from({ length: count }, (_, at) => [dot(x + 3 * at, y, 15), dot(x + 3 * at, y + 1, 15)]).flat();

const STONE = [8, 7, 15];
const crack = (x: number, y: number): Stack => [...line(x, y, 2, 4, 8), ...line(x + 2, y + 4, -2, 3, 8)];
export const COLON = {
  base: figure(ball(9, 3, 13, STONE), blob(9, 4, 8, 4, 0), teeth(4, 1, 4), teeth(5, 6, 3), blob(1, -5, 3, 2, 2)),
  head: figure(ball(9, 3, 12, STONE), eyes(9, 4, 5, 11), crack(11, -8), blob(3, -6, 4, 2, 2), blob(2, -7, 2, 2, 10)),
  fallen: figure(ball(9, 3, 12, STONE), eyes(9, 4, 5), crack(11, -8), crack(2, -4)),
};

/** Drawn facing east. */
function hyphen(flicker: number, isTripped: boolean): Stack {
  const flames = [-9, -2, 5, 12].flatMap((x, at) => {
    const lift = (at + flicker) % 2 === 0 ? 3 : 0;
    return stack(`▲ 12 ${x - 1} ${-15 - lift} | ▲ 12 ${x - 1} -12 | ♦ 14 ${x - 1} ${-12 - lift}`);
  });
  const legs = [-8, 0, 8, 16].flatMap((x, at) =>
    isTripped ? line(x, -2, at % 2 ? 2 : -2, -7, 6) : line(x, 8, (at + flicker) % 2 ? 3 : -3, 6, 6),
  );
  return [
    ...(isTripped ? [] : flames),
    ...legs,
    ...[-8, -2, 4, 10, 16, 22].flatMap((x) => blob(x, 3, 7, 7, 4)),
    ...[-8, -2, 4, 10, 16, 22].flatMap((x) => blob(x, 2, 6, 5, isTripped ? 6 : 12)),
    ...line(-11, -1, 22, 0, 14),
    ...[-6, 0, 6].flatMap((x) => line(x, 2, 0, 5, 4)),
    ...eyes(20, 2, 4, isTripped ? undefined : 15),
    ...teeth(17, 7, 3),
  ];
}
const bothWays = (layers: Stack): readonly Sprite[] => [figure(layers), figure(mirrored(layers, TILE_WIDTH))];
/** By frame, and then east or west. The last frame is on its back. */
export const HYPHEN = [hyphen(0, false), hyphen(1, false), hyphen(0, true)].map(bothWays);

/** A shell in the shape of its sign, with the eye on the side that it looks to and its soft back on the other. */
function atSign(direction: Direction, isGlaring: boolean): Sprite {
  const { x, y } = STEPS[direction];
  const shell = figure(
    ball(9, -4, 17, [1, 5, 13]),
    [0, 1].flatMap((in_) => [
      ...arc(8, -5, 12 - in_, 12 - in_, 0.16, 1.02, 14),
      ...arc(7, -5, 5 - in_, 5 - in_, 0, 1, 14),
      ...arc(16, -3, 4 - in_, 4 - in_, 0, 0.5, 14),
    ]),
    line(12, -10, 0, 8, 14),
  );
  const [across, down] = [9 + 13 * x, -3 + (y > 0 ? 9 : 15 * y)];
  const eye = figure(
    blob(across, down, 9, 8, 7),
    blob(across, down - 1, 8, 7, 15),
    blob(across + 3 * x, down + 2 * y, 5, 5, isGlaring ? 12 : 2),
    blob(across + 3 * x, down + 2 * y, 2, isGlaring ? 4 : 3, 0),
  );
  const back = figure(ball(9 - 17 * x, -1 - (y > 0 ? 20 : 12 * y), 7, [2, 10, 15]));
  return y < 0 ? together(eye, shell, back) : together(back, shell, eye);
}
export const AT_SIGN = [false, true].map((isGlaring) => byDirection((direction) => atSign(direction, isGlaring)));

/** The opening one, whose teeth point east. */
function bracket(isStraining: boolean): Stack {
  const crescent = [3, 3, 11, 11, 11, 15].flatMap((colour, layer) => [
    ...arc(20, -7, 19 - layer * 1.6, 22 - layer * 0.6, 0.28, 0.72, colour),
  ]);
  const fangs = [-19, -11, -3, 5].flatMap((y, at) => shifted(stack('► 15 0 0'), at % 3 === 0 ? 11 : 8, y - 7));
  return [
    ...fangs,
    ...crescent,
    ...blob(5, -12, 4, 4, 0),
    ...blob(6, -12, 2, isStraining ? 3 : 2, isStraining ? 12 : 14),
  ];
}
/** Calm or straining, and then opening or closing. */
export const BRACKETS = [false, true].map((isStraining) => bothWays(bracket(isStraining)));

/** One stroke of gold, drawn as its shadow, its body and its shine. */
const knot = (inset: number, lift: number, colour: number): Stack =>
  [0, 1, 2, 3]
    .slice(inset)
    .flatMap((wide) => [
      ...arc(6, 1 - lift, 14 - wide, 11 - wide, 0.02, 0.72, colour),
      ...line(-1 + wide, -18 - lift, 24, 29, colour),
      ...line(18 + wide, 3 - lift, 5, -10, colour),
      ...line(11 - wide, -15 - lift, -8, 7, colour),
    ]);
function ampersand(isDazed: boolean): Sprite {
  return together(
    figure(knot(0, -1, 6), knot(0, 1, 14), line(18, -9, 10, 0, 14), arc(5, 0, 12, 10, 0.42, 0.62, 15)),
    figure(ball(6, -24, 11, [6, 14, 15]), eyes(6, -23, 5, isDazed ? undefined : 12), line(3, -17, 4, 0, 4)),
    figure(
      shifted(
        stack('▲ 5 -6 -8 | ▲ 5 6 -8 | ▲ 13 0 -10 | ▬ 13 -5 -7 | ▬ 13 0 -7 | ▬ 13 5 -7 | ∙ 15 0 -13'),
        isDazed ? 8 : 2,
        -36,
      ),
    ),
  );
}
export const AMPERSAND = [ampersand(false), ampersand(true)];
export const HAMMER = together(
  figure(line(8, -26, 0, 18, 6), line(9, -26, 0, 18, 6)),
  figure(
    [-6, 3, 12, 15].flatMap((x) => stack(`█ 8 ${x} -10`)),
    line(-5, -9, 27, 0, 15),
    line(-5, -7, 27, 0, 7),
    '& 14 5 -9',
  ),
);
