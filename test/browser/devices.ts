import { expect } from './page.ts';
import { settled } from './patience.ts';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  Start: 9,
  LS: 10,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** The arrow that leads to a control, if the focus is in the same list. Bumpers pass a list as a whole. */
function arrowWithinList(control) {
  const listOf = (element) =>
    element.hasAttribute('data-selects') && (element.closest('[role=group]') ?? element.parentElement);
  if (!listOf(control) || listOf(control) !== listOf(document.activeElement)) return undefined;
  const [from, to] = [document.activeElement, control].map((element) => element.getBoundingClientRect());
  if (to.top >= from.bottom - 4) return 'down';
  if (to.bottom <= from.top + 4) return 'up';
  return to.left > from.left ? 'right' : 'left';
}

/** Plugs in a standard gamepad, which no browser can emulate by itself. A press lasts for exactly one poll. */
export async function plugIn(page) {
  await page.evaluate(() => {
    window.pad = { axes: [0, 0], waiting: [] };
    navigator.getGamepads = () => {
      const down = window.pad.waiting.shift();
      const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === down }));
      return [null, { mapping: 'standard', buttons, axes: window.pad.axes }];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
  const play = (presses, axes = [0, 0]) =>
    page.evaluate(
      async ([presses, axes]) => {
        Object.assign(window.pad, { axes, waiting: [...presses.flatMap((button) => [button, -1]), -1] });
        while (window.pad.waiting.length > 0) {
          const isHeld = window.showFrames && performance.getEntriesByName('playable').length > 0;
          await (isHeld ? window.showFrames(1, 0) : undefined);
          await new Promise((done) => setTimeout(done, isHeld ? 0 : 8));
        }
      },
      [presses, axes],
    );
  const pad = {
    async press(...names) {
      for (const name of names) {
        await settled(page);
        await play([BUTTONS[name]]);
      }
    },
    /** Presses without waiting to read the screen. */
    hurry: (...names) => play(names.map((name) => BUTTONS[name])),
    lean: (x, y) => play([], [x, y]),
    /** Steps the focus to something, and presses A. */
    async choose(control, by = 'RB') {
      await expect(control).toBeVisible();
      for (let step = 0; !(await control.evaluate((element) => element === document.activeElement)); step++) {
        expect(step, 'steps to reach it').toBeLessThan(80);
        await pad.press((await control.evaluate(arrowWithinList)) ?? by);
      }
      await pad.press('A');
    },
  };
  return pad;
}

/** A real finger, which can stay down. */
export async function finger(page) {
  const client = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (x, y) => settled(page).then(() => send('touchStart', { x, y })),
    move: (x, y) => send('touchMove', { x, y }),
    up: () => send('touchEnd'),
  };
}
