import { expect, test } from 'vitest';
import { ALL_TILES, NINE_TILES, worldScale } from './zoom.ts';

const WINDOWS = '1280x720 1920x950 1920x1080 2560x1270 3440x1440 1280x600 1170x2532 2532x1170 720x1280'.split(' ');

test.each(WINDOWS)(
  'in %s, every View fills the window, shows nine tiles each way, and shows more than the last',
  (size) => {
    const [width, height] = size.split('x').map(Number);
    const scales = [0, 1, 2].map((zoomOut) => worldScale({ width, height }, zoomOut));
    for (const scale of scales) {
      for (const [side, length] of Object.entries({ width, height })) {
        expect(Math.round(length / scale)).toBeLessThanOrEqual(ALL_TILES[side]);
        // For the sake of whole pixels, the closest view may show only half of each ninth tile.
        const least = scale === scales[0] && Number.isInteger(scale) ? (NINE_TILES[side] * 18) / 19 : NINE_TILES[side];
        expect(Math.round(length / scale)).toBeGreaterThanOrEqual(least);
      }
      expect(16 * scale).toBeGreaterThanOrEqual(Math.min(width, height) / 45);
    }
    expect(scales[1]).toBeLessThan(scales[0]);
    expect(scales[2]).toBeLessThan(scales[1]);
  },
);

test('the closest view keeps to whole pixels in common windows', () => {
  const windows = '1280x720 1366x650 1600x891 1920x869 1920x950 1920x1080 2560x1270 2560x1440'.split(' ');
  const scales = windows
    .map((size) => size.split('x').map(Number))
    .map(([width, height]) => worldScale({ width, height }, 0));
  expect(scales).toEqual([2, 2, 3, 3, 3, 3, 4, 4]);
});
