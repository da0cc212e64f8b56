import type { Size } from '../../../core/grid.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import {
  BLACK,
  BROWN,
  DARK_GREY,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  UNCHANGED,
  WHITE,
  YELLOW,
  solid,
} from '../../../glyphs/palette.ts';
import type { CardsEvent, Side } from '../rules/events.ts';
import { CONFETTI, drawConfetti } from './audience.ts';
import { BARDS } from './bard.ts';
import { TYPE_COLOURS } from './marks.ts';
import { MUSICIAN_FIGURES } from './musicians.ts';
import { PORTRAITS } from './portraits.ts';
import { FLIGHT, type Show } from './show.ts';
import { drawCurtains, drawSet } from './theatre.ts';

export interface Scene {
  readonly instrument: string;
  /** The ids of the musicians, by seat. */
  readonly band?: readonly string[];
  readonly foe?: string;
  /** Where each side stands, and where the boards end. */
  readonly x: Readonly<Record<Side, number>>;
  readonly floor: number;
  /** Stage pixels to one pixel of a figure. */
  readonly scale: number;
  /** Leaves out shakes, flashes and drifting things. */
  readonly calm: boolean;
  readonly show?: Show;
  /** Seconds into the show. */
  readonly clock?: number;
}

const FLASH = solid(WHITE);
const SHADOW = solid(DARK_GREY);
const LABEL_TIME = 0.9;
/** The height of the band's riser, in pixels of a figure. */
const RISER = 35;

const feetOf = ({ floor }: Scene): number => floor - 6;

export function drawStage(list: DrawList, size: Size, time: number, scene: Scene): void {
  const { x, floor, foe, calm, show, clock = 0 } = scene;
  const idle = calm ? 0 : time;
  drawSet(list, size, floor, foe ? [x.bard, x.foe] : [x.bard], idle);
  drawCurtains(list, size.width, floor, Math.max(8, Math.min(70, x.bard - 50)));
  list.clip(0, 0, size.width, floor);
  drawBand(list, idle, scene);
  drawFigure(list, 'bard', idle, { ...scene, scale: bardScale(scene) });
  if (foe) drawFigure(list, 'foe', idle, scene);
  if (!calm && !show) drawHumming(list, time, { ...scene, scale: bardScale(scene) });
  show?.beats.forEach((beat, index) => drawBeat(list, size, beat.event, clock - beat.at, index, scene));
  list.unclip();
}

/** Pip steps back if a band would not fit beside and behind him otherwise. */
function bardScale({ scale, band = [], floor, x }: Scene): number {
  return band.length > 0 ? Math.max(1, Math.floor(Math.min(scale, 2, (floor - 10) / 60, x.bard / 40))) : scale;
}

/** Where a seat's musician stands: the first two beside Pip, and the others on a riser behind. */
function placeOf(seat: number, scene: Scene): { x: number; y: number } {
  const scale = bardScale(scene);
  const x = scene.x.bard + scale * [-23, 27, 1, -20, 22][seat]!;
  return { x, y: feetOf(scene) - (seat < 2 ? 0 : RISER * scale) };
}

function drawBand(list: DrawList, time: number, scene: Scene): void {
  const { band = [], calm, show, clock = 0 } = scene;
  const scale = bardScale(scene);
  if (band.length > 2) {
    const { x, y } = placeOf(2, scene);
    for (const side of [-1, 1]) list.fill(x + (side * 29 - 1) * scale, y, 2 * scale, (RISER - 4) * scale, DARK_GREY);
    list.fill(x - 33 * scale - 1, y - 1, 66 * scale + 2, 2 * scale + 2, BLACK);
    list.fill(x - 33 * scale, y, 66 * scale, 2 * scale, BROWN);
  }
  band.forEach((id, seat) => {
    const { x, y } = placeOf(seat, scene);
    const isPlaying = show?.beats.some(
      ({ at, event }) => event.type === 'band' && event.seat === seat && clock > at && clock < at + 0.3,
    );
    const lift = calm ? 0 : isPlaying ? 4 * scale : Math.floor(time * 1.6 + seat / 2) % 2;
    list.sprite(MUSICIAN_FIGURES[id]!, x, y - lift, UNCHANGED, scale);
  });
}

function drawFigure(list: DrawList, side: Side, time: number, scene: Scene): void {
  const { scale, calm, show, clock = 0 } = scene;
  const sprite = side === 'bard' ? BARDS[scene.instrument]! : PORTRAITS[scene.foe!]!;
  const forward = side === 'bard' ? 1 : -1;
  let [dx, dy] = [0, -(Math.floor(time * 1.6 + (side === 'foe' ? 0.5 : 0)) % 2) * Math.ceil(scale / 2)];
  let ramp = UNCHANGED;
  let lastFlash = -Infinity;
  for (const { at, event } of show?.beats ?? []) {
    const age = clock - at;
    if (event.type === (side === 'foe' ? 'victory' : 'defeat') && age > 0) {
      ramp = SHADOW;
      if (!calm) dy = Math.round(age * age * 130 * scale);
    }
    if (calm) continue;
    const isHop = side === 'bard' && (event.type === 'play' || event.type === 'victory');
    if (isHop && age > 0 && age < 0.3) dy = -Math.round(4 * scale * Math.sin((Math.PI * age) / 0.3));
    if (event.type !== 'hit') continue;
    if (side === 'foe' && event.on === 'bard' && event.by === 'blow' && Math.abs(age) < FLIGHT) {
      dx = Math.round(forward * 9 * scale * (1 - Math.abs(age) / FLIGHT));
    }
    if (event.on !== side || event.amount === 0) continue;
    if (age > 0 && age < 0.25) dx = Math.round(-forward * 3 * scale * Math.cos(age * 38) * (1 - age / 0.25));
    // A flurry flashes once, which keeps flashes under three a second.
    if (at - lastFlash < 0.4) continue;
    lastFlash = at;
    if (age > 0 && age < 0.07) ramp = FLASH;
  }
  list.sprite(sprite, scene.x[side] + dx, feetOf(scene) + dy, ramp, scale);
}

function drawHumming(list: DrawList, time: number, scene: Scene): void {
  for (let i = 0; i < 3; i++) {
    const rise = (time / 4 + i / 3) % 1;
    const x = scene.x.bard + 11 * scene.scale + 14 * rise + 4 * Math.sin(9 * rise + i);
    list.text(i === 1 ? '♫' : '♪', x, feetOf(scene) - (22 + 16 * rise) * scene.scale, CONFETTI[i]!, { outlined: true });
  }
}

function labelOf(event: CardsEvent): [on: Side, text: string, colour: number] | undefined {
  switch (event.type) {
    case 'hit':
      if (event.amount === 0) return [event.on, event.blocked > 0 ? 'Blocked' : '0', LIGHT_CYAN];
      if (event.by === 'earworm') return [event.on, `§-${event.amount}`, PINK];
      return [event.on, `-${event.amount}`, event.on === 'foe' ? YELLOW : LIGHT_RED];
    case 'block':
      return [event.on, `${event.amount < 0 ? '' : '+'}${event.amount}`, LIGHT_CYAN];
    case 'heal':
      return [event.on, `♥+${event.amount}`, LIGHT_GREEN];
    case 'status':
      return [event.on, event.text, WHITE];
    default:
      return undefined;
  }
}

function drawBeat(list: DrawList, size: Size, event: CardsEvent, age: number, index: number, scene: Scene): void {
  if (age < 0) return;
  const { x, scale, calm } = scene;
  const chest = feetOf(scene) - 22 * scale;
  if (event.type === 'play' && event.sum && !calm && age < 2 * FLIGHT) {
    // The note swells out of the instrument as a ring.
    burst(list, x.bard, chest, 14 + 90 * age, '♪', TYPE_COLOURS[event.as].light, index);
  }
  if (event.type === 'hit' && event.amount > 0 && !calm && age < 0.25) {
    burst(list, x[event.on], chest, 10 + (90 + 4 * Math.min(event.amount, 30)) * age, '*', YELLOW, index);
  }
  if (event.type === 'band' && age < LABEL_TIME) {
    const place = placeOf(event.seat, scene);
    const y = place.y - 24 * bardScale(scene) - (calm ? 8 : 20 * age);
    list.text(event.text, place.x - textWidth(event.text, 1) / 2, y, YELLOW, { outlined: true });
  }
  if (event.type === 'victory' && !calm) drawConfetti(list, size, age);

  const label = labelOf(event);
  if (!label || age > LABEL_TIME) return;
  const [on, text, colour] = label;
  const big = text.length <= 4 && scale > 1 ? 2 : 1;
  const width = textWidth(text, big);
  // Numbers take turns left, middle and right, so that a flurry can be read.
  const left = Math.max(
    2,
    Math.min(size.width - width - 2, x[on] - width / 2 + ((index % 3) - 1) * (big > 1 ? 16 * scale : 6)),
  );
  const y = chest - (calm ? (index % 3) * 16 * big - 16 : age * 26 * scale);
  list.text(text, left, y, colour, { outlined: true, scale: big });
}

function burst(
  list: DrawList,
  x: number,
  y: number,
  radius: number,
  glyph: string,
  colour: number,
  turn: number,
): void {
  for (let i = 0; i < 6; i++) {
    const angle = turn + (i * Math.PI) / 3;
    list.text(glyph, x - 4 + radius * Math.cos(angle), y - 8 + radius * Math.sin(angle), colour, { outlined: true });
  }
}
