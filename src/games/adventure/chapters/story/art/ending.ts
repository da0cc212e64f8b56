import { clamp, type Size } from '../../../../../core/grid.ts';
import { hashPoint } from '../../../../../core/hash.ts';
import type { DrawList } from '../../../../../glyphs/draw-list.ts';
import { BLACK, BLUE, DARK_GREY, WHITE } from '../../../../../glyphs/palette.ts';
import { Surface } from '../../../../../glyphs/tone.ts';
import type { EndingPage } from '../../../engine/story/story.ts';
import type { SelfView } from '../../../engine/view/view.ts';
import { drawGround } from '../../../scene/draw-ground.ts';
import { drawSceneryRow } from '../../../scene/draw-scenery.ts';
import type { Gallery } from '../../../scene/gallery.ts';
import { Shot } from '../../../scene/shot.ts';
import { AT_REST } from '../../../scene/sprites/creature-look.ts';
import { TILE_HEIGHT, TILE_WIDTH } from '../../../scene/tile.ts';
import { COLOURS } from '../../rainbow/terrain.ts';

// The pictures of the ending: the hero and some company on a scrap of one world, under the letters coming home.

/** The least that must fit the screen. The lower third is left for words. */
export const ENDING_SIZE: Size = { width: 320, height: 180 };

/** `.` is ground, and a digit one of the setting's three kinds of scenery. */
const SCRAP = ['  1.2.....2.1  ', ' 2...........1 ', '1..3.......3..2', '  3.........3  '];
const SCRAP_WIDTH = 15;

/** Its grounds, from left to right, and its scenery. */
const SETTINGS: Readonly<Record<string, readonly [grounds: readonly string[], scenery: string]>> = {
  void: [['grid'], 'torn-tree torn-rock flower'],
  hills: [['grass'], 'oak apple-tree flower'],
  desert: [['dune'], 'date-palm cactus fire-bowl'],
  ocean: [['snow'], 'fir ice-crystal campfire'],
  jungle: [['moss'], 'kapok tree-fern fern'],
  aether: [['cloud'], 'column cloud-tree star-lamp'],
  rainbow: [COLOURS.map((colour) => `${colour}-band`), 'lolly-tree glass-spire pinwheel'],
};

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const INKS = [12, 14, 10, 11, 9, 13];
/** Seconds for one letter's flight, and between one letter and the next. */
const FLIGHT = { each: 1.2, apart: 0.11 };
export const ALL_HOME = FLIGHT.each + FLIGHT.apart * ALPHABET.length;

function drawSky(list: DrawList, { width, height }: Size, time: number): void {
  list.fill(0, 0, width, height, BLACK);
  (['░', '▒', '▓'] as const).forEach((shade, at) =>
    list.fill(0, Math.round(height * (0.42 + 0.14 * at)), width, height, BLUE, shade),
  );
  for (let star = 0; star < 60; star++) {
    const roll = hashPoint(star, 7);
    const isBright = Math.floor(time + (roll >>> 24) / 40) % 4 === 0;
    list.fill(roll % width, (roll >>> 12) % height, 1, 1, isBright ? WHITE : DARK_GREY);
  }
}

function drawScrap(gallery: Gallery, list: DrawList, left: number, top: number, setting: string, time: number): void {
  const [grounds, scenery] = SETTINGS[setting]!;
  const kinds = scenery.split(' ');
  const signs = Array.from(SCRAP.join(''));
  const tiles = {
    ground: Uint8Array.from(signs, (sign, at) =>
      gallery.content.grounds.indexOf(
        sign === ' ' ? 'stars' : grounds[Math.floor(((at % SCRAP_WIDTH) * grounds.length) / SCRAP_WIDTH)]!,
      ),
    ),
    scenery: Uint8Array.from(signs, (sign) => gallery.content.scenery.indexOf(kinds[Number(sign) - 1] ?? 'none')),
    indexOf: (x: number, y: number) => (x >= 0 && x < SCRAP_WIDTH && SCRAP[y] ? y * SCRAP_WIDTH + x : -1),
  };
  const shot = new Shot(
    gallery,
    list,
    { width: left + SCRAP_WIDTH * TILE_WIDTH, height: top + SCRAP.length * TILE_HEIGHT },
    { x: left, y: top },
    tiles,
    time,
  );
  SCRAP.forEach((row, y) => {
    const [from, length] = [row.search(/\S/), row.trim().length];
    // Its underside tapers away into the sky.
    for (let depth = 3; depth > 0; depth--)
      list.fill(
        shot.x(from) + 9 * depth - 9,
        shot.y(y + 1),
        length * TILE_WIDTH - 18 * depth + 18,
        4 * depth,
        depth === 1 ? DARK_GREY : BLACK,
        depth === 3 ? '▒' : '█',
      );
    list.clip(shot.x(from), shot.y(y), length * TILE_WIDTH, TILE_HEIGHT);
    drawGround(shot);
    list.unclip();
  });
  SCRAP.forEach((_, y) => drawSceneryRow(shot, y, []));
  list.surface = Surface.bright;
}

/** `flown` is the seconds since the letters set out from the hero. */
function drawLetters(list: DrawList, middle: number, top: number, heart: number, flown: number, time: number): void {
  ALPHABET.forEach((letter, at) => {
    const share = clamp((flown - at * FLIGHT.apart) / FLIGHT.each, 0, 1);
    if (share === 0) return;
    const across = (at - 12.5) / 12.5;
    const eased = 1 - (1 - share) * (1 - share);
    const home = top + 22 * across * across + 1.5 * Math.sin(2 * time - at / 2);
    const [x, y] = [middle - 4 + 145 * across * eased * eased, heart + (home - heart) * eased];
    list.text(letter, Math.round(x), Math.round(y), share < 1 ? WHITE : INKS[at % INKS.length]!, { outlined: true });
  });
}

export function drawEnding(
  gallery: Gallery,
  list: DrawList,
  size: Size,
  { setting, cast }: EndingPage,
  hero: SelfView,
  flown: number,
  time: number,
): void {
  const middle = size.width >> 1;
  const top = ((size.height - ENDING_SIZE.height) >> 1) + 4;
  const ground = top + 38;
  drawSky(list, size, time);
  drawScrap(gallery, list, middle - (SCRAP_WIDTH * TILE_WIDTH) / 2, ground, setting, time);
  const [x, y] = [middle - TILE_WIDTH / 2, ground + 1.5 * TILE_HEIGHT];
  cast.forEach((breed, at) => {
    const aside = (at % 2 ? -1 : 1) * (26 + 22 * (at >> 1));
    const hop = Math.max(0, Math.round(3 * Math.sin(5 * time + 2 * at)));
    list.sprite(gallery.breeds[breed]!.sprite({ ...AT_REST, time }), x + aside, y - 4 - hop);
  });
  list.sprite(gallery.hero(hero.class, hero.worn, 'south', 0, hero.tribe), x, y + 4);
  drawLetters(list, middle, top, y, flown, time);
}
