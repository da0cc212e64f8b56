import { bardBot } from '../../src/bots/cards/bard.ts';
import { startRun } from '../../src/library/index.ts';
import { runAt } from '../cards-runs.ts';
import { button, dealt, dialog, dragOver, hand, openFight, resume, slot } from './cards.ts';
import { expect, openGame, shoot, test } from './page.ts';
import { storedSaves } from './slots.ts';

const SEED = 'tour';
const isEmpty = (page, index) => expect(slot(page, index)).toHaveAccessibleName(/empty/);
const isFilled = (page, index) => expect(slot(page, index)).not.toHaveAccessibleName(/empty/);

/** The bot chooses on a twin of the page's run, and `place` and `perform` do it in the page. */
async function winFirstFight(page, place, perform) {
  await openFight(page, SEED);
  const [twin, bot] = [startRun('cards', { seed: SEED }), bardBot()];
  twin.send(twin.legal()[0]);
  for (let view; (view = twin.view()).fight;) {
    const command = bot.act(view);
    twin.send(command);
    if (command.type === 'place') {
      await place(
        view.fight.hand.findIndex((card) => card.id === command.card),
        command.slot,
      );
      await isFilled(page, command.slot);
    } else {
      await expect(page.getByRole('status')).toContainText(`You deal ${view.fight.preview.dealt} `);
      await perform();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    }
  }
  await expect(dialog(page, 'Upgrade a card')).toContainText(`♥ ${twin.view().health}/`);
}

test('a fight is won by dragging', async ({ page }) => {
  const place = async (card, to) => {
    await dragOver(page, hand(page).nth(card), slot(page, to));
    await page.mouse.up();
  };
  await winFirstFight(page, place, () => button(page, 'Perform').click());
});

test('a fight is won by clicking, in a narrow window', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  const place = async (card, to) => {
    await hand(page).nth(card).click();
    await slot(page, to).click();
  };
  await winFirstFight(page, place, () => button(page, 'Perform').click());
});

test('a fight is won and its rewards are taken by keys alone', async ({ page }) => {
  const { keyboard } = page;
  await winFirstFight(
    page,
    (card) => keyboard.press('asdfghjk'[card]),
    () => keyboard.press('Enter'),
  );
  for (const key of ['Enter', 'Escape', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await expect(button(page, 'Louder')).toBeFocused();
  await keyboard.press('Enter');
  await expect(dialog(page, 'Learn a card')).toBeVisible();
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Floor 2' })).toBeVisible();

  await dealt(page);
  for (const key of ['Enter', 'ArrowRight', 'Space']) await keyboard.press(key);
  await expect(hand(page).nth(1)).toHaveAccessibleName(/Plays 1st/);
  await keyboard.press('Backspace');
  await isEmpty(page, 0);
  await keyboard.press('Escape');
  await button(page, 'Your deck').click();
  await expect(dialog(page, 'Your deck').getByRole('button', { name: /note \d/ })).toHaveCount(11);
  await expect(dialog(page, 'Your deck').getByRole('button', { name: 'Louder' })).toHaveCount(1);
});

test('a second click puts a card down, and a drag cut short moves nothing', async ({ page }) => {
  await openFight(page, SEED);
  const card = hand(page).first();
  await card.click();
  await expect(card).toHaveAttribute('aria-pressed', 'true');
  await card.click();
  await expect(card).toHaveAttribute('aria-pressed', 'false');

  const interruptions = [
    () => page.keyboard.press('Escape'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))),
    () => page.evaluate(() => dispatchEvent(new PointerEvent('pointercancel'))),
    () => page.mouse.move(5, 200),
  ];
  for (const interrupt of interruptions) {
    await dragOver(page, card, slot(page, 1));
    await expect(card).toHaveAttribute('aria-pressed', 'true');
    await interrupt();
    await page.mouse.up();
    await expect(card).toHaveAttribute('aria-pressed', 'false');
    await isEmpty(page, 1);
  }
  for (const [from, to] of [
    [card, 1],
    [slot(page, 1), 2],
  ]) {
    await dragOver(page, from, slot(page, to));
    await page.mouse.up();
    await isFilled(page, to);
  }
  await isEmpty(page, 1);
});

test('a reload resumes the same turn, with its cards on the staff', async ({ page }) => {
  await openFight(page, SEED);
  await expect(page.getByText('Three cards make a tune')).toBeVisible();
  for (const key of ['a', 's', 'Enter']) await page.keyboard.press(key);
  await expect(button(page, 'Discard pile: 5')).toBeVisible();
  await page.keyboard.press('d');
  await isFilled(page, 0);
  const before = await dialog(page, 'Fight').ariaSnapshot();
  await page.reload();
  await button(page, 'Continue').click();
  await isFilled(page, 0);
  const withoutTips = (text) => text.replace(/.*paragraph: "\w+: .*\n/g, '');
  await expect.poll(async () => withoutTips(await dialog(page, 'Fight').ariaSnapshot())).toBe(withoutTips(before));
  await shoot(page);
});

test('a won run frees its slot, opens a level, and can be heard in the Songbook', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notesPlayed = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.notesPlayed++;
      start.apply(this, when);
    };
  });
  await resume(
    page,
    runAt(({ floor, fight }) => floor === 15 && fight?.preview.foeHealth === 0),
  );
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Standing ovation')).toContainText('Level 2 is open');
  await expect.poll(() => storedSaves(page)).toEqual([]);
  await page.reload();
  await button(page, 'Bard of Cards').click();
  await expect(button(page, 'Level 2')).toBeVisible();
  await button(page, 'Songbook').click();
  await button(page, 'Won against').click();
  await page.waitForFunction(() => window.notesPlayed > 10);
});

test('a Songbook that cannot be read says so, and the finished run keeps its slot', async ({ page }) => {
  await openGame(page, 'game=cards&seed=1&difficulty=hard');
  await expect.poll(() => storedSaves(page)).not.toEqual([]);
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('glyphbound'));
    await done(db.transaction('records', 'readwrite').objectStore('records').put({ runs: 7 }, 'Songbook'));
    db.close();
  });
  await page.keyboard.press('Enter');
  await button(page, 'Menu').click();
  await expect(dialog(page, 'Menu')).toContainText('Level 5');
  await button(page, 'Give up').click();
  await dialog(page, 'Give up?').getByRole('button', { name: 'Give up' }).click();
  await expect(page.getByRole('alert')).toContainText('The Songbook could not be written');
  expect(await storedSaves(page)).not.toEqual([]);
});

test("every card's text fits on it, and the daily run is the same all day", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2030-02-03T23:00:00Z'));
  await page.goto('/');
  await button(page, 'Bard of Cards').click();
  await button(page, 'All cards').click();
  await expect(page.locator('.card')).toHaveCount(45);
  await page.evaluate(() => document.fonts.ready);
  const spilling = await page
    .locator('.card')
    .evaluateAll((all) =>
      all
        .filter((card) => card.scrollHeight > card.clientHeight || card.scrollWidth > card.clientWidth)
        .map((card) => card.textContent),
    );
  expect(spilling).toEqual([]);
  await page.keyboard.press('Escape');
  await button(page, 'Daily run').click();
  for (const { label } of startRun('cards', { seed: 'daily-2030-02-03' }).view().dialog.options) {
    await expect(button(page, label.split(':')[0])).toBeVisible();
  }
});
