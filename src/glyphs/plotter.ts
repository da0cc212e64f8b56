import { ENTRY_SIZE, Op, type Drawing } from './draw-list.ts';
import { shadeRow } from './font.ts';
import { BLANK, type Frame } from './frame.ts';
import { BLACK, UNCHANGED, type Ramp } from './palette.ts';
import { QUAD_SIZE, type Raster, type Sprite } from './sprite.ts';
import type { Tone, ToneField } from './tone.ts';

/** Below this many pixels a loop beats a call to `fill`. */
const SHORT_RUN = 32;
/** The bits of a pixel that hold its colour and surface. */
const DRAWN = BLANK - 1;

/** Turns a draw list into pixels. It touches nothing but the frame, so it needs no browser. */
export function plot(list: Drawing, frame: Frame, background: number = BLACK): void {
  frame.pixels.fill(background);
  trace(list, new Pen(frame), 0, 0, 0, list.length);
}

function trace(list: Drawing, pen: Pen, left: number, top: number, from: number, count: number): void {
  const { numbers } = list;
  for (let entry = from, at = from * ENTRY_SIZE; entry < from + count; entry++, at += ENTRY_SIZE) {
    const surface = numbers[at + 1]! << 4;
    const x = left + numbers[at + 2]!;
    const y = top + numbers[at + 3]!;
    const width = numbers[at + 4]!;
    const height = numbers[at + 5]!;
    switch (numbers[at]) {
      case Op.sprite:
        pen.raster((list.subjects[entry] as Sprite).raster, x, y, list.ramps[entry]!, surface, width);
        break;
      case Op.fill:
        pen.fill(x, y, width, height, surface | numbers[at + 6]!, numbers[at + 7]!);
        break;
      case Op.clip:
        pen.clip(x, y, width, height);
        break;
      case Op.layer:
        trace(list.subjects[entry] as Drawing, pen, x, y, width, height);
        break;
      default:
        pen.light(list.subjects[entry] as ToneField, x, y);
    }
  }
}

/** Recolours four pixels. */
function through(ramp: Ramp, four: number): number {
  return (
    ramp[four & 15]! | (ramp[(four >> 8) & 15]! << 8) | (ramp[(four >> 16) & 15]! << 16) | (ramp[four >> 24]! << 24)
  );
}

class Pen {
  private left = 0;
  private top = 0;
  private right: number;
  private bottom: number;
  private readonly words: DataView;

  constructor(private readonly frame: Frame) {
    this.right = frame.width;
    this.bottom = frame.height;
    this.words = new DataView(frame.pixels.buffer, frame.pixels.byteOffset);
  }

  clip(x: number, y: number, width: number, height: number): void {
    this.left = Math.max(0, x);
    this.top = Math.max(0, y);
    this.right = Math.min(this.frame.width, x + width);
    this.bottom = Math.min(this.frame.height, y + height);
  }

  raster({ quads, bounds }: Raster, x: number, y: number, ramp: Ramp, surface: number, scale: number): void {
    const left = x + bounds.x * scale;
    const top = y + bounds.y * scale;
    const right = left + bounds.width * scale;
    const bottom = top + bounds.height * scale;
    if (right <= this.left || left >= this.right || bottom <= this.top || top >= this.bottom) return;

    const { words } = this;
    const { width } = this.frame;
    const surfaces = surface * 0x01010101;
    for (let i = 0; i < quads.length; i += QUAD_SIZE) {
      const row = y + quads[i]! * scale;
      const column = x + quads[i + 1]! * scale;
      const drawn = quads[i + 4]!;
      const colours = ramp === UNCHANGED ? quads[i + 2]! : through(ramp, quads[i + 2]!) & quads[i + 3]!;
      const four = colours | (surfaces & drawn);
      if (scale === 1 && column >= this.left && column + 4 <= this.right) {
        const at = row * width + column;
        if (row >= this.top && row < this.bottom) words.setInt32(at, (words.getInt32(at, true) & ~drawn) | four, true);
      } else if (column + 4 * scale > this.left && column < this.right) {
        for (let nth = 0; nth < 4; nth++) {
          if ((drawn >> (8 * nth)) & 1) this.block(column + nth * scale, row, scale, scale, (four >> (8 * nth)) & 255);
        }
      }
    }
  }

  private block(x: number, y: number, width: number, height: number, pixel: number): void {
    const { pixels, width: stride } = this.frame;
    const left = Math.max(x, this.left);
    const length = Math.min(x + width, this.right) - left;
    for (let row = Math.max(y, this.top), bottom = Math.min(y + height, this.bottom); row < bottom; row++) {
      let at = row * stride + left;
      if (length > SHORT_RUN) pixels.fill(pixel, at, at + length);
      else for (const end = at + length; at < end; at++) pixels[at] = pixel;
    }
  }

  fill(x: number, y: number, width: number, height: number, pixel: number, shade: number): void {
    if (shadeRow(shade, 0) === 0xff) {
      this.block(x, y, width, height, pixel);
      return;
    }
    const { pixels, width: stride } = this.frame;
    const right = Math.min(x + width, this.right);
    for (let row = Math.max(y, this.top), bottom = Math.min(y + height, this.bottom); row < bottom; row++) {
      const bits = shadeRow(shade, row);
      for (let column = Math.max(x, this.left); column < right; column++) {
        if ((bits >> (column & 7)) & 1) pixels[row * stride + column] = pixel;
      }
    }
  }

  light(field: ToneField, left: number, top: number): void {
    const { columns, rows, cellWidth, cellHeight, tones, cells } = field;
    const [x, y] = [left + field.x, top + field.y];
    for (let row = 0; row < rows; row++) {
      // Neighbours of one tone are done as one strip.
      for (let column = 0, end; column < columns; column = end) {
        const index = cells[row * columns + column]!;
        for (end = column + 1; end < columns && cells[row * columns + end] === index;) end++;
        const tone = tones[index];
        if (tone) this.tint(x + column * cellWidth, y + row * cellHeight, (end - column) * cellWidth, cellHeight, tone);
      }
    }
  }

  private tint(x: number, y: number, width: number, height: number, { shade, table }: Tone): void {
    const { words } = this;
    const { pixels, width: stride } = this.frame;
    const left = Math.max(x, this.left);
    const length = Math.min(x + width, this.right) - left;
    for (let row = Math.max(y, this.top), bottom = Math.min(y + height, this.bottom); row < bottom; row++) {
      // Every shade repeats after four pixels, so each of four columns keeps to one half of the table.
      const bits = (shadeRow(shade, row) >> (left & 3)) << 6;
      const first = bits & 64;
      const second = (bits >> 1) & 64;
      const third = (bits >> 2) & 64;
      const fourth = (bits >> 3) & 64;
      let at = row * stride + left;
      const end = at + length;
      // Four pixels go at a time, and most are bare ground like the four before them.
      for (let last = -1, tinted = 0; at + 4 <= end; at += 4) {
        const four = words.getInt32(at, true);
        if (four !== last) {
          last = four;
          tinted =
            table[first | (four & DRAWN)]! |
            (table[second | ((four >> 8) & DRAWN)]! << 8) |
            (table[third | ((four >> 16) & DRAWN)]! << 16) |
            (table[fourth | ((four >> 24) & DRAWN)]! << 24);
        }
        words.setInt32(at, tinted, true);
      }
      for (let rest = bits; at < end; at++, rest >>= 1) pixels[at] = table[(rest & 64) | (pixels[at]! & DRAWN)]!;
    }
  }
}
