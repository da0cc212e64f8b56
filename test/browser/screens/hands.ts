// Hands as people have them: a mouse that travels and clicks twice, a finger that bounces, a key pressed once too often.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '../page.ts';
import { settled } from '../patience.ts';

/** Between the presses of one gesture. */
const HURRY_MS = 120;

/** Sends each step on time, without waiting for a busy page to answer the one before. */
async function inAHurry(times, step) {
  const sent = [];
  for (let count = 1; count <= times; count++) {
    sent.push(...step(count));
    if (count < times) await sleep(HURRY_MS);
  }
  await Promise.all(sent);
}

async function middleOf(control) {
  await settled(control.page());
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves the mouse to a control in a straight line, over whatever lies between. */
export async function travelTo(control) {
  const at = await middleOf(control);
  await control.page().mouse.move(at.x, at.y, { steps: 8 });
  return at;
}

/** Clicks, `times` in one go. */
export async function click(control, times = 1) {
  const { mouse } = control.page();
  await travelTo(control);
  await inAHurry(times, (clickCount) => [mouse.down({ clickCount }), mouse.up({ clickCount })]);
}

/** Taps with real touch events, `times` in one go, and never twice on quite the same spot. */
export async function tap(control, times = 1) {
  const { x, y } = await middleOf(control);
  const client = await control.page().context().newCDPSession(control.page());
  const touch = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
  await inAHurry(times, (count) => [
    touch('touchStart', { x: x + 3 * (count - 1), y: y + count - 1 }),
    touch('touchEnd'),
  ]);
  await client.detach();
}

/** Presses a key, `times` in one go. */
export async function drum(page, key, times = 2) {
  await settled(page);
  await inAHurry(times, () => [page.keyboard.down(key), page.keyboard.up(key)]);
}

/**
 * Counts the choices that a gesture makes: the presses that reach a control or a screen. A click that selects and the
 * click that then commits to the same thing are one choice.
 */
export async function choicesMadeBy(page, gesture) {
  await page.evaluate(() => {
    window.listening?.abort();
    const options = { capture: true, signal: (window.listening = new AbortController()).signal };
    const choices = (window.choices = []);
    let selected;
    const onClick = ({ target, detail }) => {
      const control = target.closest('button, a, [role=button], [role=tab], [role=slider], .clickable');
      if (!control || detail === 0 || control.matches('[data-repeats]')) return;
      if (control === selected) selected = undefined;
      else if (choices.push(control.ariaLabel ?? control.textContent) === 1 && control.matches('[data-selects]'))
        selected = control;
    };
    document.addEventListener('click', onClick, options);
    // The world and its buttons act as soon as they are touched.
    const onDown = ({ target }) => target.closest('.ground, [data-code]') && choices.push('the world');
    document.addEventListener('pointerdown', onDown, options);
    const onKey = ({ code, target }) => target.matches('[data-repeats]') || choices.push(code);
    document.addEventListener('keydown', onKey, options);
  });
  await gesture();
  await settled(page);
  return page.evaluate(() => window.choices ?? []);
}

/** What the screen's buttons and keys would act on. */
function selectionOf(page) {
  return page.evaluate(() =>
    [document.activeElement, ...document.querySelectorAll('[aria-current], [aria-pressed=true], .commit')].map(
      (element) =>
        `${element.className}: ${element.ariaLabel ?? (element.matches('button') ? element.textContent : '')}`,
    ),
  );
}

/** Runs the mouse over the controls that are in sight, and checks that pointing has selected nothing. */
export async function expectPointingHarmless(page, name) {
  const before = await selectionOf(page);
  const stops = await page.evaluate(() => {
    const screen = [...document.querySelectorAll('.screen')].at(-1) ?? document.body;
    const boxes = [...screen.querySelectorAll('button, [role=slider]')].map((each) => each.getBoundingClientRect());
    const seen = boxes.filter(({ width, top, bottom }) => width > 0 && top > 0 && bottom < innerHeight);
    const every = Math.ceil(seen.length / 5);
    return seen
      .filter((_, at) => at % every === every - 1)
      .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
  });
  for (const [x, y] of stops) await page.mouse.move(x, y, { steps: 2 });
  expect.soft(await selectionOf(page), `pointing around ${name}`).toEqual(before);
  await page.mouse.move(0, 0);
}

/** Each hand's way to press a control `times` in one go. `key` stands in for a control that takes no focus. */
export const HANDS = {
  mouse: (control, times) => click(control, times),
  finger: (control, times) => tap(control, times),
  async keys(control, times, key) {
    if (!key) await control.focus();
    await drum(control.page(), key ?? 'Enter', times);
  },
};
