import { readFileSync } from 'node:fs';
import { loadRun, startRun } from '../../src/apps/library/index.ts';
import { bardBot } from '../../src/games/cards/bot/bard.ts';
import { CARDS } from '../../src/games/cards/content/cards.ts';
import { outcomeText } from '../../src/games/cards/text/narration.ts';
import { runAt } from '../cards/runs.ts';
import { continueRun, peek } from './adventure-page.ts';
import { button, dealt, dialog, dragOver, hand, openFight, resume, slot } from './cards.ts';
import { plugIn } from './devices.ts';
import { expect, openGame, shoot, test } from './page.ts';
import { settled } from './patience.ts';
import { click, drum, travelTo } from './screens/hands.ts';
import { storedSaves } from './slots.ts';

function storedSongbook(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('glyphbound'));
    return done(db.transaction('records').objectStore('records').get('Songbook')).finally(() => db.close());
  });
}

const SEED = 'tour';
const isEmpty = (page, index) => expect(slot(page, index)).toHaveAccessibleName(/empty/);
const isFilled = (page, index) => expect(slot(page, index)).not.toHaveAccessibleName(/empty/);

/** The bot chooses on a twin of the page's run, and `place` and `perform` do it in the page. */
async function winFirstFight(page, place, perform) {
  await openFight(page, SEED);
  const [twin, bot] = [startRun('cards', { seed: SEED }), bardBot()];
  twin.send({ type: 'skip' });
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
      await expect(page.getByRole('status')).toContainText(outcomeText(view.fight));
      await perform();
      await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    }
  }
  await expect(dialog(page, 'Choose an augment')).toContainText(`♥ ${twin.view().health}/`);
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
  for (const key of ['Enter', 'Enter', 'Escape', 'ArrowRight', 'Enter']) await keyboard.press(key);
  await expect(button(page, /^Louder/)).toBeFocused();
  await keyboard.press('Enter');
  await expect(dialog(page, 'Learn a card')).toBeVisible();
  await keyboard.press('Enter');
  await expect(dialog(page, 'Choose a door')).toBeVisible();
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
  await expect(dialog(page, 'Standing ovation')).toContainText('Feat: Top of the Bill! It unlocks the Mouse');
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
  await expect(page.locator('.card')).toHaveCount(CARDS.all.length);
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
  await button(page, /^Start$/).click();
  await expect
    .poll(async () => (await peek(page)).foes[2])
    .toBe(startRun('cards', { seed: 'daily-2030-02-03' }).view().foes[2]);
});

test("the daily run shows what the day fixes, and gives the player's own choices back", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-01-01T12:00:00Z'));
  await page.goto('/');
  for (const name of ['Bard of Cards', 'Flute', 'Level 1']) await button(page, new RegExp(`^${name}`)).click();
  await page.getByRole('textbox').fill('mine');
  const expectShown = async (instrument, level, seed) => {
    await expect(button(page, ', chosen')).toHaveAccessibleName(`${instrument}, chosen`);
    await expect(button(page, level)).toBeVisible();
    await expect(page.getByRole('textbox')).toHaveValue(seed);
  };
  await button(page, 'Daily run').click();
  await expectShown('Drum', /^Level 1.*Fixed/, 'daily-2027-01-01');
  await button(page, 'Daily run').click();
  await expectShown('Flute', /^Easy.*Change/, 'mine');
});

test('the daily run that counts is the first one begun, and the setup says so', async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-01-01T12:00:00Z'));
  const expectDaily = async (text) => {
    await page.goto('/');
    await button(page, /^Bard of Cards/).click();
    await expect(button(page, 'Daily run')).toContainText(text);
  };
  const giveUp = async () => {
    await button(page, 'Menu').click();
    await button(page, 'Give up').click();
    await dialog(page, 'Give up?').getByRole('button', { name: 'Give up' }).click();
    await dialog(page, 'The curtain falls').waitFor();
  };
  await expectDaily('level 1. Only the first counts.');
  await button(page, 'Daily run').click();
  await button(page, /^Start$/).click();
  await expect.poll(async () => (await storedSongbook(page))?.firstTries).toBeDefined();
  // A fixed clock hides the mark that `openGame` waits for.
  await page.goto('/?game=cards&seed=daily-2027-01-01&instrument=drum&level=1');
  await dialog(page, 'Fight').waitFor();
  await giveUp();
  await expect.poll(async () => new Set((await storedSaves(page)).map(({ slot }) => slot)).size).toBe(1);
  await expectDaily('Your first try is unfinished. Only the first counts.');
  await page.goto('/');
  await button(page, 'Continue').click();
  await giveUp();
  await expect.poll(() => storedSaves(page)).toEqual([]);
  await expectDaily('Your first try reached floor 1. Only the first counts.');
});

test("a run from the setup lacks what the Songbook's feats have not unlocked, and the daily run does not", async ({
  page,
}) => {
  for (const isDaily of [false, true]) {
    await page.goto('/');
    await button(page, /^Bard of Cards/).click();
    if (isDaily) await button(page, 'Daily run').click();
    await button(page, /^Start$/).click();
    await expect.poll(async () => (await peek(page)).locked.length).toBe(isDaily ? 0 : 8);
  }
});

test('a gamepad hires a musician and takes a door, and the musician then shows its part', async ({ page }) => {
  const run = runAt((view) => view.phase === 'band');
  await resume(page, run);
  const pad = await plugIn(page);
  await pad.choose(page.getByRole('group', { name: 'Musicians' }).getByRole('button').nth(1), 'right');
  await expect(dialog(page, 'Choose a door')).toBeVisible();
  await pad.choose(page.getByRole('group', { name: 'Doors' }).getByRole('button').first());
  const { musician } = run.legal()[1];
  await expect(page.getByRole('group', { name: 'Band' }).getByRole('button')).toHaveCount(2);
  await expect(button(page, new RegExp(`^${musician}: `, 'i'))).toBeVisible();
});

test('a gamepad buys in a shop, leaves it, and strikes a deal', async ({ page }) => {
  const shopping = runAt(({ phase, coins }) => phase === 'shop' && coins >= 40);
  const { coins, wares } = shopping.view();
  await resume(page, shopping);
  let pad = await plugIn(page);
  await pad.choose(page.getByRole('group', { name: 'Wares' }).getByRole('button').nth(2));
  await expect.poll(async () => (await peek(page)).coins).toBe(coins - wares[2].price);
  await pad.choose(button(page, /^Leave/));
  await pad.choose(
    page
      .getByRole('dialog')
      .last()
      .getByRole('button', { name: /^Leave/ }),
  );
  await expect.poll(async () => (await peek(page)).phase).toBe('fight');

  const wedding = runAt(({ event }) => event === 'wedding');
  await continueRun(page, wedding);
  pad = await plugIn(page);
  await pad.choose(button(page, /Play until dawn/));
  await expect.poll(async () => (await peek(page)).coins).toBe(wedding.view().coins + 65);
});

test('a newcomer chooses an augment after the lesson, and from then on before the first fight', async ({ page }) => {
  await resume(page, loadRun(readFileSync('test/saves/cards-augment-1.glyphsave')));
  await expect(page.getByText('Three cards make a tune')).toBeVisible();
  await continueRun(
    page,
    runAt((view) => view.floor === 4),
  );
  await expect(page.getByRole('heading', { name: 'Floor 4' })).toBeVisible();
  await expect.poll(async () => (await storedSongbook(page))?.taught).toBe(true);
  await openGame(page, 'game=cards&seed=again');
  await expect(dialog(page, 'Choose an augment')).toBeVisible();
  expect((await peek(page)).floor).toBe(0);
});

test("Enter, drummed on a boss's last turn, neither skips it nor takes the reward", async ({ page }) => {
  const run = runAt(({ floor, fight }) => floor === 3 && fight?.preview.foeHealth === 0);
  await resume(page, run);
  await drum(page, 'Enter', 5);
  await expect(page.locator('[aria-busy=true]')).toBeVisible();
  await drum(page, 'Space', 5);
  await expect(dialog(page, 'Learn a rare card')).toBeVisible();
  await settled(page);
  expect(await peek(page)).toMatchObject({ phase: 'reward', deck: run.view().deck });
});

test('pointing at a reward previews it, and the button still takes the one that was clicked', async ({ page }) => {
  const run = runAt((view) => view.phase === 'reward');
  await resume(page, run);
  const offer = page.getByRole('group', { name: 'Cards' }).getByRole('button');
  await click(offer.nth(1));
  await travelTo(offer.nth(2));
  expect((await peek(page)).phase).toBe('reward');
  await click(button(page, /^Learn /));
  await expect.poll(async () => (await peek(page)).deck.at(-1).kind).toBe(run.legal()[1].kind);
});

test('the late half of a slow double click selects nothing on the next screen', async ({ page }) => {
  await resume(
    page,
    runAt((view) => view.phase === 'upgrade'),
  );
  await click(page.getByRole('group', { name: 'Cards' }).getByRole('button').first());
  await travelTo(button(page, /^Retune.*to ♪5/));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(button(page, 'Upgrade Louder')).toBeVisible();
  await expect(button(page, /^Louder/)).toBeFocused();
});

test('a gamepad that drums on A goes one screen further each time', async ({ page }) => {
  const run = runAt((view) => view.phase === 'upgrade');
  await resume(page, run);
  const pad = await plugIn(page);
  for (const next of [button(page, /^Louder/), dialog(page, 'Learn a card')]) {
    await settled(page);
    await pad.hurry('A', 'A', 'A');
    await expect(next).toBeVisible();
  }
  const { phase, deck } = await peek(page);
  expect([phase, deck.length, deck.flatMap((card) => card.upgrades)]).toEqual([
    'reward',
    run.view().deck.length,
    ['louder'],
  ]);
});

test('the rest after a fight tells the health that it really gave', async ({ page }) => {
  const isNearlyWhole = ({ floor, fight, perks }) =>
    floor === 1 && fight?.preview.foeHealth === 0 && fight.preview.health === perks.maxHealth - 2;
  await resume(page, runAt(isNearlyWhole, {}, 1));
  await page.keyboard.press('Enter');
  await expect(dialog(page, 'Upgrade a card')).toContainText('Bravo! +2 health, +15 coins.');
});

test('on a small phone, a hand of six has every name whole, and Perform is in sight', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  const sheets = ['counterpoint', 'wall-of-sound', 'breath'];
  const isLong = ({ fight }) =>
    fight?.hand.length >= 6 && sheets.every((kind) => fight.hand.some((card) => card.kind === kind));
  await resume(page, runAt(isLong, { sheets }, 3));
  for (const name of ['Counterpoint', 'Wall of Sound']) {
    const [card, text] = [hand(page).filter({ hasText: name }), page.locator('.hand').getByText(name, { exact: true })];
    const [outer, inner] = [await card.boundingBox(), await text.boundingBox()];
    expect([inner.height, inner.width <= outer.width - 4]).toEqual([16, true]);
  }
  await expect(button(page, 'Perform')).toBeInViewport({ ratio: 1 });
});

test('prompts name the keys that the player has bound', async ({ page }) => {
  await page.goto('/');
  for (const name of ['Settings', 'Controls', /^Cards/, /^Perform: key/]) await button(page, name).click();
  await page.keyboard.press('KeyP');
  await openFight(page, SEED);
  for (let placed = 0; placed < 3; placed++)
    await page.keyboard.press(await page.locator('.pointed kbd').textContent());
  await expect(page.getByText('Now Perform [P].')).toBeVisible();
  await page.keyboard.press('KeyP');
  await expect(button(page, 'Discard pile: 5')).toBeVisible();
});
