import { loadRun } from '../../src/apps/library/index.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { expect } from './page.ts';

/** The newest save in the page's storage. The page saves whenever its visibility may have changed. */
export async function latestSave(page, { fresh = true } = {}) {
  const text = await page.evaluate(async (fresh) => {
    if (fresh) document.dispatchEvent(new Event('visibilitychange'));
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening it before the page has would make an empty one.
    if (!(await indexedDB.databases()).some(({ name }) => name === 'glyphbound')) return '';
    const db = await done(indexedDB.open('glyphbound'));
    const saves = await done(db.transaction('saves').objectStore('saves').getAll());
    db.close();
    const [latest] = saves.sort((a, b) => b.savedAt - a.savedAt || b.revision - a.revision);
    return latest ? Array.from(latest.file, (byte) => String.fromCharCode(byte)).join('') : '';
  }, fresh);
  return new Uint8Array(Buffer.from(text, 'latin1'));
}

/** What the player sees now, read from the save rather than through any hook in the page. */
export async function peek(page) {
  let file;
  await expect.poll(async () => (file = await latestSave(page)).length).toBeGreaterThan(0);
  return loadRun(file).view();
}

/** Imports a run through the Saves screen, and continues it from the title. */
export async function continueRun(page, run) {
  await page.goto('/');
  await page.getByRole('button', { name: 'Saves' }).click();
  const buffer = Buffer.from(run.save());
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'run.glyphsave', mimeType: 'application/octet-stream', buffer });
  await expect.poll(async () => buffer.equals(await latestSave(page, { fresh: false }))).toBe(true);
  await page.goto('/');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
}

/** As `continueRun`, and then any key puts the buttons for a mouse away. */
export async function continueByKeys(page, run) {
  await continueRun(page, run);
  await page.keyboard.press('Control');
}

export const ARROWS = { north: 'ArrowUp', east: 'ArrowRight', south: 'ArrowDown', west: 'ArrowLeft' };

const ORDER_KEYS = { attack: ' ', cast: 'f', activate: 'q', dodge: 'Shift', interact: 'e', buy: 'p' };

/** The one key that gives a command, unless it takes a menu. Every browser's driver knows these names. */
export const keyFor = (command) => (command.type === 'move' ? ARROWS[command.direction] : ORDER_KEYS[command.type]);

/** Presses the keys that a player would for a command. */
export async function pressFor(page, view, command) {
  const press = (key) => page.keyboard.press(key);
  if (keyFor(command)) await press(keyFor(command));
  else if (command.type === 'close') await press('Escape');
  else if (command.type === 'respawn') await page.getByRole('button', { name: 'Return at the halo' }).press('Enter');
  else if (command.type === 'choose') {
    const option = view.dialog.options.find((candidate) => candidate.command.option === command.option);
    await page.getByRole('button', { name: option.label }).first().press('Enter');
  } else {
    await press('KeyI');
    await page
      .locator('.bag-grid button')
      .nth(command.index)
      .press(command.type === 'use' ? 'Enter' : 'KeyX');
    await press('Escape');
    await expect(page.getByRole('dialog', { name: 'Bag' })).toBeHidden();
  }
}

/** Lets the bot choose, and plays its choices with real keys, until a view satisfies `isDone`. */
export async function pilot(page, isDone, bot = adventurer()) {
  for (;;) {
    const view = await peek(page);
    if (isDone(view)) return view;
    const command = bot.act(view);
    if (command) await pressFor(page, view, command);
    await page.waitForTimeout(command ? 120 : 30);
  }
}
