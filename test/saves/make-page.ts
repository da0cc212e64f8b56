// Uses the page in Chromium as a player would, and writes down all that it has stored. README.md tells how to run it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';

const [folder, address] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions());
const context = await browser.newContext({ baseURL: address, serviceWorkers: 'block' });
const page = await context.newPage();
const button = (name) => page.getByRole('button', { name }).last();
const played = () => page.waitForFunction(() => performance.getEntriesByName('playable').length > 0);

async function press(keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key, { delay: 250 });
  await page.waitForTimeout(1000);
}

// A finished run goes into its game's history when it is opened. The last one is not finished, and keeps its slot.
for (const name of ['cards-lost', 'cards-won', 'delve-lost', 'delve-won', 'cards-fight']) {
  await page.goto('/');
  await button('Saves').click();
  await page.locator('input[type=file]').setInputFiles(join(folder, `${name}.glyphsave`));
  await page.getByText('Imported').waitFor();
  await page.goto('/');
  await button('Continue').click();
  await played();
  await page.waitForTimeout(4000);
}
await button('Menu').click();
await button('Animation').click();

for (const [query, keys] of [
  ['game=valor&seed=kept', 'ArrowUp ArrowUp'],
  ['game=adventure&seed=kept&class=mage&name=Wren', 'ArrowRight ArrowRight ArrowRight Escape'],
]) {
  await page.goto(`/?${query}`);
  await played();
  await press(keys);
}

await page.goto('/');
await button('Settings').click();
const turns = {
  Effects: 'ArrowRight',
  Music: 'ArrowLeft',
  View: 'ArrowRight',
  Motion: 'ArrowRight',
  Colours: 'ArrowRight',
  Speed: 'ArrowLeft',
  Narration: 'ArrowRight',
  Sound: 'ArrowLeft',
};
for (const [name, key] of Object.entries(turns)) await page.getByRole('slider', { name }).press(key);
await button('Controls').press('Enter');
await button('Bag: key I').press('Enter');
await press('KeyJ');

writeFileSync(join(folder, 'page.json'), JSON.stringify(await context.storageState({ indexedDB: true })));
await browser.close();
