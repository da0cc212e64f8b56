import { expect, test, vi } from 'vitest';
import { practice } from '../../../../test/adventure/bouts.ts';
import { inDungeon } from '../../../../test/adventure/dungeon-staging.ts';
import { inPlace, inTheHills } from '../../../../test/adventure/staging.ts';
import { seconds } from '../../../core/time.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { Frame } from '../../../glyphs/frame.ts';
import { LIGHT_RED, VGA } from '../../../glyphs/palette.ts';
import { plot } from '../../../glyphs/plotter.ts';
import { takeLetter } from '../chapters/intro/word.ts';
import { adventurer } from '../chapters/players.ts';
import { afflict } from '../engine/combat/conditions.ts';
import { strike } from '../engine/combat/damage.ts';
import { GALLERY } from '../testing/gallery.ts';
import { AdventureScene } from './scene.ts';
import { pointerToward } from './sprites/marks.ts';

const SIZE = { width: 342, height: 304 };
const CALM = { gallery: GALLERY, names: new Proxy({}, { get: () => 'K' }), isCalm: true, fraction: 0 };
const BRIGHTNESS = VGA.map((rgb) => (0.21 * (rgb >> 16) + 0.72 * ((rgb >> 8) & 255) + 0.07 * (rgb & 255)) / 255);

/** Returns a function that passes a tick, and gives its picture. */
function film(game, isCalm) {
  const [scene, list, frame] = [new AdventureScene(), new DrawList(), new Frame(SIZE.width, SIZE.height)];
  const names = new Proxy({}, { get: () => 'K' });
  return () => {
    scene.absorb(game.run.tick());
    list.clear();
    scene.draw(list, SIZE, game.run.glance(), 1 / seconds(1), {
      gallery: GALLERY,
      names,
      isCalm,
      isBehindMenu: false,
      fraction: 0,
    });
    plot(list, frame);
    return frame.pixels.slice();
  };
}

test.each(['fire-alphabet', 'labyrinth'])('%s never flashes more than three times a second', (boss) => {
  const [game, bot, rises] = [practice(boss), adventurer(), []];
  const next = film(game, false);
  for (let darkest = 1; game.tick < seconds(15);) {
    const command = bot.act(game.run.glance());
    if (command) game.send(command);
    const picture = next();
    let brightness = 0;
    for (let at = 0; at < picture.length; at += 7) brightness += (7 * BRIGHTNESS[picture[at] & 15]) / picture.length;
    // A flash is a rise of a tenth, as in WCAG.
    if (brightness - darkest > 0.1) rises.push(game.tick);
    if (brightness - darkest > 0.1 || brightness < darkest) darkest = brightness;
  }
  expect(game.view().bout.state).toBe('fighting');
  expect(rises.filter((tick, index) => rises[index + 3] - tick < seconds(1))).toEqual([]);
});

test('with motion reduced, a hit neither shakes the picture nor flashes the hero', () => {
  const [lively, calm] = [false, true].map((isCalm) => {
    const game = practice('serpent');
    const next = film(game, isCalm);
    const before = Array.from({ length: seconds(3) }, next).at(-1);
    strike(game.stage, game.hero, { kind: 'hazard', cause: 'a test', attack: 1 });
    const after = next();
    const red = (picture) => picture.filter((colour) => (colour & 15) === LIGHT_RED).length;
    return { changed: after.filter((colour, at) => colour !== before[at]).length, reddened: red(after) - red(before) };
  });
  expect(calm.changed).toBeLessThan(lively.changed / 3);
  expect(lively.reddened - calm.reddened).toBeGreaterThan(100);
});

/** Each text that is drawn on the next tick, with its height. */
function textsOf(game, events = []) {
  const [scene, list] = [new AdventureScene(), new DrawList()];
  scene.draw(list, SIZE, game.run.glance(), 1, CALM);
  scene.absorb(events);
  const text = vi.spyOn(list, 'text');
  scene.draw(list, SIZE, game.run.glance(), 0.1, CALM);
  return text.mock.calls.map(([words, , y]) => ({ words, y }));
}

test('the numbers of blows on neighbours do not run together', () => {
  const game = inTheHills();
  const hits = [1, 2].map((east) => ({
    type: 'hit',
    zone: 'hills',
    actor: -east,
    damage: 147,
    x: game.hero.x + east,
    y: game.hero.y,
  }));
  const [left, right] = textsOf(game, hits).filter(({ words }) => words === '147');
  expect(Math.abs(left.y - right.y)).toBeGreaterThan(10);
});

test('a number adds up a flurry of blows, but not a whole fight', () => {
  const [game, scene, list] = [inTheHills(), new AdventureScene(), new DrawList()];
  const text = vi.spyOn(list, 'text');
  scene.draw(list, SIZE, game.run.glance(), 1, CALM);
  for (let blow = 0; blow < 5; blow++) {
    scene.absorb([{ type: 'hit', zone: 'hills', actor: -1, damage: 111, x: game.hero.x + 1, y: game.hero.y }]);
    scene.draw(list, SIZE, game.run.glance(), 0.3, CALM);
  }
  const numbers = text.mock.calls.map(([words]) => words).filter((words) => /^(\d)\1\1$/.test(words));
  expect(numbers).toEqual(['111', '222', '333', '111', '222']);
});

test.each([
  ['calm', 2],
  ['angry', 1],
])('beside a foe that is %s, %d arrows point to a far goal', (mood, arrows) => {
  const game = inTheHills().meet('prism', 2, 0);
  game.creatures.at(-1).mood = mood;
  const view = game.run.glance();
  const far = { ...view, quarry: undefined, goal: { ...view.goal, target: { x: view.hero.x + 40, y: view.hero.y } } };
  const list = new DrawList();
  new AdventureScene().draw(list, SIZE, far, 1, CALM);
  const sprites = list.subjects.flatMap((subject) => subject?.subjects ?? subject);
  expect(sprites.filter((sprite) => sprite === pointerToward(1, 0))).toHaveLength(arrows);
});

test.each([
  [1, false],
  [4, true],
])("a gold creature's trait is not written over the hero: %d tiles off", (tiles, isWritten) => {
  const game = inTheHills().meet('prism', 0, 0);
  const foe = game.creatures.at(-1);
  game.stage.place(foe, { x: game.hero.x + tiles, y: game.hero.y });
  foe.elite = true;
  afflict(game.stage, foe, 'spiked');
  expect(textsOf(game).some(({ words }) => words === 'Spiked')).toBe(isWritten);
});

test('the theft of a letter is told over the world', () => {
  const game = inPlace('intro');
  takeLetter(game.stage, game.hero);
  expect(textsOf(game.wait()).map(({ words }) => words)).toContain('The Void takes');
});

test.each(['slinking', 'cloaked'])('a hero who is %s is still bright on their own screen', (condition) => {
  const game = inDungeon('volcano').wait();
  game.stand({ x: game.hero.x + 2, y: game.hero.y + 1 });
  const isOnHero = (at) => Math.hypot((at % SIZE.width) - SIZE.width / 2, at / SIZE.width - SIZE.height / 2 + 8) < 14;
  const bright = () => film(game, true)().filter((colour, at) => isOnHero(at) && BRIGHTNESS[colour & 15] > 0.6).length;
  const usual = bright();
  afflict(game.stage, game.hero, condition);
  expect(bright()).toBeGreaterThan(0.8 * usual);
  expect(game.view().hero.stats.hidden).toBe(1);
});

test('a room with goods is centred, wherever the hero stands in it', () => {
  const [game, scene] = [inDungeon('barrow').enter('shop').face('ware'), new AdventureScene()];
  scene.draw(new DrawList(), SIZE, game.view(), 1, { gallery: GALLERY, names: new Proxy({}, { get: () => 'K' }) });
  const { x, width } = game.room().box;
  expect(game.hero.x).not.toBe(x + (width >> 1));
  expect(scene.tileAt({ x: SIZE.width / 2, y: 0 }).x).toBe(x + (width >> 1));
});
