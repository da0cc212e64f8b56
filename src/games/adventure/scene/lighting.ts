import { clamp, grown, inBox, type Point } from '../../../core/grid.ts';
import { BLACK, RED, chain, ramp, solid, swap, type Ramp } from '../../../glyphs/palette.ts';
import { tone, type Tone, type ToneField } from '../../../glyphs/tone.ts';
import { VISIBLE } from '../engine/hero/senses.ts';
import type { House } from '../engine/state/zone.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { openHouse } from './draw-scenery.ts';
import type { Shot } from './shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';
import { VEILS, veil } from './weather.ts';

const DARK = solid(BLACK);
const LIT = swap({ 1: 14, 11: 15 });
const TEAL = ramp('0 1 3 3 4 5 6 7 8 9 11 3 4 5 6 7');
const MOONLIT = ramp('0 1 1 1 1 1 8 8 1 1 3 9 9 5 7 9');
const DEEP = ramp('0 1 1 1 1 1 8 8 0 1 9 9 9 1 8 7');
/** Roofs and walls are large and flat, so their reds and greys give way through a shade instead of all at once. */
const keepingRed = (cold: Ramp): Ramp => cold.map((colour, from) => (from === RED ? RED : colour));
const GREYING = chain(TEAL, swap({ 7: 8 }));
const COLD_GROUND = ramp('0 1 1 1 0 1 8 8 1 9 3 9 4 5 8 7');
const WARM_GROUND = swap({ 2: 14, 6: 14, 1: 9, 8: 7 });

/** The degrees of light, from none to firelight. */
function tonesFor(isDark: boolean): (Tone | undefined)[] {
  const window = (unlit?: Ramp): Ramp | undefined => (isDark ? LIT : unlit);
  const step = (ground: Ramp | undefined, shade: '░' | '▒' | '▓', scenery?: Ramp, veiled = scenery): Tone =>
    tone({ ground, scenery, window: window(scenery) }, shade, {
      ground: DARK,
      scenery: veiled,
      window: window(veiled),
    });
  return [
    tone({ ground: DARK, scenery: DARK, window: DARK }),
    step(swap({ 2: 0, 6: 8, 14: 8, 10: 1, 7: 8, 15: 8, 13: 1, 4: 0 }), '▓', DEEP, DARK),
    step(COLD_GROUND, '▓', keepingRed(DEEP), DEEP),
    step(COLD_GROUND, '▒', keepingRed(MOONLIT), MOONLIT),
    step(undefined, '▓', TEAL, GREYING),
    step(undefined, '▒'),
    step(undefined, '░'),
    isDark ? tone({ window: LIT }) : undefined,
    tone({ window: LIT }, '░', { ground: WARM_GROUND, window: LIT }),
  ];
}

const TONES = { day: [...tonesFor(false), ...VEILS.day], dark: [...tonesFor(true), ...VEILS.dark] };
const FULL = 7;
const MOONLIGHT = 2.7;
/** The most light that the world has for a hero inside a house. */
const OUT_OF_DOORS = 5;
const MEMORY = 2;
/** Degrees of light that a tile can gain or lose in a second, so that shadows sweep instead of jumping. */
const EASE = 22;
const CELLS = { across: 3, down: 4 };
/** The eased light is kept by position, wrapped at this many tiles. */
const WRAP = 128;

interface Lamp extends Point {
  readonly radius: number;
  readonly peak: number;
}

/** Day, night, firelight, shadow and memory, as one field of tones over the picture. */
export class Lighting {
  private readonly eased = new Float32Array(WRAP * WRAP);
  private readonly easedAt = new Int32Array(WRAP * WRAP).fill(-2);
  private frame = 0;
  private readonly field: ToneField = {
    x: 0,
    y: 0,
    columns: 0,
    rows: 0,
    cellWidth: TILE_WIDTH / CELLS.across,
    cellHeight: TILE_HEIGHT / CELLS.down,
    tones: [],
    cells: new Uint8Array(),
  };

  /** Forgets the last frame, for a cut to another place. */
  cut(): void {
    this.frame += 2;
  }

  apply(shot: Shot, view: AdventureView, eye: Point, roofed: readonly House[], elapsed: number, isCalm: boolean): void {
    this.measure(shot, view, eye, roofed, elapsed);
    const { field, eased } = this;
    field.tones = view.daylight < 0.6 ? TONES.dark : TONES.day;
    field.x = shot.x(shot.left + 0.5);
    field.y = shot.y(shot.top + 0.5);
    field.columns = (shot.right - shot.left) * CELLS.across;
    field.rows = (shot.bottom - shot.top) * CELLS.down;

    if (field.cells.length < field.columns * field.rows) field.cells = new Uint8Array(field.columns * field.rows);
    const { cells, columns } = field;
    // Each cell takes its tone from the four tile centres around it.
    for (let y = shot.top; y < shot.bottom; y++) {
      for (let x = shot.left; x < shot.right; x++) {
        const northWest = eased[wrap(x, y)]!;
        const northEast = eased[wrap(x + 1, y)]!;
        const southWest = eased[wrap(x, y + 1)]!;
        const southEast = eased[wrap(x + 1, y + 1)]!;
        const corner = (y - shot.top) * CELLS.down * columns + (x - shot.left) * CELLS.across;
        for (let down = 0; down < CELLS.down; down++) {
          const west = northWest + ((southWest - northWest) * (down + 0.5)) / CELLS.down;
          const east = northEast + ((southEast - northEast) * (down + 0.5)) / CELLS.down;
          const step = (east - west) / CELLS.across;
          for (let across = 0, light = west + step / 2 + 0.5; across < CELLS.across; across++, light += step)
            cells[corner + down * columns + across] = light | 0;
        }
      }
    }
    veil(field, shot, view, eye, isCalm);
    shot.list.light(field);
  }

  private measure(shot: Shot, view: AdventureView, eye: Point, roofed: readonly House[], elapsed: number): void {
    const { daylight, around } = view;
    const room = openHouse(view, roofed);
    const litRoom = view.floor?.isLit ? view.floor.rooms.find(({ id }) => id === view.floor!.here)!.box : undefined;
    const arena = view.bout?.setting === 'walled' ? grown(view.bout.box, 1) : litRoom;
    const ambient = MOONLIGHT + (FULL - MOONLIGHT) * daylight;
    const lamps = daylight < 1 ? lampsIn(shot, view, eye) : [];
    this.frame++;

    for (let y = shot.top; y <= shot.bottom; y++) {
      const crossing = roofed.filter((house) => y >= house.y && y < house.y + house.height);
      const shining = lamps.filter((lamp) => Math.abs(lamp.y - y) < lamp.radius);
      for (let x = shot.left; x <= shot.right; x++) {
        const at = shot.tiles.indexOf(x, y);
        const isRoof = crossing.length > 0 && crossing.some((house) => inBox(house, x, y));
        let light = ambient;
        for (const lamp of shining) {
          if (Math.abs(lamp.x - x) >= lamp.radius) continue;
          const share = Math.sqrt((lamp.x - x) * (lamp.x - x) + (lamp.y - y) * (lamp.y - y)) / lamp.radius;
          if (share < 1) light = Math.max(light, lamp.peak - (lamp.peak - MOONLIGHT) * share * (0.55 + 0.45 * share));
        }
        if ((room && inBox(room, x, y)) || (arena && at >= 0 && inBox(arena, x, y))) light = FULL;
        else if (at < 0 && !isRoof) light = 0;
        else if (room) light = Math.min(light, OUT_OF_DOORS);
        else if (!isRoof && around.sight[at] !== VISIBLE) light = Math.max(MEMORY, light - 0.9);

        const tile = wrap(x, y);
        const was = this.easedAt[tile] === this.frame - 1 ? this.eased[tile]! : light;
        this.eased[tile] = clamp(light, was - EASE * elapsed, was + EASE * elapsed);
        this.easedAt[tile] = this.frame;
      }
    }
  }
}

function wrap(x: number, y: number): number {
  return (y & (WRAP - 1)) * WRAP + (x & (WRAP - 1));
}

function lampsIn(shot: Shot, view: AdventureView, eye: Point): Lamp[] {
  const lamps: Lamp[] = [{ x: eye.x, y: eye.y, radius: view.around.radius, peak: FULL + 0.4 }];
  const scenery = shot.gallery.content.scenery.all;
  const REACH = 6;
  for (let y = shot.top - REACH; y <= shot.bottom + REACH; y++) {
    for (let x = shot.left - REACH; x <= shot.right + REACH; x++) {
      const { light } = scenery[shot.sceneryAt(x, y)]!;
      if (light) lamps.push({ x, y, radius: light + 1.5 + 0.15 * Math.sin(shot.time * 5 + x + y), peak: 8.45 });
    }
  }
  for (const { kind, x, y } of view.props) {
    const glow = shot.gallery.art.props[kind]?.glow;
    if (glow) lamps.push({ x, y, radius: glow + 1, peak: FULL });
  }
  return lamps;
}
