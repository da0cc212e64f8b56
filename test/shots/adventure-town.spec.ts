import { armor, weapon } from '../../src/games/adventure/testing/outfit.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueRun } from '../browser/adventure-page.ts';
import { shoot, test } from '../browser/page.ts';

const WINDOWS = [
  { width: 1366, height: 650 },
  { width: 1920, height: 1080 },
  { width: 1280, height: 720 },
];

const GOODS = { coin: 128, xp: 40, iron: 6, wood: 8, gold: 3, stick: 14, apple: 9, plum: 4, berry: 2, ore: 7, fish: 3 };
const TOOLS = { map: 1, axe: 1, pickaxe: 1, rod: 1, bucket: 1, torch: 1, 'health-flask': 1 };

const veteran = () =>
  inTheHills({
    level: 5,
    worn: ['wood-shield', 'iron-amulet', 'wave', armor('Plate', 'Body', { strength: 3 })],
    bag: [weapon('Sword', { damage: 7, material: 'gold' })],
    items: { ...GOODS, ...TOOLS, 'fire-essence': 3, diamond: 1, bomb: 3, worm: 10, 'iron-ring': 1, crystal: 2 },
  }).knowTheTown();

async function shootWindows(page, name) {
  for (const size of WINDOWS) {
    await page.setViewportSize(size);
    await page.waitForTimeout(150);
    await shoot(page, `adventure-${name}${size.width === 1280 ? '' : `-${size.width}`}`);
  }
}

test('trade and errands', async ({ page }) => {
  await continueRun(page, veteran().talkTo('druid').run);
  await page.getByRole('button', { name: /^Single flower/ }).click();
  await shootWindows(page, 'shop');
  await page.getByRole('button', { name: 'Sell something' }).click();
  await shoot(page, 'adventure-selling');
  await page.getByRole('button', { name: 'Something else' }).click();
  await page.getByRole('button', { name: 'Quest' }).click();
  await shoot(page, 'adventure-errand');
});

test('the menus of a seasoned hero', async ({ page }) => {
  const game = veteran();
  for (const giver of ['elder', 'smith', 'girl', 'captain', 'scout']) game.talkTo(giver).choose(/Quest/, 'Accept');
  for (const camp of ['fisher', 'miner', 'logger', 'nomad', 'pathfinder', 'guy']) game.face(camp).wait();
  await continueRun(page, game.run);
  for (const [key, name] of Object.entries({ KeyI: 'full-bag', KeyJ: 'quest-log', KeyM: 'map', KeyC: 'forge' })) {
    await page.keyboard.press(key);
    if (name === 'full-bag') await page.getByRole('button', { name: 'Plain Sword' }).focus();
    await shootWindows(page, name);
    await page.keyboard.press('Escape');
  }
  await page.keyboard.press('KeyC');
  await page.getByRole('tab', { name: 'Arms' }).click();
  await page.getByRole('button', { name: /^Fire shield/ }).focus();
  await shoot(page, 'adventure-forge-lacking');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await shootWindows(page, 'pause-map');
  await page.getByRole('button', { name: 'Codex' }).click();
  await page.getByRole('dialog', { name: 'Codex' }).waitFor();
  await page.getByRole('textbox').fill('Iron sword');
  await shoot(page, 'adventure-codex');
});

test('the tavern', async ({ page }) => {
  await continueRun(page, veteran().face('war-table').run);
  await shoot(page, 'adventure-tavern');
  await page.keyboard.press('KeyE');
  await page.waitForTimeout(300);
  await shoot(page, 'adventure-war-table');
});
