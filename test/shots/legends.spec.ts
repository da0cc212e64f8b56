import { isBossMarking, resume, twin } from '../browser/legends-player.ts';
import { expect, openGame, shoot, test } from '../browser/page.ts';

/** Each has a whole scale. Between those, letters are smoothed and leave the 16 colours. */
const WINDOWS = { laptop: [1366, 650], large: [2560, 1440], small: [901, 701], narrow: [390, 780] };

async function inEveryWindow(page, name) {
  for (const [label, [width, height]] of Object.entries(WINDOWS)) {
    await page.setViewportSize({ width, height });
    await page.waitForTimeout(150);
    await shoot(page, `${name}-${label}`);
  }
  await page.setViewportSize({ width: 1280, height: 720 });
}

async function shootAfter(page, key, name) {
  await page.keyboard.press(key);
  await shoot(page, name);
  await page.keyboard.press('Escape');
}

test('setting up Legends', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Legends of Valor' }).click();
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  await shoot(page, 'valor-setup');
  await inEveryWindow(page, 'valor-setup');
  await shootAfter(page, '?', 'valor-instructions');
  await page.getByRole('button', { name: 'Middle lane' }).click();
  await shoot(page, 'valor-roster');
});

test('a Valor campaign', async ({ page }) => {
  await openGame(page, 'game=valor&seed=tour');
  await shoot(page, 'valor-start');
  await page.keyboard.press('KeyB');
  await page.keyboard.press('Enter');
  await shoot(page, 'valor-market');
  await inEveryWindow(page, 'valor-market');

  const { run, playUntil } = twin('valor', { seed: 'tour' });
  await playUntil(
    (view) =>
      view.match === 'the-stockade' &&
      view.intents.some(({ move }) => move) &&
      view.previews.some(({ spell }) => spell),
  );
  await resume(page, run);
  await shoot(page, 'valor');
  await inEveryWindow(page, 'valor');
  await shootAfter(page, 'KeyC', 'valor-cast');
  await shootAfter(page, 'KeyV', 'valor-skill');
  await shootAfter(page, 'KeyT', 'valor-teleport');
  await shootAfter(page, 'KeyI', 'valor-statistics');
  await playUntil((view) => view.isResting);
  await resume(page, run);
  await shoot(page, 'valor-match-won');
  await playUntil((view) => view.intents.some(({ action }) => action === 'leap'));
  await resume(page, run);
  await shoot(page, 'valor-tyrant');
});

test('a journey of Monsters and Heroes', async ({ page }) => {
  await openGame(page, 'game=party&seed=tour');
  await shoot(page, 'party-map');
  const { run, playUntil } = twin('party', { seed: 'tour' });
  await playUntil((view) => view.phase === 'battle');
  await resume(page, run);
  await shoot(page, 'party-battle');
  await inEveryWindow(page, 'party-battle');
  await page.keyboard.press('KeyF');
  await page.waitForTimeout(150);
  await shoot(page, 'party-blow');
  for (const [name, isThere] of Object.entries({
    spoils: (view) => view.phase === 'spoils',
    site: (view) => view.encounter,
    queen: isBossMarking,
    mistfen: (view) => view.lairsBeaten === 1,
    dirge: isBossMarking,
    peaks: (view) => view.lairsBeaten === 2,
    inferno: isBossMarking,
  })) {
    await playUntil(isThere);
    await resume(page, run);
    await shoot(page, `party-${name}`);
  }
  await resume(page, twin('party', { seed: 'tour', size: 12 }).run);
  await shoot(page, 'party-largest-map');
});
