import { expect, test } from 'vitest';
import { inPlace } from '../../../../test/adventure/staging.ts';
import { seconds } from '../../../core/time.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { wayfarer } from '../chapters/players.ts';
import { GALLERY } from '../testing/gallery.ts';
import { drawHud } from './hud.ts';
import { KeptHud } from './kept-hud.ts';

const SIZE = { width: 640, height: 360 };
const NAMES = new Proxy({}, { get: () => 'Use' });

const areAlike = (a, b) =>
  a.length === b.length &&
  a.numbers.every((number, at) => number === b.numbers[at]) &&
  a.subjects.every((subject, at) => subject === b.subjects[at] && a.ramps[at] === b.ramps[at]);

test.each([
  ['intro', 'scout'],
  ['hills', 'mage'],
  ['ocean', 'hunter'],
])('through two minutes in the %s, the HUD of a %s is never out of date, and is seldom drawn', (place, kind) => {
  const [game, bot, kept, layers] = [inPlace(place, { class: kind }), wayfarer(), new KeptHud(), new Set()];
  const stale = [];
  for (let tick = 0; tick < seconds(120); tick++) {
    const command = bot.act(game.run.glance());
    if (command) game.run.send(command);
    game.run.tick();
    const [view, fresh, list] = [game.run.glance(), new DrawList(), new DrawList()];
    drawHud(GALLERY, fresh, SIZE, view, NAMES);
    kept.draw(GALLERY, list, SIZE, view, NAMES);
    if (!areAlike(list.subjects[0], fresh)) stale.push(tick);
    layers.add(list.subjects[0]);
  }
  expect(stale).toEqual([]);
  expect(layers.size).toBeLessThan(seconds(120) / 4);
});
