import { expect, openGame } from './page.ts';
import { plantSlots } from './slots.ts';

export const dialog = (page, name) => page.getByRole('dialog', { name });
export const button = (page, name) => page.getByRole('button', { name }).last();
export const hand = (page) => page.getByRole('group', { name: 'Hand' }).getByRole('button');
export const slot = (page, index) => page.getByRole('button', { name: `Slot ${index + 1}:` });

export function dealt(page) {
  return page.waitForFunction(() => document.getAnimations().every((each) => each.animationName !== 'deal'));
}

/** Opens a seed as a newcomer, and waits for the first hand. */
export async function openFight(page, seed) {
  await openGame(page, `game=cards&seed=${seed}`);
  await expect(hand(page).first()).toBeFocused();
}

/** Continues a run that was played outside the page. */
export async function resume(page, run) {
  await plantSlots(page, [run.save()]);
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.locator('.gig .screen').waitFor();
  await dealt(page);
}

/** Presses on one element and moves to another, without letting go. */
export async function dragOver(page, from, to) {
  await from.hover();
  await page.mouse.down();
  const { x, y, width, height } = await to.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
}
