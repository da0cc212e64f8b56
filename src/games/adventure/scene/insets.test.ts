import { expect, test } from 'vitest';
import { inPlace } from '../../../../test/adventure/staging.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { Frame } from '../../../glyphs/frame.ts';
import { plot } from '../../../glyphs/plotter.ts';
import { GALLERY } from '../testing/gallery.ts';
import { drawHud } from './hud.ts';
import { drawKit } from './insets.ts';

const NAMES = new Proxy({}, { get: () => 'K' });

test.each([195, 342, 640])('in a picture %i wide, the flasks cover none of the quest line', (width) => {
  const size = { width, height: 360 };
  const view = inPlace('hills').view();
  view.goal = { ...view.goal, text: 'Take back your things from your *tombstone*' };
  const pictureWith = (purse) => {
    const [list, frame] = [new DrawList(), new Frame(width, size.height)];
    const shown = { ...view, hero: { ...view.hero, purse } };
    drawKit(GALLERY, list, drawHud(GALLERY, list, size, shown, NAMES).foot, shown);
    plot(list, frame);
    return frame.pixels;
  };
  const [bare, laden] = [pictureWith({}), pictureWith({ 'health-flask': 3 })];
  expect(laden).not.toEqual(bare);
  expect(bare.filter((pixel, at) => (pixel & 15) !== 0 && laden[at] !== pixel)).toHaveLength(0);
});
