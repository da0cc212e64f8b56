import { encode } from 'fast-png';
import type { Frame } from './frame.ts';
import { VGA } from './palette.ts';

/** A frame as a 16-colour PNG file, enlarged by a whole number. */
export function toPng(frame: Frame, scale = 1): Uint8Array {
  const [width, height] = [frame.width * scale, frame.height * scale];
  const data = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data[at++] = frame.colourAt(Math.floor(x / scale), Math.floor(y / scale));
  }
  const palette = VGA.map((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]);
  return encode({ width, height, data, depth: 8, channels: 1, palette });
}
