import { once } from 'node:events';
import express from 'express';
import { loadRun, startRun } from '../../src/apps/library/index.ts';
import { seal } from '../../src/core/run/seal.ts';
import { expect, openGame, test } from './page.ts';
import { downloaded as exported, hideTab, plantSlots, storedSaves } from './slots.ts';

const button = (page, name) => page.getByRole('button', { name });
const playable = (page) => page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);
const revisions = async (page) => (await storedSaves(page)).map(({ revision }) => revision);
const runOf = (name) => startRun('adventure', { seed: 'saves', name });
const names = async (page) => (await storedSaves(page)).map(({ file }) => loadRun(file).summary.title.split(',')[0]);

async function startSaved(page, query = 'game=adventure&seed=saves&name=Wren') {
  await openGame(page, query);
  await expect.poll(() => revisions(page)).not.toEqual([]);
}

test('the game saves by itself, and keeps the previous save', async ({ page }) => {
  await startSaved(page);
  await expect.poll(async () => (await revisions(page))[0], { timeout: 60_000 }).toBeGreaterThan(1);
  const [latest, previous, ...more] = await storedSaves(page);
  expect([previous.slot, previous.revision, more]).toEqual([latest.slot, latest.revision - 1, []]);
  expect(loadRun(latest.file).view().tick).toBeGreaterThan(loadRun(previous.file).view().tick);
});

test('hiding the tab saves, and so does leaving the page', async ({ page }) => {
  await startSaved(page);
  // Without frames no time passes in the game, so nothing else can cause a save.
  await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  const [before] = await revisions(page);
  await hideTab(page);
  await expect.poll(async () => (await revisions(page))[0]).toBeGreaterThan(before);

  const [hidden] = await revisions(page);
  await page.goto('/');
  await expect.poll(async () => (await revisions(page))[0]).toBeGreaterThan(hidden);
  await expect(button(page, 'Continue')).toContainText('Wren');
});

test('choosing a game offers its save, unless that is the one on Continue', async ({ page }) => {
  await plantSlots(page, [startRun('delve', { name: 'Moss' }).save()], [runOf('Wren').save()]);
  await expect(button(page, 'Continue')).toContainText('Wren');
  await button(page, 'Delve').click();
  await button(page, 'New game').click();
  await expect(button(page, 'Daily run')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Adventure').click();
  await expect(button(page, 'Knight')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Delve').click();
  await button(page, 'Back').click();
  await expect(button(page, 'Delve')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Continue')).toContainText('Moss');
  await page.keyboard.press('Enter');
  await playable(page);
  await page.keyboard.press('Escape');
  expect(loadRun(await exported(page, button(page, 'Export a save'))).game).toBe('delve');
});

test('a second tab takes the slot, and the first stops without writing', async ({ page, context }) => {
  await startSaved(page);
  const second = await context.newPage();
  await second.goto('/');
  await button(second, 'Continue').click();
  await playable(second);
  await second.goto('/');
  await button(second, 'Continue').waitFor();
  const left = await storedSaves(second);

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByRole('dialog', { name: 'Stopped' })).toContainText('another tab');
  expect(loadRun(await exported(page, button(page, 'Export'))).summary.title).toContain('Wren');
  await button(page, 'Back to the title').click();
  expect(await storedSaves(page)).toEqual(left);
});

test('an exported save imports into a new slot and plays, and deleting asks first', async ({ page }) => {
  const run = runOf('Wren');
  await plantSlots(page, [run.save()]);
  await button(page, 'Saves').click();
  const buffer = await exported(page, button(page, 'Export'));
  expect(loadRun(buffer).hash()).toBe(run.hash());

  await page.locator('input[type=file]').setInputFiles({ name: 'wren.glyphsave', mimeType: '', buffer });
  await expect(page.getByRole('status')).toContainText('Imported');
  await expect(page.locator('.save-row')).toHaveCount(2);

  await button(page, 'Delete').last().click();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Delete' })).toBeHidden();
  expect(await names(page)).toEqual(['Wren', 'Wren']);
  await button(page, 'Delete').last().click();
  await button(page, 'Delete it').click();
  await expect(page.locator('.save-row')).toHaveCount(1);

  await page.keyboard.press('Enter');
  await playable(page);
  expect((await storedSaves(page)).map(({ slot }) => slot)).not.toContain(1);
});

test('a failed write is shown until one succeeds, and spares the last good save', async ({ page }) => {
  await startSaved(page);
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const good = await storedSaves(page);
  await hideTab(page);
  const alarm = page.getByText('Not saved.');
  await expect(alarm).toContainText('storage is full');
  expect(await storedSaves(page)).toEqual(good);

  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await hideTab(page);
  await expect(alarm).toBeHidden();
});

test('the browser asks before a page closes under "Not saved", and only then', async ({ page }) => {
  const questions = [];
  page.on('dialog', (dialog) => dialog.dismiss().then(() => questions.push(dialog.type())));
  await startSaved(page);
  await page.keyboard.press('ArrowRight');
  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await hideTab(page);
  await expect(page.getByText('Not saved.')).toBeVisible();
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => questions).toEqual(['beforeunload']);

  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await hideTab(page);
  await expect(page.getByText('Not saved.')).toBeHidden();
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect(button(page, 'Continue')).toBeVisible();
  expect(questions).toHaveLength(1);
});

test('a list of 200 saves reads only the one in focus, and keys reach its end', async ({ page }) => {
  test.slow();
  const file = runOf('Wren').save();
  await plantSlots(page, [runOf('Oldest').save()], ...Array(199).fill([file]));
  await button(page, 'Continue').waitFor({ timeout: 60_000 });
  await page.addInitScript(() => {
    const { getAll } = IDBObjectStore.prototype;
    window.slotsRead = new Set();
    IDBObjectStore.prototype.getAll = function (range) {
      if (this.name === 'saves') window.slotsRead.add(range?.lower[0] ?? 'all');
      return getAll.call(this, range);
    };
  });
  await page.reload();
  await button(page, 'Saves').click();
  await expect(page.getByText('200 in this browser')).toBeVisible();
  await expect(page.locator('.save-row canvas').nth(4)).toBeVisible();
  await expect.poll(() => page.evaluate(() => [...window.slotsRead])).toEqual([200]);
  expect(await page.locator('.save-row').count()).toBeLessThan(20);

  for (let row = 1; row < 200; row++) await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Oldest')).toBeFocused();
});

test('a double click on Delete deletes nothing, wherever the question puts its answers', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await plantSlots(page, ...['Ash', 'Bo', 'Cy', 'Di'].map((name) => [runOf(name).save()]));
  await button(page, 'Saves').click();
  await expect(button(page, 'Delete')).toHaveCount(4);
  for (const control of await button(page, 'Delete').all()) {
    await control.dblclick({ delay: 60 });
    await button(page, 'Keep it').click();
  }
  await button(page, 'Delete').first().click();
  await button(page, 'Delete it').dblclick({ delay: 60 });
  await expect(page.getByRole('status')).toContainText('Deleted Di');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  expect(await names(page)).toEqual(['Cy', 'Bo', 'Ash']);
});

test('among many refusals, the line that tells of an import stays in sight', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Saves').click();
  const notes = Array.from({ length: 12 }, (_, at) => ({ name: `${at}.txt`, mimeType: '', buffer: Buffer.from('Hi') }));
  const save = { name: 'wren.glyphsave', mimeType: '', buffer: Buffer.from(runOf('Wren').save()) };
  await page.locator('input[type=file]').setInputFiles([...notes, save]);
  await expect(page.getByText('Imported "wren.glyphsave"')).toBeInViewport({ ratio: 1 });
});

test('with storage refused outright, the game says so, plays and exports', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperties(window, { indexedDB: { get }, localStorage: { get } });
  });
  await page.goto('/');
  await button(page, 'Saves').click();
  await expect(page.getByRole('status')).toContainText('refused its storage');

  await openGame(page, 'game=adventure&name=Wren');
  await expect(page.getByText('Not saved.')).toContainText('refused its storage');
  expect(loadRun(await exported(page, button(page, 'Export a file'))).summary.title).toContain('Wren');
});

const snapshot = runOf('Ash').snapshot();
const UNPLAYABLE = {
  damaged: seal(snapshot).map((byte, at, all) => (at === all.length - 9 ? ~byte : byte)),
  newer: seal({ ...snapshot, games: [{ id: 'adventure', version: 999 }] }),
};

for (const [fault, file] of Object.entries(UNPLAYABLE)) {
  test(`a ${fault} save is explained and left untouched, and its previous save opens as a copy`, async ({ page }) => {
    await plantSlots(page, [runOf('Wren').save(), file]);
    const planted = await storedSaves(page);
    await expect(button(page, 'Continue')).toContainText(fault);
    await page.keyboard.press('Enter');
    await button(page, /^Saves/).click();
    await expect(button(page, 'Ash')).toContainText(fault);
    expect((await exported(page, button(page, 'Export'))).equals(file)).toBe(true);

    await button(page, 'Open previous').click();
    await playable(page);
    const saves = await storedSaves(page);
    expect(saves.filter(({ slot }) => slot === planted[0].slot)).toEqual(planted);
    expect(loadRun(saves[0].file).summary.title).toContain('Wren');
  });
}

test('a link never overwrites a save, and a practice link makes none', async ({ page }) => {
  await plantSlots(page, [runOf('Wren').save()]);
  const [planted] = await storedSaves(page);
  await openGame(page, 'game=adventure&place=hills');
  await hideTab(page);
  expect(await storedSaves(page)).toEqual([planted]);

  await openGame(page, 'game=adventure&seed=saves&name=Ash');
  await expect.poll(() => names(page)).toContain('Ash');
  expect((await storedSaves(page)).filter(({ slot }) => slot === planted.slot)).toEqual([planted]);
});

test('a bad link says what is wrong, and leads to the title', async ({ page }) => {
  for (const [query, reason] of [
    ['game=chess', 'Unknown game "chess"'],
    ['game=adventure&class=<b>bard', 'Unknown class "<b>bard"'],
    ['game=adventure&place=moon', 'Unknown place "moon"'],
    [`game=adventure&seed=${'x'.repeat(65)}`, 'at most 64 characters'],
  ]) {
    await page.goto(`/?${query}`);
    await expect(page.getByRole('alert')).toContainText(reason);
    await page.getByRole('dialog', { name: 'Title' }).waitFor();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toBeHidden();
    await expect(button(page, 'Adventure')).toBeFocused();
  }
  expect(await storedSaves(page)).toEqual([]);
});

test('the built site plays and saves from a sub-path of a plain static server', async ({ page }) => {
  const server = express().use('/games/free', express.static('dist/web')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    const worker = page.waitForEvent('worker');
    await page.goto(`http://127.0.0.1:${server.address().port}/games/free/?game=adventure&name=Wren`);
    expect((await worker).url()).toContain('/games/free/assets/');
    await expect.poll(() => names(page)).toContain('Wren');
    await page.reload();
    await button(page, 'Continue').click();
    await playable(page);
  } finally {
    await page.goto('about:blank');
    server.close();
    server.closeAllConnections();
  }
});
