import type { Point } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import { DARK_GREY, GREY, ramp, solid, swap, type Ramp } from '../../../glyphs/palette.ts';
import { flat, flats, type Sprite } from '../../../glyphs/sprite.ts';
import { Surface, tone, type Tone, type ToneField } from '../../../glyphs/tone.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Shot } from './shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

/** Something that the air is full of. Speeds are in pixels a second. */
interface Fall {
  readonly motes: readonly Sprite[];
  /** What a mote turns into at the end of its flight. */
  readonly landing?: Sprite;
  /** The pixels of picture to each mote. */
  readonly room: number;
  readonly speed: Point;
  readonly seconds: number;
  readonly sway: number;
  /** What else drifts by with it. */
  readonly company?: Fall;
}

const shoal = (colour: number): Sprite =>
  flat(
    ...[
      [0, 0],
      [-9, 5],
      [-12, -4],
      [-21, 2],
    ].map(([x, y]) => `• ${colour} ${x} ${y} | - ${colour} ${x! - 1} ${y} | ∙ ${colour} ${x! - 4} ${y}`),
  );

const FALLS: Readonly<Record<string, Fall>> = {
  rain: {
    motes: flats('/ 3 0 0', '/ 11 0 0', '/ 9 0 0', '/ 3 0 0 | · 11 -3 4'),
    landing: flat('· 11 -6 2 | · 11 0 2 | - 3 -3 5'),
    room: 2300,
    speed: { x: -150, y: 190 },
    seconds: 0.6,
    sway: 0,
  },
  snow: {
    motes: flats('∙ 3 1 1 | ∙ 15 0 0', '∙ 3 1 1 | ∙ 15 0 0', '· 3 0 1 | · 15 0 0', '+ 3 1 1 | + 15 0 0'),
    room: 1900,
    speed: { x: -9, y: 26 },
    seconds: 5,
    sway: 5,
  },
  bubbles: {
    motes: flats('° 11 0 0', '∙ 11 0 0', '° 15 0 0 | · 11 2 1', '○ 11 0 0 | · 15 -1 -1', '· 15 0 0'),
    room: 4200,
    speed: { x: 0, y: -24 },
    seconds: 5,
    sway: 3,
    company: {
      motes: [shoal(14), shoal(11), flat('~ 11 0 0 | ~ 11 6 1 | ~ 15 13 0'), shoal(12), flat('~ 11 0 0 | ~ 11 7 -1')],
      room: 26_000,
      speed: { x: 22, y: 0 },
      seconds: 28,
      sway: 4,
    },
  },
  mist: {
    motes: flats('~ 15 0 0 | ~ 15 7 0 | ~ 7 14 1', '~ 15 0 0 | ~ 7 6 3 | ~ 15 12 3 | ~ 15 19 3'),
    room: 9000,
    speed: { x: 9, y: 0 },
    seconds: 9,
    sway: 0,
  },
};

const AFTER_DARK = swap({ 3: 9, 11: 9, 15: 7, 7: 8 });
const LANDS_AT = 0.78;

const around = (value: number, length: number): number => ((value % length) + length) % length;

/** Drops, flakes or wisps. They keep their places as the camera moves, and when `isCalm` a few of them stand still. */
export function drawWeather(shot: Shot, view: AdventureView, isCalm: boolean): void {
  for (let fall = view.weather && FALLS[view.weather.kind]; fall; fall = fall.company)
    drawFall(shot, view, fall, isCalm);
}

function drawFall(shot: Shot, { weather, daylight }: AdventureView, fall: Fall, isCalm: boolean): void {
  const { motes, landing, room, speed, seconds, sway } = fall;
  const { list, size, origin } = shot;
  const count = (weather!.strength * size.width * size.height) / (isCalm ? 3 * room : room);
  const time = isCalm ? 0 : shot.time;
  list.surface = Surface.bright;
  for (let mote = 0; mote < count; mote++) {
    const life = time / seconds + mote * 0.618;
    const roll = hashPoint(mote, Math.floor(life));
    const hasLanded = landing !== undefined && life % 1 > LANDS_AT;
    const flown = (hasLanded ? LANDS_AT : life % 1) * seconds;
    const x = around((roll & 0xffff) + origin.x + speed.x * flown + sway * Math.sin(2 * flown + mote), size.width);
    const y = around((roll >>> 16) + origin.y + speed.y * flown, size.height);
    const ground = shot.groundAt(
      Math.floor((x + 4 - origin.x) / TILE_WIDTH),
      Math.floor((y + 8 - origin.y) / TILE_HEIGHT),
    );
    if (shot.gallery.content.grounds.all[ground]!.indoors) continue;
    list.sprite(hasLanded ? landing : motes[mote % motes.length]!, x, y, daylight < 0.4 ? AFTER_DARK : undefined);
  }
}

/** Thicker and thicker mist, over land that is coloured by `under`. */
function veils(colour: number, under?: Ramp): Tone[] {
  const [land, mist] = [under, solid(colour)].map((each) => ({ ground: each, scenery: each, window: each }));
  return (['░', '▒', '▓', '█'] as const).map((shade) => tone(land!, shade, mist));
}

/** A field's tones end with these. */
export const VEILS = { day: veils(GREY), dark: veils(DARK_GREY, ramp('0 1 0 1 0 1 0 8 0 1 3 9 9 1 8 7')) };
/** The tiles over which mist thickens by one degree. */
const BANK = 3.2;

/** Lays banks of mist over the light, thickening from a little inside the edge of sight. It costs no second pass. */
export function veil(field: ToneField, shot: Shot, view: AdventureView, eye: Point, isCalm: boolean): void {
  if (view.weather?.kind !== 'mist') return;
  const [thinnest, thickest] = [field.tones.length - VEILS.day.length, field.tones.length - 1];
  const clear = view.around.radius - 1.5 + 14 * (1 - view.weather.strength);
  const time = isCalm ? 0 : shot.time;
  const [across, down] = [field.cellWidth / TILE_WIDTH, field.cellHeight / TILE_HEIGHT];
  const billows = Float32Array.from({ length: field.columns }, (_, column) =>
    Math.sin((shot.left + column * across) * 0.45 - time * 0.3),
  );
  for (let row = 0; row < field.rows; row++) {
    const y = shot.top + (row + 0.5) * down;
    const drift = 1.3 * Math.sin(y * 1.3 + time * 0.25);
    for (let column = 0; column < field.columns; column++) {
      const x = shot.left + (column + 0.5) * across;
      const depth = Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2) - clear + drift * billows[column]!;
      if (depth <= 0 || shot.gallery.content.grounds.all[shot.groundAt(Math.round(x), Math.round(y))]!.indoors)
        continue;
      field.cells[row * field.columns + column] = Math.min(thickest, thinnest + ((depth / BANK) | 0));
    }
  }
}
