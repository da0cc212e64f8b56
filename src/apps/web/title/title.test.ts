import { expect, test } from 'vitest';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { Frame } from '../../../glyphs/frame.ts';
import { plot } from '../../../glyphs/plotter.ts';
import { paintNightScenery, paintTitle } from './title.ts';

function pixelsOf(paint, width, height, time = 0) {
  const [list, frame] = [new DrawList(), new Frame(width, height)];
  paint(list, frame, time);
  plot(list, frame);
  return frame.pixels;
}

test.each([
  [640, 360],
  [683, 325],
  [860, 360],
  [512, 384],
  [390, 844],
])('at %d×%d the logo is whole, and leaves the lower three quarters to the menu', (width, height) => {
  const scenery = pixelsOf(paintNightScenery, width, height);
  const logo = [...pixelsOf(paintTitle, width, height).entries()].filter(([at, pixel]) => pixel !== scenery[at]);
  expect(logo.length).toBeGreaterThan(width * 10);
  expect(logo.filter(([at]) => at % width < 4 || at % width >= width - 4 || at / width > height * 0.26)).toEqual([]);
});

test('the scene moves, and is the same at the same time', () => {
  const at = (time) => Buffer.from(pixelsOf(paintTitle, 640, 360, time));
  expect([at(1).equals(at(1)), at(1).equals(at(1.5))]).toEqual([true, false]);
});
