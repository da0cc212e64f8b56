import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { inTheHills } from '../../../test/adventure/staging.ts';
import { scratchFolder } from '../../../test/terminal/terminal.ts';
import { pick, stream } from '../../core/random.ts';
import { Tape } from '../../core/run/tape.ts';
import { Viewing } from '../../core/run/viewing.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { placeIds } from '../../games/adventure/engine/maps/place.ts';
import { loadTerminalFronts } from '../../games/adventure/terminal.ts';
import { scenario } from '../../games/adventure/testing/scenario.ts';
import { isGlyph } from '../../glyphs/font.ts';
import { playOut } from '../../kit/bots/play-out.ts';
import { SaveFile } from '../../kit/terminal/save-file.ts';
import { Grid } from '../../kit/terminal/screen/grid.ts';
import { Painter } from '../../kit/terminal/screen/painter.ts';
import { plain, wrap } from '../../kit/terminal/screen/text.ts';
import { TerminalSession } from '../../kit/terminal/session.ts';
import { createBot } from '../library/bots.ts';
import { PLAYERS } from '../library/players.ts';
import { startRun } from '../library/index.ts';
import { GAMES } from '../library/games.ts';
import { frontFor } from './fronts.ts';
import { replayFront } from './watch.ts';

const REAL_TIME = await loadTerminalFronts();

const KEYS = [...'1234wasdefqijcmhzbxtr?WD', 'up', 'down', 'left', 'right', 'enter', 'space', 'escape', 'escape'];

function seat(game, options = {}, quit = () => undefined) {
  const run = startRun(game, { seed: 'terminal', ...options });
  const front = frontFor(REAL_TIME, new TerminalSession(run, ''), quit);
  const look = (width = 80, height = 24) => {
    const grid = new Grid(width, height);
    front.draw(grid);
    return grid;
  };
  return { run, front, look };
}

function expectOnlyDosGlyphs(grid) {
  expect([...new Set(grid.cells.map(({ glyph }) => glyph))].filter((glyph) => glyph.trim() && !isGlyph(glyph))).toEqual(
    [],
  );
}

test.each(Object.keys(PLAYERS))('any keys play %s, at any size', (game) => {
  const { run, front, look } = seat(game);
  const [random, before] = [stream(game, 'keys'), run.hash()];
  for (let press = 0; press < 100; press++) {
    front.press(pick(random, KEYS));
    front.advance(0.1);
    expectOnlyDosGlyphs(press % 20 ? look() : look(133, 41));
  }
  expect(run.hash()).not.toBe(before);
});

test.each(placeIds(CONTENT))('%s shows the hero and a goal', (place) => {
  const { look, run } = seat('adventure', { place });
  expectOnlyDosGlyphs(look(120, 50));
  expect(look().toString()).toMatch(/@[↑↓←→]/);
  expect(look().toString()).toContain(run.view().goal.text.replaceAll('*', '').slice(0, 60));
});

test('a walk to the goal stops when a foe sees the hero, and says so', () => {
  const game = inTheHills();
  const front = frontFor(REAL_TIME, new TerminalSession(game.run, ''), () => undefined);
  const [grid, { x, y }] = [new Grid(120, 40), game.hero];
  front.press('g');
  front.follow([{ type: 'cue', cue: 'notice', zone: 'hills', x, y }]);
  front.advance(1);
  front.draw(grid);
  expect(grid.toString()).toContain('You stop: a foe has seen');
  expect(game.hero).toMatchObject({ x, y });
});

test('a menu stops time, and a tap is one tile', () => {
  const { run, front } = seat('adventure');
  const { x } = run.view().hero;
  front.press('right');
  front.advance(1);
  front.press('i');
  front.advance(1);
  expect(run.view()).toMatchObject({ tick: 30, hero: { x: x + 1 } });
});

test('a key that repeats through a doorway does not lead back out, until it has been let go', () => {
  const { run } = inTheHills().face('mine');
  const front = frontFor(REAL_TIME, new TerminalSession(run, ''), () => undefined);
  const zones = [];
  for (let repeat = 0; repeat < 30; repeat++) {
    front.press('up');
    front.advance(0.1);
    zones.push(run.view().zone.id);
  }
  expect([...new Set(zones)]).toEqual(['mine']);
  front.advance(1);
  front.press('up');
  front.advance(0.1);
  expect(run.view().zone.id).toBe('hills');
});

test('Shift runs on, and stops by itself', () => {
  const { run, front } = seat('adventure');
  const { x } = run.view().hero;
  front.press('shift-right');
  front.advance(5);
  const stop = run.view().hero.x;
  front.advance(1);
  expect(stop).toBeGreaterThan(x + 3);
  expect(run.view().hero.x).toBe(stop);
});

test("a player's text reaches the terminal as text, a cell to a character", () => {
  const { front, look } = seat('adventure', { name: 'Żó 漢🙂' });
  front.press('i');
  expect(look().toString()).toContain('Żó ??, level 1');
  const grid = new Grid(12, 1);
  grid.write(0, 0, '\x1b[2J\x07\u202e');
  expect(new Painter(false).paint(grid)).toBe('\x1b[1;1H\x1b[0m?[2J??      ');
});

test('the painter sends only what has changed', () => {
  const [painter, first, second] = [new Painter(true), new Grid(9, 3), new Grid(9, 3)];
  second.write(4, 1, [['ab', 12]]);
  painter.paint(first);
  expect(painter.paint(second)).toBe('\x1b[2;5H\x1b[91;40mab');
  expect(painter.paint(second)).toBe('');
});

test('lines break at spaces, and inside a word only if they must', () => {
  expect(wrap('one two abcdefghij', 7).map(plain)).toEqual(['one two', 'abcdefg', 'hij']);
});

test('the log says what hit the hero, and the legend names only what is in the picture', () => {
  const game = scenario(`@e${'.'.repeat(18)}C`);
  const front = frontFor(REAL_TIME, new TerminalSession(game.run, ''), () => undefined);
  front.advance(4);
  const grid = new Grid(80, 24);
  front.draw(grid);
  expect(game.view().props).toHaveLength(1);
  expect(grid.toString()).toMatch(/Ey Eye[^]*Grass[^]*Hit by an eye for \d/);
  expect(grid.toString()).not.toContain('Chest');
});

const textOf = (grid) => grid.cells.map(({ glyph }) => glyph).join('');

test('in Valor, an arrow toward a blocked cell says why, and O outfits inside the shop', () => {
  const { run, front, look } = seat('valor');
  const refusal = run.clone().send({ type: 'move', direction: 'south' });
  front.press('down');
  expect(textOf(look())).toContain(`‼ ${refusal.reason}`);
  const { gold } = run.view().heroes[0];
  for (const key of 'bo') front.press(key);
  expect(run.view().heroes[0].gold).toBeLessThan(gold);
});

test('looking starts on the hero when every foe is far off', () => {
  const { front, look } = seat('adventure', { seed: 'look', class: 'mage' });
  front.press('l');
  expect(textOf(look())).toMatch(/Walk\sthere/);
  expect(textOf(look())).toContain('@');
});

test('a finished run has its replay before the player quits', () => {
  const [run, folder] = [startRun('cards', { seed: 'terminal' }), scratchFolder()];
  const session = new TerminalSession(run, folder, new SaveFile(join(folder, 'run.glyphsave')));
  playOut(run, createBot('cards', 'mindless', 'terminal'), { maxTicks: 100_000 });
  session.save();
  expect(readdirSync(folder)).toContain('run.glyphreplay');
});

test.each([
  ['delve', '► Choose one gift'],
  ['cards', '└──────'],
  ['valor', 'Reach the red Nexus'],
])('a replay of %s keeps the foot of its picture, and names only the keys of a replay', (game, foot) => {
  const viewing = new Viewing(GAMES, new Tape(startRun(game, { seed: 'terminal' })).export());
  const grid = new Grid(80, 24);
  replayFront(REAL_TIME, viewing, () => undefined).draw(grid);
  const rows = grid.toString().replaceAll('\u00a0', ' ').split('\n');
  expect(rows.pop()).toMatch(/ x1 .* Space Pause .* Q Quit$/);
  expect(rows.join('\n')).toContain(foot);
  expect(rows.join('\n')).not.toMatch(/Esc|Enter|Arrows Move/);
});

test('the foot of a page says what the keys do there, and no stale news', () => {
  const cards = seat('cards');
  expect(cards.look().toString()).toContain('↑↓ Enter · Esc menu');
  cards.front.press('?');
  expect(cards.look().toString()).toContain('↑↓ scroll · Esc back');

  const { front, look } = seat('valor');
  for (const key of 'bo') front.press(key);
  expect(look().toString()).toMatch(/└─ .* bought .*─ ↑↓ Enter · Esc back ─┘/);
  front.press('?');
  expect(look().toString()).toContain('└─ ↑↓ scroll');
});

test('Space, still drummed after a death, does not leave the verdict', () => {
  const quit = vi.fn();
  const { run, front, look } = seat('delve', {}, quit);
  playOut(run, createBot('delve', 'mindless', 'terminal'), { maxTicks: 100_000 });
  front.advance(5);
  front.press('space');
  expect(look().toString()).toContain('Play again');
  expect(quit).not.toHaveBeenCalled();
  front.press('enter');
  expect(quit).toHaveBeenCalled();
});

test("Valor's legend names the obstacle and the wave, and its log begins with a whole entry", () => {
  const { run, front, look } = seat('valor');
  for (const key of ['b', 'o', 'escape']) front.press(key);
  expect(look().toString()).toMatch(/╔╦╗\sobstacle[^]*\+\snext\swave/);
  for (let height = 24; height < 34; height++) {
    const side = look(80, height)
      .toString()
      .split('\n')
      .map((row) => row.slice(40));
    const first = side[side.findIndex((row) => row.includes('[Arrows]')) + 1];
    expect(run.view().log.filter((entry) => entry.startsWith(first))).not.toEqual([]);
  }
});
