import { readFile } from 'node:fs/promises';

/** The bytes of the file that a press downloads. The press is a click on a control, or a function. */
export async function downloaded(page, press) {
  const download = page.waitForEvent('download');
  await (typeof press === 'function' ? press() : press.click());
  return readFile(await (await download).path());
}

/** Every stored copy of every slot, newest first, read from the page's own IndexedDB. */
export async function storedSaves(page) {
  const saves = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    // Opening it before the game has would make it without its stores.
    if ((await indexedDB.databases()).length === 0) return [];
    const db = await done(indexedDB.open('glyphbound'));
    const all = await done(db.transaction('saves').objectStore('saves').getAll());
    db.close();
    return all;
  });
  return saves.sort((a, b) => b.slot - a.slot || b.revision - a.revision);
}

/** Leaves slots as the first release would have, without summaries, and reloads. Each is a list of files, oldest first. */
export async function plantSlots(page, ...slots) {
  await page.goto('/');
  await page.getByRole('dialog', { name: 'Title' }).waitFor();
  await page.evaluate(async (slots) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('glyphbound'));
    const transaction = db.transaction(['saves', 'writers'], 'readwrite');
    for (const [order, files] of slots.entries()) {
      const slot = await done(transaction.objectStore('writers').add(`planted ${Math.random()}`));
      files.forEach((file, index) => {
        const savedAt = Date.now() - 3_600_000 * (slots.length - order);
        transaction.objectStore('saves').put({ slot, copy: (index + 1) % 2, revision: index + 1, savedAt, file });
      });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    db.close();
  }, slots);
  await page.reload();
}

/** Does what a browser does on hiding a tab, which a headless one never does: frames stop, and the page is told. */
export function hideTab(page) {
  return page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}
