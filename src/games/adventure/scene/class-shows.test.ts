import { expect, test } from 'vitest';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { Frame } from '../../../glyphs/frame.ts';
import { plot } from '../../../glyphs/plotter.ts';
import { CONTENT } from '../chapters/whole.ts';
import { GALLERY } from '../testing/gallery.ts';
import { drawClassShow } from './class-shows.ts';

function pictureOf(heroClass, time) {
  const [list, frame] = [new DrawList(), new Frame(160, 56)];
  drawClassShow(GALLERY, list, frame, heroClass, {}, time);
  plot(list, frame);
  return frame.pixels.join();
}

test.each(CONTENT.classes.ids)('the %s has a show that moves, and a still of it for reduced motion', (heroClass) => {
  const frames = Array.from({ length: 25 }, (_, tenth) => pictureOf(heroClass, 0.2 + tenth / 10));
  expect(new Set(frames).size).toBeGreaterThan(18);
  expect(pictureOf(heroClass, undefined)).not.toBe(pictureOf(heroClass, 0));
});
