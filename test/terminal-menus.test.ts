import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { inBox } from '../src/core/grid.ts';
import { Tape } from '../src/core/run/tape.ts';
import { cameraOn, threatIn } from '../src/games/adventure/terminal/camera.ts';
import { playOn, practice } from './adventure/bouts.ts';
import { inDelve } from './adventure/delve-staging.ts';
import { BOSSES, boutIn } from './adventure/every-boss.ts';
import { recorded } from './replays.ts';
import { playInTerminal, savesOf, scratchFolder } from './terminal/terminal.ts';

/** The tiles of the picture at 80×24. */
const PICTURE = { width: 27, height: 21 };

function resumed(game, run, data = scratchFolder()) {
  writeFileSync(join(data, `${game}-1.glyphsave`), run.save());
  return playInTerminal([game, '--save', join(data, `${game}-1.glyphsave`), '--data', data]);
}

describe('in a pseudo-terminal', () => {
  test('the title menu shows the codex, and starts a game with a class', async () => {
    const data = scratchFolder();
    const terminal = playInTerminal(['--data', data]);
    await terminal.sees('Choose a game');
    terminal.press('71');
    await terminal.sees('Adventure: Classes');
    terminal.press('\x7f\x7f1');
    await terminal.sees('Choose your hero');
    terminal.press('3');
    await terminal.sees('Blink');
    expect([await terminal.quit(), savesOf(data).length]).toEqual([0, 1]);
  });

  test('L reads a tile, G walks to the goal, and H keeps the log', async () => {
    const terminal = playInTerminal(['adventure', '--seed', 'pty', '--data', scratchFolder()]);
    await terminal.sees('Follow the path (6 east)');
    await terminal.sees(/│░░ Path/);
    terminal.press('l');
    terminal.press('east');
    await terminal.sees(/Path\.[^]*Walk there/);
    terminal.press('lm');
    await terminal.sees('You have no map.');
    terminal.press('g');
    await terminal.sees((text) => text.includes('►') && !text.includes('Follow the path'));
    terminal.press('h');
    await terminal.sees(/Log[^]*You have no map/);
    await terminal.quit();
  });

  test('a run that is over offers another, and is in the history with its replay', async () => {
    const [game, data] = [inDelve(), scratchFolder()];
    const terminal = resumed('delve', game.slay([game.hero]).wait(60).run, data);
    await terminal.sees('Play again');
    terminal.press('2');
    await terminal.sees('Choose your hero');
    terminal.press('1');
    await terminal.sees('Choose one gift');
    await terminal.quit();
    expect(readdirSync(data)).toEqual(expect.arrayContaining(['delve-1.glyphreplay', 'delve-2.glyphsave']));

    const title = playInTerminal(['--data', data]);
    await title.sees('Choose a game');
    title.press('6');
    await title.sees('Delve: lost at');
    title.press('1');
    await title.sees('0-9 Seek');
    title.press('q');
    await title.sees('Choose a game');
    expect(await title.quit()).toBe(0);
  });

  test.each([
    ['valor', /║ x1 Move 76 \/ 150/],
    ['delve', /║ x1 0:41 \/ 1:23/],
  ])('a replay of %s is paused, sought and stepped', async (game, position) => {
    const path = join(scratchFolder(), 'run.glyphreplay');
    writeFileSync(path, recorded(game).file);
    const terminal = playInTerminal([path], { command: 'watch' });
    await terminal.sees('► x1');
    terminal.press(' 5.');
    await terminal.sees(position);
    terminal.press('q');
    expect(await terminal.exited).toBe(0);
  });

  // A replay of no length shows a moment of a fight, and holds still.
  test.each(BOSSES)('at 80×24 the arena of $id is whole, or scrolls to its threat', async ({ id }) => {
    const isUnderWay = (each) => boutIn(each).state === 'fighting' && each.tick > boutIn(each).since + 45;
    const game = playOn(practice(id), { isDone: isUnderWay });
    const [view, { content }] = [game.view(), game.world];
    const camera = cameraOn(content, view, PICTURE);
    const { box } = view.bout;
    const corners = [box, { x: box.x + box.width - 1, y: box.y + box.height - 1 }];
    const fits = box.width <= PICTURE.width && box.height <= PICTURE.height;
    const wanted = fits ? corners : [threatIn(content, view) ?? view.hero];
    expect(wanted.filter(({ x, y }) => !inBox(camera, x, y))).toEqual([]);

    const path = join(scratchFolder(), 'fight.glyphreplay');
    writeFileSync(path, new Tape(game.run).export());
    const terminal = playInTerminal([path], { command: 'watch' });
    const rows = (await terminal.sees('0-9 Seek')).split('\n');
    await terminal.quit();
    const [column, row] = [2 * (view.hero.x - camera.x), 1 + view.hero.y - camera.y];
    expect(rows[row].slice(column, column + 2)).toMatch(/[@Ü][↑↓←→]/);
    expect(rows.join('')).not.toContain('⌠');
  });
});
