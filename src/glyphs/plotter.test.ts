import fc from 'fast-check';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { CODE_PAGE } from './code-page.ts';
import { DrawList } from './draw-list.ts';
import { SHADES, codeOf } from './font.ts';
import { BLANK, Frame, paint } from './frame.ts';
import { BLUE, RED, WHITE, YELLOW, chain, solid, swap } from './palette.ts';
import { plot } from './plotter.ts';
import { toPng } from './png.ts';
import { figure, flat } from './sprite.ts';
import { mirrored, stack } from './stack.ts';
import { Surface, tone } from './tone.ts';

function plotted(width, height, draw, background = BLANK) {
  const [list, frame] = [new DrawList(), new Frame(width, height)];
  draw(list);
  plot(list, frame, background);
  return frame;
}

/** A row of hexadecimal colours for each row of pixels, with dots where nothing is drawn. */
function rowsOf({ pixels, width, height }) {
  const text = Array.from(pixels, (pixel) => (pixel === BLANK ? '.' : (pixel & 15).toString(16))).join('');
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

function alone(sprite, ramp?) {
  const { x, y, width, height } = sprite.raster.bounds;
  return rowsOf(plotted(width, height, (list) => list.sprite(sprite, -x, -y, ramp)));
}

test('the font has 256 glyphs, and ink in all but the three blanks', () => {
  expect(new Set(CODE_PAGE).size).toBe(256);
  const blanks = [...CODE_PAGE].filter((glyph) => flat([{ glyph, colour: 1, x: 0, y: 0 }]).raster.quads.length === 0);
  expect(blanks).toEqual(['\0', ' ', '\u00a0']);
});

test('a character outside the code page loses its accent, or is a question mark', () => {
  expect([...'óżł🐢'].map((character) => CODE_PAGE[codeOf(character)]).join('')).toBe('óz??');
});

test('later layers cover earlier ones, and a ramp never changes the outline', () => {
  expect(alone(flat('∙ 4 0 0 | ∙ 14 1 0'))).toEqual(['4ee', '4ee']);
  expect(alone(figure('∙ 4 0 0'), solid(WHITE))).toEqual(['.00.', '0ff0', '0ff0', '.00.']);
});

test.each(['€ 1 0 0', 'a 16 0 0', 'a 1 0', 'a 1 0.5 0', 'ab 1 0 0', 'a 1 0 0 |'])(
  'the recipe "%s" is refused',
  (recipe) => {
    expect(() => stack(recipe)).toThrow('Bad layer');
  },
);

test('a stack of even glyphs and twins mirrors pixel for pixel', () => {
  const layers = stack('♥ 12 1 0 | ( 14 8 2 | • 7 11 -3');
  const rows = (shown) => rowsOf(plotted(18, 16, (list) => list.sprite(flat(shown), 0, 0)));
  expect(rows(mirrored(layers, 18))).toEqual(rows(layers).map((row) => [...row].reverse().join('')));
});

test('a frame or a clip shows exactly its part of a larger picture', () => {
  const hero = figure('☻ 14 0 0 | ♥ 12 5 -4');
  const at = fc.integer({ min: -32, max: 32 });
  fc.assert(
    fc.property(at, at, fc.integer({ min: 1, max: 3 }), fc.constantFrom(...SHADES), (x, y, scale, shade) => {
      const draw = (list, shift) => {
        list.fill(y + shift, x + shift, 40, 9, BLUE, shade);
        list.sprite(hero, x + shift, y + shift, undefined, scale);
      };
      const middle = (frame) =>
        rowsOf(frame)
          .slice(48, 72)
          .map((row) => row.slice(48, 72));
      const whole = plotted(144, 144, (list) => draw(list, 48));
      const clipped = plotted(144, 144, (list) => {
        list.clip(48, 48, 24, 24);
        draw(list, 48);
      });
      const part = plotted(24, 24, (list) => draw(list, 0));
      const inked = ({ pixels }) => pixels.filter((pixel) => pixel !== BLANK).length;
      expect(rowsOf(part)).toEqual(middle(whole));
      expect([middle(clipped), inked(clipped)]).toEqual([middle(whole), inked(part)]);
    }),
    { numRuns: 40 },
  );
});

test('shades cover their share of an area, without the stripe of the ninth column', () => {
  const cover = (shade) =>
    plotted(72, 16, (list) => list.fill(0, 0, 72, 16, 1, shade), 0).pixels.reduce((a, b) => a + b);
  expect(SHADES.map((shade) => cover(shade) / (72 * 16))).toEqual([0, 0.25, 0.5, 0.75, 1]);
});

test('light gives each surface its own ramp, and spares what is drawn after it', () => {
  const night = tone({ ground: solid(BLUE), scenery: solid(RED) });
  const frame = plotted(4, 1, (list) => {
    [Surface.bright, Surface.ground, Surface.scenery].forEach((surface, x) => {
      list.surface = surface;
      list.fill(x, 0, 1, 1, YELLOW);
    });
    list.light({
      x: 0,
      y: 0,
      columns: 2,
      rows: 1,
      cellWidth: 2,
      cellHeight: 1,
      tones: [night],
      cells: new Uint8Array(2),
    });
    list.fill(3, 0, 1, 1, YELLOW);
  });
  expect(rowsOf(frame)).toEqual(['e14e']);
});

test('a list keeps its entries as it grows', () => {
  const frame = plotted(1000, 1, (list) => {
    for (let x = 0; x < 1000; x++) list.fill(x, 0, 1, 1, x % 16);
  });
  expect(rowsOf(frame)[0]).toBe('0123456789abcdef'.repeat(63).slice(0, 1000));
});

test('chained ramps apply in order', () => {
  expect(chain(swap({ 1: 2 }), swap({ 2: 3 }))[1]).toBe(3);
});

test('a frame becomes RGBA bytes, or an enlarged PNG', () => {
  const frame = plotted(2, 1, (list) => list.fill(0, 0, 1, 1, 6));
  const words = new Uint32Array(2);
  paint(frame, words);
  expect([...new Uint8Array(words.buffer)]).toEqual([0xaa, 0x55, 0, 255, 0, 0, 0, 0]);
  const png = decode(toPng(frame, 2));
  expect([png.width, png.height, [...png.data], png.palette[6]]).toEqual([
    4,
    2,
    [6, 6, 0, 0, 6, 6, 0, 0],
    [0xaa, 0x55, 0],
  ]);
});
