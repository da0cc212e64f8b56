// A few seconds of each class in a fight, for the screen on which one is picked. Each show is a loop, drawn from the time.
import { clamp, type Direction, type Point, type Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import { LIGHT_CYAN, WHITE, YELLOW, solid, swap } from '../../../glyphs/palette.ts';
import type { Hero } from '../engine/state/actor.ts';
import { drawHealthBar } from './draw-actors.ts';
import type { Gallery } from './gallery.ts';
import { ringSprite } from './sprites/areas.ts';
import { AT_REST } from './sprites/creature-look.ts';
import type { Stride } from './sprites/heroes.ts';
import { SHADOW, SLASHES, SPARK } from './sprites/marks.ts';
import { ARROW } from './sprites/missiles.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from './tile.ts';

/** A place at a time: seconds, then tiles east and south of the middle. Between two of them, a figure walks. */
type Mark = readonly [time: number, east: number, south?: number];

interface Foe {
  readonly breed: string;
  readonly path: readonly Mark[];
  /** When the hero's blows land on it. The last slays it. */
  readonly hits: readonly number[];
  /** When its own blows glance off the hero. */
  readonly glances?: readonly number[];
}

interface Show {
  readonly path: readonly Mark[];
  readonly blow: 'slash' | 'arrow' | 'wave';
  readonly foes: readonly Foe[];
  /** The moment that stands for it all, when nothing may move. */
  readonly still: number;
}

const LOOP_SECONDS = 4.4;
const BLOW_SECONDS = 0.2;
const ARROW_SECONDS = 0.24;
const WAVE_SECONDS = 0.3;
const SPARK_SECONDS = 0.45;
const FLASH = solid(WHITE);
const MAGIC = swap({ 7: LIGHT_CYAN });
const STRIDES: readonly Stride[] = [1, 0, 2, 0];

// prettier-ignore
const SHOWS: Readonly<Record<string, Show>> = {
  scout: {
    path: [[0.5, -1], [1, 1], [1.8, 1], [2.3, -1], [3.4, -1]],
    blow: 'slash',
    foes: [
      { breed: 'eye', path: [[0, 5], [0.7, 2]], hits: [1.15] },
      { breed: 'orb', path: [[1.2, -5], [2.1, -2]], hits: [2.5] },
    ],
    still: 1.26,
  },
  knight: {
    path: [[0, 0]],
    blow: 'slash',
    foes: [
      { breed: 'prism', path: [[0, 5], [0.8, 1]], hits: [1.5, 2.2], glances: [1.1] },
      { breed: 'cube', path: [[0.4, -5], [1.4, -1]], hits: [2.9, 3.5], glances: [1.85, 2.55] },
    ],
    still: 1.93,
  },
  mage: {
    path: [[0, 0]],
    blow: 'wave',
    foes: [
      { breed: 'eye', path: [[0, 5], [1.3, 1.6]], hits: [1.7, 2.8] },
      { breed: 'prism', path: [[0, -5, 1], [1.3, -1.4, 0.8]], hits: [1.7, 2.8] },
      { breed: 'orb', path: [[0.2, -5, -1], [1.3, -1.4, -0.8]], hits: [1.7, 2.8] },
    ],
    still: 1.81,
  },
  hunter: {
    path: [[1.4, -1], [1.75, -2], [3.6, -2], [4, -1]],
    blow: 'arrow',
    foes: [{ breed: 'cube', path: [[0, 5], [0.6, 2.4], [2.9, 0.6]], hits: [1.1, 2.2, 2.9] }],
    still: 2.08,
  },
};

function placeOn(path: readonly Mark[], time: number): Point {
  const next = path.findIndex(([at]) => at > time);
  const [[then, x, y = 0], [soon, toX, toY = 0]] = [path.at(next < 0 ? -1 : Math.max(0, next - 1))!, path.at(next)!];
  const share = soon > then ? (time - then) / (soon - then) : 0;
  return { x: x + share * (toX - x), y: y + share * (toY - y) };
}

/** How far through something that began at one of some times, from 0 to 1, if it is going on. */
function shareOf(starts: readonly number[], seconds: number, time: number): number | undefined {
  const start = starts.findLast((at) => at <= time && time < at + seconds);
  return start === undefined ? undefined : (time - start) / seconds;
}

function drawMeadow(gallery: Gallery, list: DrawList, { width, height }: Size): void {
  const { colour, details = [] } = gallery.art.grounds.grass!;
  list.fill(0, 0, width, height, colour);
  for (let y = 0; y < height; y += TILE_HEIGHT) {
    for (let x = 0; x < width; x += TILE_WIDTH) {
      const detail = details[(hashPoint(x, y, 1) >>> 0) % (2 * details.length)];
      if (detail) list.sprite(detail, x, y);
    }
  }
}

function drawSparks(list: DrawList, { x, y }: Point, share: number | undefined, colour: number): void {
  if (share === undefined) return;
  for (let spark = 0; spark < 12; spark++) {
    const reach = (spark % 2 ? 20 : 13) * Math.sqrt(share);
    list.sprite(SPARK, x + 8 + reach * Math.cos(spark), y + 7 + reach * Math.sin(spark), solid(colour));
  }
}

/** Without a time, it draws the show's most telling moment. */
export function drawClassShow(
  gallery: Gallery,
  list: DrawList,
  size: Size,
  heroClass: string,
  worn: Hero['worn'],
  seconds?: number,
): void {
  const show = SHOWS[heroClass]!;
  const time = (seconds ?? show.still) % LOOP_SECONDS;
  const pixelOf = (path: readonly Mark[], when = time): Point => {
    const { x, y } = placeOn(path, when);
    return { x: (size.width - TILE_WIDTH) / 2 + x * TILE_WIDTH, y: size.height / 2 - 4 + y * TILE_HEIGHT };
  };
  const hero = pixelOf(show.path);
  const toward = (from: Point, to: Point): Direction => (to.x < from.x ? 'west' : 'east');
  const lunge = (starts: readonly number[], way: Direction): number =>
    (way === 'east' ? 6 : -6) * (1 - (shareOf(starts, BLOW_SECONDS, time) ?? 1));
  drawMeadow(gallery, list, size);

  const wave =
    show.blow === 'wave' ? shareOf(show.foes[0]!.hits, 1.5 * WAVE_SECONDS, time + WAVE_SECONDS / 2) : undefined;
  if (wave !== undefined) list.sprite(ringSprite(1 + Math.round(8 * wave)), hero.x, hero.y, MAGIC);

  for (const { breed, path, hits, glances = [] } of show.foes.filter(
    ({ hits }) => time < hits.at(-1)! + BLOW_SECONDS,
  )) {
    const [at, struck] = [pixelOf(path), shareOf(hits, BLOW_SECONDS / 2, time)];
    const facing = toward(at, hero);
    const isWindingUp = shareOf(glances, 2 * BLOW_SECONDS, time + 2 * BLOW_SECONDS) !== undefined;
    const sprite = gallery.breeds[breed]!.sprite({ ...AT_REST, mood: 'angry', facing, isWindingUp, time });
    const taken = hits.filter((hit) => hit <= time).length;
    list.sprite(SHADOW, at.x, at.y - 1);
    list.sprite(sprite, at.x + lunge(glances, facing), at.y, struck === undefined ? undefined : FLASH);
    if (taken > 0) drawHealthBar(list, at.x, at.y - 6, 1 - taken / hits.length);
  }

  const target = show.foes.find(({ hits }) => time < hits.at(-1)! + 2 * BLOW_SECONDS);
  const facing = target && show.blow !== 'wave' ? toward(hero, pixelOf(target.path)) : 'south';
  const stride = pixelOf(show.path, time + 0.01).x === hero.x ? 0 : frameOf(STRIDES, time, 12);
  const thrust = show.blow === 'slash' && target ? lunge(target.hits, facing) : 0;
  list.sprite(SHADOW, hero.x, hero.y - 1);
  list.sprite(gallery.hero(heroClass, worn, facing, stride), hero.x + thrust, hero.y);

  for (const { path, hits, glances = [] } of show.foes) {
    const at = pixelOf(path);
    const flight = show.blow === 'arrow' ? shareOf(hits, ARROW_SECONDS, time + ARROW_SECONDS) : undefined;
    if (flight !== undefined) list.sprite(ARROW.east, hero.x + 8 + flight * (at.x - hero.x - 16), hero.y);
    if (show.blow === 'slash' && shareOf(hits, BLOW_SECONDS, time) !== undefined)
      list.sprite(SLASHES[toward(hero, at)], at.x, at.y);
    drawSparks(list, at, shareOf(hits.slice(-1), SPARK_SECONDS, time), YELLOW);
    const glance = shareOf(glances, SPARK_SECONDS, time);
    drawSparks(list, hero, glance, LIGHT_CYAN);
    if (glance === undefined) continue;
    const y = clamp(hero.y - 21 - 4 * glance, 0, size.height);
    list.text('Tink', hero.x + (TILE_WIDTH - textWidth('Tink')) / 2, y, LIGHT_CYAN, { outlined: true });
  }
}
