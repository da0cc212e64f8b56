import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { startRun } from '../src/apps/library/index.ts';
import { ADVENTURERS } from '../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../src/games/adventure/chapters/whole.ts';
import { textAtlas } from '../src/games/adventure/scene/atlas.ts';
import { VGA } from '../src/glyphs/palette.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import { hillsOf } from './adventure/hills.ts';
import { glyphbound } from './terminal/command.ts';

function succeed(...args) {
  const { status, stdout } = glyphbound(args);
  expect(status).toBe(0);
  return stdout;
}

test('map prints the Hills of a seed, which is text and not a number', () => {
  const text = succeed('map', 'hills', '--seed', '007');
  expect(text.trimEnd().split('\n')).toHaveLength(240);
  expect(text).toBe(`${textAtlas(CONTENT, hillsOf('007'))}\n`);
});

test('map writes a picture in the 16 colours, and reports as JSON', () => {
  const folder = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'the glade.png');
  const { width, height, generationMs } = JSON.parse(succeed('map', 'intro', '--png', file, '--json'));
  const picture = decode(readFileSync(file));
  expect([picture.width, picture.height]).toEqual([width * 18, height * 16]);
  expect(picture.palette.map(([red, green, blue]) => (red << 16) | (green << 8) | blue)).toEqual([...VGA]);
  expect(generationMs).toBeGreaterThan(0);
});

test("map reports the rooms of a dungeon's floor", () => {
  const { rooms } = JSON.parse(succeed(...'map barrow --floor 2 --seed abc --json'.split(' ')));
  expect(rooms.length).toBeGreaterThanOrEqual(12);
  expect(rooms[0]).toEqual({
    id: 0,
    x: expect.any(Number),
    y: expect.any(Number),
    kind: 'start',
    doors: expect.arrayContaining([1]),
  });
  expect(new Set(rooms.map(({ kind }) => kind)).size).toBe(7);
});

test('sim plays the Intro, and ends as the library does', () => {
  const { runs } = JSON.parse(
    succeed(...'sim adventure --seed żółw --class hunter --runs 2 --until intro --json'.split(' ')),
  );
  const run = startRun('adventure', { seed: runs[1].seed, class: 'hunter' });
  expect(runs).toMatchObject([
    { seed: 'żółw', outcome: 'won' },
    playOut(run, ADVENTURERS.best(runs[1].seed), { maxTicks: 9000, until: 'intro' }),
  ]);
});

test('sim reports a run that is cut short as unfinished', () => {
  expect(succeed('sim', 'adventure', '--bot', 'random', '--max-ticks', '300')).toMatch(
    /unfinished +300 [^]*Won 0 of 1/,
  );
});

test.each([
  ['map barrow --floor 3', 'The Barrow has 2 floors'],
  ['map moon', 'Unknown place "moon"'],
  ['map intro --png no/such/folder.png', 'Cannot write the picture'],
  ['sim adventure --class pirate', 'Unknown class "pirate"'],
  ['sim adventure --until moon', 'Unknown place "moon"'],
])('%s says what is wrong', (line, cause) => {
  expect(glyphbound(line.split(' '))).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
});
