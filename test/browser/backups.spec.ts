import { startRun } from '../../src/apps/library/index.ts';
import { expectAccessible } from './axe.ts';
import { PHONE, plugIn } from './devices.ts';
import { expect, openGame, test } from './page.ts';
import { bePatient } from './patience.ts';
import { downloaded, plantSlots, storedSaves } from './slots.ts';

const button = (page, name) => page.getByRole('button', { name });
const offer = (page) => button(page, 'Back up your games');
const saveOf = (game, name?) => startRun(game, { seed: 'backups', name }).save();
const filesIn = async (page) => (await storedSaves(page)).map(({ file, savedAt }) => [savedAt, [...file]]).sort();

const DELVE_RUN = { seed: 'deep', class: 'mage', difficulty: 'hard', floor: 3, seconds: 400, score: 4321, relics: [] };
const RECORDS = {
  'history of Delve': { runs: [{ id: 'a', endedAt: 1, ...DELVE_RUN, cause: 'a blade' }] },
  Songbook: { runs: [], taught: true, pace: 3 },
};

/** Stores some records, and returns all that there are. */
function records(page, more = {}) {
  return page.evaluate(async (more) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('glyphbound'));
    const store = db.transaction('records', 'readwrite').objectStore('records');
    for (const [name, value] of Object.entries(more)) store.put(value, name);
    const [names, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    db.close();
    return Object.fromEntries(names.map((name, at) => [name, values[at]]));
  }, more);
}

/** Stands in for the browser's answer about keeping the storage, and counts the requests. */
function answerPersist(page, isGranted) {
  return page.addInitScript((isGranted) => {
    navigator.storage.persisted = async () => isGranted && 'asked' in sessionStorage;
    navigator.storage.persist = async () => {
      sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
      return isGranted;
    };
  }, isGranted);
}
const timesAsked = (page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));

async function tabTo(page, control) {
  await control.waitFor();
  for (let step = 0; !(await control.evaluate((element) => element === document.activeElement)); step++) {
    expect(step, 'steps to reach it').toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
}

const HANDS = {
  mouse: (_page, control) => control.click(),
  touch: (_page, control) => control.tap(),
  keys: (page, control) => tabTo(page, control).then(() => page.keyboard.press('Enter')),
  gamepad: async (page, control) => (await plugIn(page)).choose(control),
};

for (const [hand, press] of Object.entries(HANDS)) {
  test.describe(() => {
    const options = hand === 'touch' ? PHONE : {};
    test.use(options);

    test(`by ${hand}, everything goes into one file, and comes out in another browser`, async ({ page, browser }) => {
      await plantSlots(page, [saveOf('cards')], [saveOf('adventure', 'Ash'), saveOf('adventure', 'Wren')]);
      await records(page, RECORDS);
      await page.evaluate(() => localStorage.setItem('glyphbound.settings', '{"muted":true}'));
      await press(page, button(page, 'Saves'));
      const buffer = await downloaded(page, () => press(page, button(page, 'Make a backup')));

      const other = bePatient(await browser.newPage(options));
      const restore = async (outcome) => {
        await press(other, button(other, 'Saves'));
        const chooser = other.waitForEvent('filechooser');
        await press(other, button(other, 'Restore a backup'));
        await (await chooser).setFiles({ name: 'renamed.bin', mimeType: '', buffer });
        await expect(other.getByRole('alert')).toContainText(outcome);
        await button(other, 'Go on').waitFor();
      };
      await other.goto('/');
      await restore(/Restored 2 games.*Songbook, the history of Delve and the settings/);
      await other.keyboard.press('Enter');
      await expect(button(other, 'Continue')).toContainText('Wren');
      await expect(other.getByText('Sound is off')).toBeVisible();
      await restore('Left 2 games that you have already.');
      await press(other, button(other, 'Go on'));
      await expect(other.getByText('2 in this browser')).toBeVisible();
      expect(await filesIn(other)).toEqual(await filesIn(page));
      expect(await records(other)).toEqual(RECORDS);
      await other.close();
    });
  });
}

test('a game starts without asking to keep the storage, and leaving it asks', async ({ page }) => {
  await answerPersist(page, true);
  await openGame(page, 'game=adventure&name=Wren');
  await expect.poll(() => storedSaves(page)).not.toEqual([]);
  await page.keyboard.press('Escape');
  expect(await timesAsked(page)).toBe(0);
  await button(page, 'Save and quit').click();
  await button(page, 'Continue').waitFor();
  await expect(offer(page)).toBeHidden();
  await button(page, 'Saves').click();
  await expect(page.getByRole('status')).toContainText('keeps your games');
  expect(await timesAsked(page)).toBe(1);
});

for (const [answer, arrange] of Object.entries({
  refuses: (page) => answerPersist(page, false),
  'cannot be asked': (page) => page.addInitScript(() => delete Navigator.prototype.storage),
})) {
  test(`where the browser ${answer}, the title offers a backup, and then keeps quiet`, async ({ page }) => {
    await arrange(page);
    await page.goto('/');
    await button(page, 'Adventure').waitFor();
    await expect(offer(page)).toBeHidden();

    await plantSlots(page, [saveOf('cards')]);
    await expect(offer(page)).toContainText('may erase');
    await expect(button(page, 'Continue')).toBeFocused();
    await expectAccessible(page, 'Title');
    expect(String(await downloaded(page, offer(page)))).toMatch(/^GLYPHBAK/);
    await button(page, 'Saves').click();
    await expect(page.getByRole('status')).toContainText('Safari does after a week');
    await expectAccessible(page, 'Saves');

    const playAndQuit = async () => {
      await openGame(page, 'game=adventure');
      await page.keyboard.press('Escape');
      await button(page, 'Save and quit').click();
      await button(page, 'Continue').waitFor();
    };
    await playAndQuit();
    await expect(offer(page)).toBeHidden();
    await page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 2 * 3_600_000;
    });
    await playAndQuit();
    await expect(offer(page)).toBeVisible();
  });
}

test('a backup that is cut short is refused with its reason', async ({ page }) => {
  await plantSlots(page, [saveOf('cards')]);
  const buffer = (await downloaded(page, offer(page))).subarray(0, -1);
  await button(page, 'Saves').click();
  await page.locator('input[type=file]').setInputFiles({ name: 'old.glyphbackup', mimeType: '', buffer });
  await expect(page.getByRole('status')).toContainText('This backup is damaged: it is cut short.');
});
