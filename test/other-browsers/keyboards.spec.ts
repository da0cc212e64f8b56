import { execFileSync } from 'node:child_process';
import { openFirefox } from './firefox.ts';
import { expect, seat, test } from './player.ts';
import { findProgram, virtualScreen } from './programs.ts';

/** Firefox in a window, on a screen whose keyboard is French. `type` presses the real key that bears a mark. */
const inFrance = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  screen: async ({}, use) => {
    const screen = await virtualScreen();
    const run = (program, ...args) => execFileSync(findProgram(program), args, { env: screen.env });
    try {
      run('setxkbmap', 'fr');
      // With no window manager, a window gets the keys only when it is told to, and the page only after a click.
      const focus = () => {
        run('xdotool', 'search', '--sync', '--onlyvisible', '--class', 'firefox', 'windowfocus', '--sync');
        run('xdotool', 'mousemove', '400', '400', 'click', '1');
      };
      await use({ ...screen, focus, type: (key) => run('xdotool', 'key', key) });
    } finally {
      await screen.stop();
    }
  },
  player: async ({ baseURL, viewport, screen }, use, info) =>
    seat(await openFirefox({ viewport, screen }), baseURL, use, info),
});

inFrance(
  'on a French keyboard, the key that the Undo prompt names undoes, and spends no move',
  async ({ player, screen }) => {
    screen.focus();
    await expect.poll(() => player.driver.evaluate(() => document.hasFocus())).toBe(true);
    await player.open('?game=valor&seed=keys');
    await player.sees('button', /Your move/);
    await player.driver.evaluate(() => addEventListener('keyup', ({ code }) => (window.lastCode = code)));
    const standing = async () => {
      const { active, round, heroes } = (await player.run()).view();
      return { active, round, spots: heroes.map(({ at }) => at) };
    };
    const start = await standing();

    /** Moves, and presses what the prompt names. Returns that mark, and the position of the key that was pressed. */
    const moveAndUndo = async () => {
      await player.glance();
      screen.type('Up');
      await expect.poll(standing).not.toEqual(start);
      const [mark] = (await player.names('button')).find((name) => name.endsWith(' Undo'));
      await player.glance();
      screen.type(mark.toLowerCase());
      await expect.poll(standing).toEqual(start);
      return [mark, await player.driver.evaluate(() => window.lastCode)];
    };
    // Before any letter, the page cannot know the layout. The French Z is where an English keyboard walks north.
    expect(await moveAndUndo()).toEqual(['Z', 'KeyW']);
    expect(await moveAndUndo()).toEqual(['W', 'KeyZ']);
  },
);
