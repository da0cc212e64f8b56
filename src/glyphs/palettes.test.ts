import { expect, test } from 'vitest';
import * as colour from './palette.ts';
import { PALETTES } from './palettes.ts';

// Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
const SIGHTS = {
  protan: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deutan: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritan: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};

function seen(rgb, matrix) {
  const linear = [rgb >> 16, (rgb >> 8) & 255, rgb & 255].map((part) => Math.pow(part / 255, 2.2));
  const mixed = [0, 3, 6].map((row) => linear.reduce((sum, part, at) => sum + part * matrix[row + at], 0));
  return mixed.map((part) => 255 * Math.pow(Math.min(1, Math.max(0, part)), 1 / 2.2));
}

/** How far apart the two most alike of all sixteen colours look. */
function closest(palette, matrix) {
  const looks = palette.map((rgb) => seen(rgb, matrix));
  return Math.min(
    ...looks.flatMap((a, at) => looks.slice(0, at).map((b) => Math.hypot(...a.map((part, i) => part - b[i])))),
  );
}

test.each([
  ['red-green', 'protan'],
  ['red-green', 'deutan'],
  ['blue-yellow', 'tritan'],
])('the %s palette keeps all sixteen colours apart for %s sight, and better than VGA does', (name, sight) => {
  expect(PALETTES[name]).toHaveLength(16);
  expect(closest(PALETTES[name], SIGHTS[sight])).toBeGreaterThan(
    Math.max(45, 1.2 * closest(colour.VGA, SIGHTS[sight])),
  );
});
