import { inBounds, inBox, type Box, type Point } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import { BLACK, BLUE, DARK_GREY, LIGHT_RED, PINK, RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { REMEMBERED, SIDE, UNKNOWN } from '../engine/hero/senses.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Gallery } from '../scene/gallery.ts';
import { marksOf } from './marks.ts';
import { actorSign, dropSign, effectSign, propSign, signsOfTerrain, type Sign } from './signs.ts';

/** A blow or a number that is shown for a moment. */
export interface Flash extends Point {
  readonly sign: Sign;
  readonly until: number;
}

const ROOF: Sign = { text: '▒▒', colour: RED };
const NOTHING: Sign = { text: '  ', colour: BLACK };

export function terrainAt(gallery: Gallery, { around, houses, hero, daylight }: AdventureView, { x, y }: Point): Sign {
  const [column, row] = [x - around.x, y - around.y];
  const at = row * SIDE + column;
  if (!inBounds({ width: SIDE, height: SIDE }, column, row)) return NOTHING;
  const isRoofed = houses.some(
    (house) => inBox({ ...house, height: house.height - 1 }, x, y) && !inBox(house, hero.x, hero.y),
  );
  if (around.sight[at] === UNKNOWN && !isRoofed) return NOTHING;
  const variants = signsOfTerrain(gallery).grounds[around.ground[at]!]!;
  const ground = variants[hashPoint(x, y) % variants.length]!;
  const scenery = signsOfTerrain(gallery).scenery[around.scenery[at]!];
  if (isRoofed) return ROOF;
  const sign = scenery ? { ...scenery, background: ground.background } : ground;
  if (around.sight[at] !== REMEMBERED) return sign;
  return { text: sign.text, colour: sign.background !== undefined || daylight < 0.5 ? BLUE : DARK_GREY };
}

/** The tiles that a camera shows, two characters to each. */
export function drawLand(
  gallery: Gallery,
  grid: Grid,
  area: Box,
  camera: Box,
  view: AdventureView,
  flashes: readonly Flash[],
): void {
  const put = (tile: Point, { text, colour, background = BLACK }: Sign, isLoud = false): void => {
    const [column, row] = [tile.x - camera.x, tile.y - camera.y];
    if (!inBounds(camera, column, row)) return;
    for (const half of [0, 1])
      grid.put(area.x + 2 * column + half, area.y + row, {
        glyph: text.charAt(half) || ' ',
        colour,
        background,
        isLoud,
      });
  };
  for (let y = camera.y; y < camera.y + camera.height; y++) {
    for (let x = camera.x; x < camera.x + camera.width; x++) put({ x, y }, terrainAt(gallery, view, { x, y }));
  }
  const { props, drops, tombs, effects, warnings, actors, hero, goal } = view;
  for (const { sign, tiles } of marksOf(view)) for (const at of tiles) put(at, sign);
  for (const prop of props) put(prop, propSign(gallery, prop));
  for (const tomb of tombs) put(tomb, { text: '† ', colour: WHITE });
  for (const drop of drops) put(drop, dropSign(gallery, drop));
  if (hero.line)
    put(hero.line, { text: hero.line.isBiting ? '!!' : 'o ', colour: hero.line.isBiting ? YELLOW : LIGHT_RED });
  const marked = warnings.flatMap(({ tiles }) => tiles);
  for (const tile of marked) put(tile, { text: 'xx', colour: YELLOW, background: RED }, true);
  for (const effect of effects) put(effect, effectSign(effect));
  for (const actor of actors) {
    const isMarked = marked.some(({ x, y }) => x === actor.x && y === actor.y);
    const sign = actorSign(gallery, actor);
    const background = isMarked ? RED : actor.isSwimming || actor.isSailing ? BLUE : BLACK;
    put(actor, isMarked ? { ...sign, colour: WHITE, background } : { ...sign, background }, isMarked);
  }
  for (const flash of flashes) if (flash.x !== hero.x || flash.y !== hero.y) put(flash, flash.sign);
  const above = goal.target && { x: goal.target.x, y: goal.target.y - 1 };
  const isFree = above && ![...actors, ...marked].some(({ x, y }) => x === above.x && y === above.y);
  if (isFree) put(above, { text: '▼ ', colour: PINK });
}
