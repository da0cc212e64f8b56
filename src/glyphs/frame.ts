import { VGA } from './palette.ts';

/** A pixel that nothing has drawn on. It is black on a screen, and see-through in an icon. */
export const BLANK = 64;

/** A picture at font resolution. A pixel's low four bits are its colour, and the next two its surface. */
export class Frame {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  colourAt(x: number, y: number): number {
    return this.pixels[y * this.width + x]! & 15;
  }
}

/** Pixel values as RGBA bytes, read four at a time in the machine's own byte order. */
const RGBA = new Int32Array(256);

/** Sets the sixteen colours, as 0xRRGGBB, that frames are painted in from now on. */
export function setPalette(palette: readonly number[]): void {
  const bytes = new Uint8Array(RGBA.buffer);
  for (let pixel = 0; pixel <= BLANK; pixel++) {
    const rgb = palette[pixel & 15]!;
    bytes.set([rgb >> 16, rgb >> 8, rgb, pixel === BLANK ? 0 : 255], 4 * pixel);
  }
}

setPalette(VGA);

/** Writes a frame into the words of an `ImageData` of the same size. */
export function paint({ pixels }: Frame, target: Uint32Array): void {
  const colours = RGBA;
  const { length } = pixels;
  const words = new DataView(pixels.buffer, pixels.byteOffset);
  let at = 0;
  // Four at a time, because the loop itself costs as much as a pixel.
  for (const last = length - 4; at <= last; at += 4) {
    const four = words.getInt32(at, true);
    target[at + 3] = colours[four >>> 24]!;
    target[at + 2] = colours[(four >> 16) & 255]!;
    target[at + 1] = colours[(four >> 8) & 255]!;
    target[at] = colours[four & 255]!;
  }
  for (; at < length; at++) target[at] = colours[pixels[at]!]!;
}
