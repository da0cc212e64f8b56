// The Earth Alphabet's boulder, which hovers over a hero and then drops.
import { clamp, type Point } from '../../../../../core/grid.ts';
import { figure, flat } from '../../../../../glyphs/sprite.ts';
import type { Showing } from '../../../scene/sprites/boss-look.ts';
import { arc, blob } from '../../../scene/sprites/dots.ts';
import { FULL_STOP } from '../earth.ts';

const BOULDER = figure(
  blob(8, 0, 17, 17, 8),
  blob(6, -2, 14, 14, 7),
  blob(1, -8, 4, 4, 15),
  '~ 8 7 4 | ~ 8 -3 7 | ♣ 2 12 -18',
);
const SHADOW = flat(arc(8, 7, 25, 22, 0, 1, 14).filter((_, index) => index % 10 < 5));
/** In pixels. */
const HEIGHT = 44;
const FALL_TICKS = 6;

export function drawFullStop({ shot, bout, puppets, tick }: Showing): void {
  const draw = (at: Point, height: number): void => shot.list.sprite(BOULDER, shot.x(at.x), shot.y(at.y) - height);
  const hero = puppets.get(bout.numbers.over ?? 0);
  if (hero) {
    shot.list.sprite(SHADOW, shot.x(hero.x), shot.y(hero.y));
    draw(hero, HEIGHT + Math.round(2 * Math.sin(shot.time * 5)));
  }
  const threat = bout.threats.find(({ tag }) => tag === FULL_STOP);
  const [at] = bout.points.boulder ?? [];
  if (threat && at) draw(at, Math.round(HEIGHT * clamp((threat.at - tick) / FALL_TICKS, 0, 1)));
}
