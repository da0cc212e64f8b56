// What the trials of Groups show. Where to stand is always cyan or green, never the red of a warning.
import { samePoint, type Box, type Point } from '../../../../../core/grid.ts';
import { textWidth } from '../../../../../glyphs/draw-list.ts';
import {
  BLACK,
  CYAN,
  DARK_GREY,
  GREEN,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  WHITE,
  YELLOW,
} from '../../../../../glyphs/palette.ts';
import { figure } from '../../../../../glyphs/sprite.ts';
import type { Puppet } from '../../../scene/motion.ts';
import type { Shot } from '../../../scene/shot.ts';
import type { Showing } from '../../../scene/sprites/boss-look.ts';
import { blob } from '../../../scene/sprites/dots.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';
import { GRIP } from '../grip.ts';
import { HUDDLE, isInRing } from '../huddle.ts';
import { crosses, isTaut, linesOf } from '../tether.ts';
import { HAMMER } from './bodies.ts';

const WATCHED = figure(blob(9, 0, 7, 4, 15), blob(9, 0, 3, 3, 12), '∙ 0 5 -8');

export const bodiesIn = ({ puppets, bout }: Showing): Puppet[] =>
  [...puppets.all()].filter(({ actor }) => actor.kind === bout.boss);

const standing = ({ puppets }: Showing): Puppet[] =>
  [...puppets.all()]
    .filter(({ actor }) => actor.role === 'hero' && actor.deadFor === undefined)
    .sort((a, b) => a.actor.id - b.actor.id);

/** Beads from the middle of one tile to another's. They run along it, and hang by `sag` pixels. */
function string(shot: Shot, a: Point, b: Point, colour: number, gap: number, sag = 0): void {
  const [x, y, across, down] = [shot.x(a.x) + 8, shot.y(a.y) + 8, shot.x(b.x) - shot.x(a.x), shot.y(b.y) - shot.y(a.y)];
  const length = Math.hypot(across, down);
  for (const [ink, grow] of [
    [BLACK, 1],
    [colour, 0],
  ] as const) {
    for (let along = (shot.time * 24) % gap; along < length; along += gap) {
      const share = along / length;
      shot.list.fill(
        x + across * share - grow,
        y + down * share + 4 * sag * share * (1 - share) - grow,
        2 + 2 * grow,
        2 + 2 * grow,
        ink,
      );
    }
  }
}

/** Ground to stand on. */
function post(shot: Shot, { x, y, width, height }: Box, isHeld: boolean): void {
  const [left, top, across, down] = [shot.x(x), shot.y(y), width * TILE_WIDTH, height * TILE_HEIGHT];
  const swell = isHeld ? 2 : 2 + Math.round(1 + Math.sin(shot.time * 6));
  shot.list.fill(left - swell - 1, top - swell - 1, across + 2 * swell + 2, down + 2 * swell + 2, BLACK);
  shot.list.fill(left - swell, top - swell, across + 2 * swell, down + 2 * swell, isHeld ? LIGHT_GREEN : LIGHT_CYAN);
  shot.list.fill(left, top, across, down, isHeld ? GREEN : CYAN);
}

function label(shot: Shot, at: Point, text: string, colour: number): void {
  shot.list.text(text, shot.x(at.x) + 9 - textWidth(text) / 2, shot.y(at.y), colour, { outlined: true });
}

function gauge(shot: Shot, at: Point, share: number, colour: number): void {
  shot.list.fill(shot.x(at.x) - 10, shot.y(at.y), 38, 6, BLACK);
  shot.list.fill(shot.x(at.x) - 9, shot.y(at.y) + 1, Math.max(0, 36 * share), 4, colour);
}

export function drawGround(showing: Showing): void {
  const { shot, bout } = showing;
  const [heroes, [self]] = [standing(showing).map(({ actor }) => actor), bodiesIn(showing)];
  for (const plate of bout.points.plates ?? []) {
    const isHeld = heroes.some((hero) => samePoint(hero, plate));
    if (self) string(shot, plate, self, isHeld ? LIGHT_GREEN : DARK_GREY, isHeld ? 4 : 9);
    post(shot, { ...plate, width: 1, height: 1 }, isHeld);
    label(shot, plate, '☼', WHITE);
  }
  for (const jaws of bout.points.jaws ?? []) {
    const isHeld = heroes.some((hero) => hero.y === jaws.y && Math.abs(hero.x - jaws.x) <= 1);
    post(shot, { x: jaws.x - 1, y: jaws.y, width: 3, height: 1 }, isHeld);
  }
  for (const ring of bout.points.ring ?? []) {
    const count = heroes.filter((hero) => isInRing(hero, ring)).length;
    post(shot, { x: ring.x - 1, y: ring.y - 1, width: 3, height: 3 }, count >= bout.numbers.need!);
    label(shot, ring, '&', WHITE);
  }
}

function drawRopes(showing: Showing, self: Puppet): void {
  const isWary = showing.tick < showing.bout.numbers.waryUntil!;
  for (const [a, b] of linesOf(standing(showing))) {
    if (!isTaut(a.actor, b.actor)) string(showing.shot, a, b, CYAN, 6, 10);
    else string(showing.shot, a, b, crosses(a.actor, b.actor, self.actor) && !isWary ? LIGHT_GREEN : LIGHT_CYAN, 1);
  }
}

export function drawAir(showing: Showing): void {
  const { shot, bout, tick, puppets, view } = showing;
  const { waryUntil, openUntil, quarry, captive, bait, at = 0, need } = bout.numbers;
  const [self] = bodiesIn(showing);
  if (!self || openUntil !== undefined) return;
  if (waryUntil !== undefined) drawRopes(showing, self);
  const [watched, held, lure] = [quarry, captive, bait].map((id) => puppets.get(id ?? 0));
  if (watched) {
    string(shot, self, watched, LIGHT_RED, 10);
    shot.list.sprite(WATCHED, shot.x(watched.x), shot.y(watched.y) - 28);
  }
  if (held) gauge(shot, { x: held.x, y: held.y + 1.3 }, (at - tick) / GRIP.ticks, LIGHT_RED);
  if (lure && bait === view.hero.id) label(shot, { x: lure.x, y: lure.y + 1.3 }, 'Stand still!', YELLOW);
  for (const ring of bout.points.ring ?? []) {
    const left = Math.max(0, at - tick) / HUDDLE.warning;
    const count = standing(showing).filter(({ actor }) => isInRing(actor, ring)).length;
    shot.list.sprite(HAMMER, shot.x(ring.x), shot.y(ring.y) - 12 - 36 * Math.min(1, 10 * left));
    gauge(shot, { x: ring.x, y: ring.y + 2.4 }, left, YELLOW);
    label(shot, { x: ring.x, y: ring.y + 2.8 }, `${count} of ${need}`, count >= need! ? LIGHT_GREEN : WHITE);
  }
}
