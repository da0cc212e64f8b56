import { mkdirSync, writeFileSync } from 'node:fs';
import { BARDS } from '../../src/games/cards/scene/bard.ts';
import { CARD_ICONS } from '../../src/games/cards/scene/card-icons.ts';
import { AUGMENT_ICONS } from '../../src/games/cards/scene/marks.ts';
import { MUSICIAN_FIGURES } from '../../src/games/cards/scene/musicians.ts';
import { PORTRAITS } from '../../src/games/cards/scene/portraits.ts';
import { DOORS, EVENT_PICTURES } from '../../src/games/cards/scene/road.ts';
import { sheetOf } from './card-sheet.ts';
import { toPng } from '../../src/glyphs/png.ts';
import { button, dealt, dialog, dragOver, hand, resume, slot } from '../browser/cards.ts';
import { expect, shoot, test } from '../browser/page.ts';
import { isFull, runAt } from '../cards/runs.ts';

test('cards: sprite sheets', () => {
  const sheets = {
    portraits: toPng(sheetOf([...Object.values(PORTRAITS), ...Object.values(BARDS)], 7, 56, 56), 4),
    road: toPng(sheetOf([MUSICIAN_FIGURES, DOORS, EVENT_PICTURES].flatMap(Object.values), 10, 32, 32), 4),
    icons: toPng(sheetOf([...Object.values(CARD_ICONS), ...Object.values(AUGMENT_ICONS)], 9, 32, 22), 5),
  };
  mkdirSync('shots', { recursive: true });
  for (const [name, png] of Object.entries(sheets)) writeFileSync(`shots/cards-${name}.png`, png);
});

test('cards: a newcomer', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Bard of Cards').click();
  await dialog(page, 'Bard of Cards').waitFor();
  await shoot(page, 'cards-setup');
  for (const [name, shot] of [
    ['All cards', 'all'],
    ['How to play', 'help'],
  ]) {
    await button(page, name).click();
    await shoot(page, `cards-${shot}`);
    await page.keyboard.press('Escape');
  }
  await page.getByRole('textbox').fill('tour');
  await button(page, /^Start$/).click();
  await dialog(page, 'Fight').waitFor();
  await dealt(page);
  await shoot(page, 'cards-first');
  await dragOver(page, hand(page).first(), slot(page, 0));
  await shoot(page, 'cards-drag');
  await page.mouse.up();
  for (const key of ['s', 'd', 'f', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('group', { name: /^(?!Pip).*health/ })).not.toHaveAccessibleName(/ (\d+) of \1 /);
  await shoot(page, 'cards-performing');
  await expect(button(page, 'Perform')).toBeVisible();
  await page.keyboard.press('Escape');
  await shoot(page, 'cards-menu');
});

test('cards: a boss in every window', async ({ page }) => {
  const isGrand = ({ fight }) =>
    fight?.foe === 'conductor' &&
    fight.standing.turn > 0 &&
    fight.preview.shape === 'climb' &&
    fight.preview.heeded &&
    fight.preview.parts.filter(Boolean).length > 2 &&
    fight.preview.foeHealth > 0 &&
    isFull(fight);
  await resume(page, runAt(isGrand));
  for (const [width, height] of [
    [1280, 720],
    [1366, 650],
    [1920, 1080],
    [1900, 950],
    [1024, 640],
    [390, 760],
  ]) {
    await page.setViewportSize({ width, height });
    await button(page, /^Perform/).hover();
    await shoot(page, `cards-boss-${width}`);
  }
});

for (const [foe, turn] of Object.entries({ witch: 1, bullfrog: 1, sphinx: 1, bats: 1 })) {
  test(`cards: ${foe}`, async ({ page }) => {
    const isMidFight = ({ fight }) => fight?.foe === foe && fight.standing.turn === turn && isFull(fight);
    await resume(page, runAt(isMidFight, { instrument: 'drum' }));
    await page.locator('.intent').hover();
    await shoot(page, `cards-${foe}`);
  });
}

test('cards: a loss', async ({ page }) => {
  await resume(
    page,
    runAt((view) => view.phase === 'lost', { level: 10 }),
  );
  await shoot(page, 'cards-loss');
});

test('cards: a big hand', async ({ page }) => {
  const isCrowded = ({ fight }) => fight?.hand.length >= 7 && fight.aside.length > 0 && isFull(fight);
  await resume(page, runAt(isCrowded, { instrument: 'flute' }));
  await hand(page).nth(2).hover();
  await shoot(page, 'cards-big-hand');
});

for (const [width, height] of [
  [1280, 720],
  [390, 760],
]) {
  test(`cards: rewards at ${width}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await resume(
      page,
      runAt((view) => view.phase === 'upgrade' && view.floor === 7),
    );
    await shoot(page, `cards-upgrade-${width}`);
    await page.locator('.card-button:not([aria-disabled])').first().click();
    await shoot(page, `cards-workbench-${width}`);
    await button(page, 'Upgrade Louder').click();
    await shoot(page, `cards-reward-${width}`);
  });

  test(`cards: the ending at ${width}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await resume(
      page,
      runAt((view) => view.phase === 'won'),
    );
    await shoot(page, `cards-ending-${width}`);
    await button(page, 'Back to the title').click();
    await button(page, /^Bard of Cards/).click();
    await dialog(page, 'Bard of Cards').waitFor();
    await shoot(page, `cards-setup-${width}`);
    await button(page, 'Songbook').click();
    await button(page, 'Won against').click();
    await shoot(page, `cards-songbook-${width}`);
  });
}
