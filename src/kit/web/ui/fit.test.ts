import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formsOf, scaleFor } from './fit.ts';

const DESKS = [
  [1280, 720],
  [1920, 950],
  [1920, 1080],
  [2560, 1270],
];

test.each([
  [1, [1, 1.5, 1.5, 2]],
  [1.5, [1.5, 1.5, 1.5, 2]],
])('at a pixel ratio of %d, common windows get whole or half steps', (ratio, scales) => {
  expect(DESKS.map(([width, height]) => scaleFor({ width, height }, ratio, 1))).toEqual(scales);
});

test('small text takes 1/45 of any desktop window, and the smallest layout still fits at any size of text', () => {
  const desks = fc.record({ width: fc.integer({ min: 1280, max: 5120 }), height: fc.integer({ min: 720, max: 1280 }) });
  fc.assert(
    fc.property(desks, fc.constantFrom(1, 1.25, 1.5, 2), fc.constantFrom(1, 1.25, 1.5, 2), (window, ratio, size) => {
      const scale = scaleFor(window, ratio, size);
      expect(16 * scale).toBeGreaterThanOrEqual(window.height / 45 - 1e-6);
      expect(window.height / scale).toBeGreaterThanOrEqual(360 - 1e-6);
    }),
  );
});

test('each step of text size or zoom is larger than the last', () => {
  const scales = [1, 1.1, 1.25, 1.5, 2].map((size) => scaleFor({ width: 1920, height: 1080 }, 1, size));
  expect(scales).toEqual([1.5, expect.closeTo(1.65), 2, 2.5, 3]);
});

test('a phone keeps text of at least its own pixels, and its layout', () => {
  const phone = { width: 1080, height: 2400 };
  expect(scaleFor(phone, 2.625, 1)).toBe(3);
  expect(formsOf(phone, 3)).toEqual({ compact: true, slim: true, shallow: false });
});
