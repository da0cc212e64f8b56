import { expect, test, vi } from 'vitest';
import { practice } from '../../../../test/adventure/bouts.ts';
import { inDungeon } from '../../../../test/adventure/dungeon-staging.ts';
import { seconds } from '../../../core/time.ts';
import { DrawList, textWidth } from '../../../glyphs/draw-list.ts';
import { CONTENT } from '../chapters/whole.ts';
import { GALLERY } from '../testing/gallery.ts';
import { shutRoomOf } from './framing.ts';
import { BOTTOM_BAR, drawHud } from './hud.ts';
import { AdventureScene } from './scene.ts';
import { roomScale, worldScale } from './zoom.ts';

const NAMES = new Proxy({}, { get: () => 'Use' });
const BUTTONS = { width: 168, height: 224 };
const UPRIGHT = { width: 360, height: 640 };

/** Draws a view as the page would in a window, once the camera has come to rest. Returns the words that were plotted. */
function picture(view, window) {
  const scale = roomScale(window, shutRoomOf(view), worldScale(window, 0));
  const size = { width: Math.ceil(window.width / scale), height: Math.ceil(window.height / scale) };
  const buttons = { width: BUTTONS.width / scale, height: BUTTONS.height / scale };
  const [scene, list, words] = [new AdventureScene(), new DrawList(), []];
  // The HUD is drawn in a list of its own.
  const spy = vi.spyOn(DrawList.prototype, 'text').mockImplementation((text, x, y, _colour, { scale = 1 } = {}) => {
    if (/[a-z]{2}/.test(text))
      words.push({ text, x, y, right: x + textWidth(text.trimEnd(), scale), bottom: y + 14 * scale });
    return x + textWidth(text, scale);
  });
  scene.draw(list, size, view, 5, {
    gallery: GALLERY,
    names: NAMES,
    hasButtons: true,
    buttons,
    isCalm: true,
    isBehindMenu: false,
    fraction: 0,
  });
  spy.mockRestore();
  return { scene, size, words, buttons };
}

function faultsOf({ words, size }) {
  const cross = (a, b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
  return words.flatMap((word, at) => [
    ...(word.x < 0 || word.right > size.width || word.bottom > size.height ? [`cut: ${word.text}`] : []),
    ...words.slice(at + 1).flatMap((other) => (cross(word, other) ? `${word.text} under ${other.text}` : [])),
  ]);
}

function fighting(boss) {
  const game = practice(boss);
  const [{ box }] = game.stage.zone.bouts;
  if (!game.view().bout) game.stage.place(game.hero, { x: box.x + 1, y: box.y + 1 });
  const view = game.wait(2).view();
  return { ...view, bout: { ...view.bout, boss: 'without a look', state: 'fighting', age: seconds(3) } };
}

test.each(CONTENT.bosses.all.map(({ id }) => id))(
  "each of %s's captions is whole, and above what the page lays over the world",
  (boss) => {
    const view = fighting(boss);
    for (const window of [UPRIGHT, { width: 667, height: 375 }, { width: 1280, height: 720 }]) {
      for (const caption of CONTENT.bosses.get(boss).phases) {
        const shown = picture({ ...view, bout: { ...view.bout, caption } }, window);
        expect(faultsOf(shown)).toEqual([]);
        const ofCaption = shown.words.filter(({ text, y }) => caption.includes(text) && y < shown.size.height / 3);
        expect(Math.max(...ofCaption.map(({ bottom }) => bottom))).toBeLessThanOrEqual(shown.scene.taken.top);
      }
    }
  },
);

test.each([UPRIGHT, { width: 640, height: 360 }])(
  'a long prompt keeps clear of the buttons and the quest line in %o',
  (window) => {
    const view = inDungeon('barrow', { items: { 'health-flask': 3 } }).view();
    view.goal = { ...view.goal, text: 'Your bag is too full for all that lies at your *tombstone* in the Barrow' };
    view.chance = { x: 0, y: 0, verb: 'Slip through', name: 'The gate of the sunken library' };
    const shown = picture(view, window);
    expect(faultsOf(shown)).toEqual([]);
    const { size, buttons, words } = shown;
    const prompt = words.filter(({ text }) => /Slip|sunken|library/.test(text));
    expect(prompt.length).toBeGreaterThan(1);
    expect(
      prompt.filter(({ right, bottom }) => right > size.width - buttons.width && bottom > size.height - buttons.height),
    ).toEqual([]);
  },
);

test('a lesson moves to the top of a room when the hero is at its foot', () => {
  const game = inDungeon('barrow').enter('main');
  const { box } = game.room();
  const [high, low] = [1, box.height - 2].map((row) => {
    const view = game.stand({ x: box.x + 3, y: box.y + row }).view();
    const goal = { ...view.goal, lesson: { control: 'dodge', text: 'Roll now' } };
    const { words, size } = picture({ ...view, goal, chance: null }, { width: 1280, height: 720 });
    return words.find(({ text }) => text === 'Roll now').y / size.height;
  });
  expect([high > 0.75, low < 0.25]).toEqual([true, true]);
});

test('on an upright phone, a shut room is seen from wall to wall, wherever the hero stands in it', () => {
  for (const view of [inDungeon('barrow').enter('main').view(), fighting('whole-alphabet')]) {
    const room = shutRoomOf(view);
    const { scene, size } = picture(view, UPRIGHT);
    expect(scene.tileAt({ x: 1, y: 0 }).x).toBeLessThanOrEqual(room.x);
    expect(scene.tileAt({ x: size.width - 2, y: 0 }).x).toBeGreaterThanOrEqual(room.x + room.width - 1);
  }
});

test.each([260, 320, 360])('the coins leave the level whole, %d pixels across', (width) => {
  const view = inDungeon('barrow', { level: 20, items: { coin: 1234 } }).view();
  const list = new DrawList();
  const text = vi.spyOn(list, 'text');
  drawHud(GALLERY, list, { width, height: 560 }, view);
  const [level, coins] = ['Lv20', '1234'].map((words) => text.mock.calls.find(([each]) => each === words)[1]);
  expect(level + textWidth('Lv20')).toBeLessThanOrEqual(coins - 21);
  expect(coins + textWidth('1234')).toBeLessThanOrEqual(width);
});

test("in a dungeon the goal keeps off the room, and a fight's leaves every slot", () => {
  const view = inDungeon('barrow').enter('main').view();
  view.hero.worn = { ...view.hero.worn, spell: { item: 'fire-wave', count: 1 }, active: { item: 'bow', count: 1 } };
  const names = { bag: 'I', activate: 'Q', cast: 'F', dodge: 'Shift', attack: 'Spc' };
  const hudOf = (text) =>
    drawHud(GALLERY, new DrawList(), { width: 427, height: 240 }, { ...view, goal: { ...view.goal, text } }, names);
  const [fight, calm] = [hudOf(view.goal.text), hudOf('Find the stairs that lead down')];
  expect([fight.foot, calm.foot]).toEqual([240 - BOTTOM_BAR, 240 - BOTTOM_BAR]);
  expect(fight.plates.map(({ control }) => control)).toEqual(['follow', 'bag', 'activate', 'cast', 'dodge', 'attack']);
  expect(calm.plates.map(({ control }) => control)).toEqual(['follow', 'bag', 'activate', 'cast']);
});
