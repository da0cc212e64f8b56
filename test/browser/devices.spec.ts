import { loadRun } from '../../src/apps/library/index.ts';
import { bardBot } from '../../src/games/cards/bot/bard.ts';
import { latestSave, peek } from './adventure-page.ts';
import { dialog, hand, slot } from './cards.ts';
import { PHONE, finger, plugIn } from './devices.ts';
import { holdTime, showFrames } from './held-time.ts';
import { expect, openGame, test } from './page.ts';

const button = (page, name) => page.getByRole('button', { name }).last();
const pass = (page, seconds) => showFrames(page, 10 * seconds, 100);
const untilPlayable = (page) => page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);

/** Plays the Intro with a device's ways of going to the goal, choosing in a menu and opening the bag. */
async function finishTheIntro(page, { approach, choose, openBag, back }) {
  for (let turn = 0; turn < 80; turn++) {
    const view = await peek(page);
    const option = view.dialog?.options.find(({ quest, disabled }) => quest && !disabled);
    if (view.zone.id === 'hills') return;
    if (option) await choose(button(page, option.label));
    else if (view.dialog) await back('Leave');
    else if (view.goal.text.includes('Equip')) {
      await openBag();
      await choose(
        page.locator('.bag-grid button').nth(view.hero.bag.findIndex(({ gear }) => gear?.slot === 'Weapon')),
        true,
      );
      await back('Close');
    } else await approach(view);
    await pass(page, view.dialog ? 0.1 : 1.2);
  }
  throw new Error(`Stuck at: ${(await peek(page)).goal.text}`);
}

/** Lets the bot choose until the first foe is beaten, and plays its choices with a device. */
async function winAFight(page, { place, perform }) {
  for (const bot = bardBot(); ;) {
    await expect(page.locator('.table.playing')).toHaveCount(0);
    const run = loadRun(await latestSave(page));
    if (run.view().phase !== 'fight') break;
    for (let command; (command = bot.act(run.glance(), () => run.legal())).type === 'place'; run.send(command)) {
      await place(
        hand(page).nth(run.view().fight.hand.findIndex(({ id }) => id === command.card)),
        command.slot ?? run.view().fight.staff.indexOf(null),
      );
    }
    await perform();
  }
  await expect(dialog(page, 'Choose an augment')).toBeVisible();
}

test.describe('by touch alone', () => {
  test.use(PHONE);

  test('the Intro is finished', async ({ page }) => {
    await holdTime(page);
    await page.goto('/');
    await button(page, 'Adventure').tap();
    await button(page, /^Knight/).tap();
    await button(page, 'Set out as Knight').tap();
    await untilPlayable(page);
    const [thumb, start] = [await finger(page), (await peek(page)).hero];
    await thumb.down(120, 500);
    await thumb.move(170, 505);
    await expect(page.locator('.stick')).toHaveCSS('top', '500px');
    await pass(page, 0.7);
    await thumb.up();
    const { x } = (await peek(page)).hero;
    expect(x).toBeGreaterThan(start.x + 2);
    await pass(page, 0.5);
    expect((await peek(page)).hero.x).toBe(x);

    const near = (tiles) => Math.max(-8, Math.min(8, tiles));
    await finishTheIntro(page, {
      approach: ({ hero, goal: { target } }) =>
        page.touchscreen.tap(195 + 18 * near(target.x - hero.x), 418 + 16 * near(target.y - hero.y)),
      async choose(control, previews) {
        if (previews) await control.tap();
        if (
          (await control.getAttribute('aria-label')) !== 'empty' &&
          !(previews && (await peek(page)).goal.text.includes('portal'))
        )
          await control.tap();
      },
      openBag: () => button(page, 'Bag').tap(),
      back: (name) => button(page, name).tap(),
    });
    for (const control of await page.getByRole('button').all()) {
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });

  test('a card fight is won', async ({ page }) => {
    await openGame(page, 'game=cards&seed=devices');
    await expect(page.getByText('card, and then slot 1')).toBeVisible();
    await winAFight(page, {
      async place(card, index) {
        await card.tap();
        await slot(page, index).tap();
      },
      async perform() {
        await button(page, 'Perform').tap();
        await page.locator('.perform').tap({ force: true });
      },
    });
  });
});

test.describe('by gamepad alone', () => {
  test('a hero is named, and the Intro is finished', async ({ page }) => {
    await holdTime(page);
    await page.goto('/');
    const pad = await plugIn(page);
    await pad.choose(button(page, 'Adventure'), 'down');
    await pad.choose(page.getByLabel('Name'));
    await pad.choose(page.getByRole('button', { name: 'q', exact: true }), 'down');
    await pad.press('B');
    await expect(page.getByLabel('Name')).toHaveValue('q');
    await pad.choose(page.locator('.class-card', { hasText: 'Knight' }), 'LB');
    await untilPlayable(page);

    const start = (await peek(page)).hero;
    await pad.lean(0.9, 0.1);
    await pass(page, 0.7);
    await pad.lean(0.2, 0);
    const { x } = (await peek(page)).hero;
    expect(x).toBeGreaterThan(start.x + 2);
    await pass(page, 0.5);
    expect((await peek(page)).hero).toMatchObject({ name: 'q', x });
    await expect(page.locator('.pause-button')).toContainText('Start');
    await finishTheIntro(page, {
      approach: () => pad.press('X', 'RT'),
      choose: (control) => pad.choose(control),
      openBag: () => pad.press('LB'),
      back: () => pad.press('B'),
    });
  });

  test('a card fight is won', async ({ page }) => {
    await openGame(page, 'game=cards&seed=devices');
    const pad = await plugIn(page);
    await pad.press('left', 'right');
    await expect(page.getByText('and press A')).toBeVisible();
    await winAFight(page, { place: (card) => pad.choose(card, 'right'), perform: () => pad.press('X', 'Y') });
  });

  test('Legends is moved, hinted and paused, and its buttons are reached', async ({ page }) => {
    await openGame(page, 'game=valor&seed=devices');
    const pad = await plugIn(page);
    await pad.press('up');
    await pad.choose(button(page, 'Pass'));
    await pad.press('Y');
    await expect(page.getByText('Hint:')).toBeVisible();
    expect((await peek(page)).heroes.map(({ hasActed }) => hasActed)).toEqual([true, true, false]);
    await pad.press('Start');
    await expect(button(page, 'Resume')).toBeFocused();
  });
});

test('a click walks round what is in the way, and a key ends the walk', async ({ page }) => {
  await holdTime(page);
  await openGame(page, 'game=adventure&seed=devices');
  const { x, y } = (await peek(page)).hero;
  await page.mouse.click(640 + 3 * 36, 352 - 3 * 32);
  await pass(page, 2);
  expect((await peek(page)).hero).toMatchObject({ x: x + 3, y: y - 3 });
  await expect(button(page, 'Attack')).toBeVisible();
  await page.mouse.click(640 + 2 * 36, 352 + 32, { button: 'right' });
  await expect(page.getByRole('log')).toContainText('Grass.');

  await page.keyboard.press('KeyG');
  await page.keyboard.press('Space');
  await pass(page, 1);
  expect((await peek(page)).hero).toMatchObject({ x: x + 3, y: y - 3 });
});

for (const [how, follow] of Object.entries({
  G: (page) => page.keyboard.press('KeyG'),
  'a click on the goal': (page) => page.mouse.click(100, 694),
})) {
  test(`${how} walks where the pointer leads`, async ({ page }) => {
    await holdTime(page);
    await openGame(page, 'game=adventure&seed=devices');
    const { x, y } = (await peek(page)).hero;
    await follow(page);
    await pass(page, 0.5);
    expect((await peek(page)).hero).toMatchObject({ x: x + 3, y });
  });
}

test('a click on a bar walks nowhere, and one on a slot does what the slot shows', async ({ page }) => {
  await holdTime(page);
  await openGame(page, 'game=adventure&seed=devices');
  const { x, y } = (await peek(page)).hero;
  await page.mouse.click(900, 10);
  await pass(page, 1);
  expect((await peek(page)).hero).toMatchObject({ x, y });
  await page.mouse.click(1250, 694);
  await expect(page.getByRole('dialog', { name: 'Bag' })).toBeVisible();
});

test('a rebound key swaps with the old one, shows in prompts, and lasts', async ({ page }) => {
  await openGame(page, 'game=adventure&seed=devices');
  await page.keyboard.press('Escape');
  await button(page, 'Settings').press('Enter');
  await button(page, 'Controls').press('Enter');
  await button(page, 'Bag: key I').press('Enter');
  await page.keyboard.press('KeyJ');
  await expect(button(page, 'Quests: key I')).toBeVisible();

  await openGame(page, 'game=adventure&seed=devices');
  await page.keyboard.press('KeyJ');
  await expect(dialog(page, 'Bag')).toBeVisible();
  await page.keyboard.press('KeyJ');
  await page.keyboard.press('Escape');
  await expect(page.locator('.controls > div', { hasText: 'Quests' }).locator('kbd')).toHaveText('I');
});
