import { expect, test } from './page.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const dial = (page, name) => page.getByRole('slider', { name });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('settings change by keys and by mouse, and outlast a reload', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Adventure')).toBeFocused();
  await press(page, 'KeyM');
  await expect(page.getByText('Sound is off')).toBeVisible();
  await press(page, 'Shift+Tab', 'Enter');
  await expect(dial(page, 'Sound')).toBeFocused();
  await press(page, 'ArrowDown', ...Array(5).fill('ArrowRight'), 'ArrowLeft', 'KeyS', 'KeyA');
  await dial(page, 'View').getByText('Widest').click();
  await dial(page, 'Motion').getByText('Motion').click();
  await press(page, 'Escape');
  await expect(button(page, 'Settings')).toBeFocused();

  await page.reload();
  await button(page, 'Settings').click();
  await expect(page.getByText('VileR')).toBeVisible();
  const values = await page
    .getByRole('slider')
    .evaluateAll((rows) => rows.map((row) => row.ariaValueText ?? row.ariaValueNow));
  expect(values).toEqual(['Off', '9', '4', '100%', 'Widest', 'Reduced', 'VGA', '100%', 'Off']);
});

test("a change keeps a newer release's settings, and damaged ones fall back", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('glyphbound.settings', '{"zoomOut":5,"music":2,"palette":"x"}'));
  await page.goto('/');
  await button(page, 'Settings').click();
  await expect(dial(page, 'View')).toHaveAttribute('aria-valuetext', 'Close');
  await press(page, 'Enter');
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem('glyphbound.settings')));
  expect(stored).toEqual({ zoomOut: 5, music: 2, palette: 'x', muted: true });
});

test('settings that cannot be stored still apply, and say so', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('/');
  await button(page, 'Settings').click();
  await dial(page, 'Sound').getByText('Off').click();
  await expect(page.getByRole('alert')).toContainText('will not store these settings');
  await expect(dial(page, 'Sound')).toHaveAttribute('aria-valuetext', 'Off');
});

test('the title moves, unless motion is reduced', async ({ page }) => {
  const picture = () => page.locator('canvas.display').evaluate((canvas) => canvas.toDataURL());
  await page.goto('/');
  await expect.poll(picture).not.toBe(await picture());

  const expectStill = async () => {
    const still = await picture();
    await page.waitForTimeout(300);
    expect(await picture()).toBe(still);
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expectStill();

  await button(page, 'Settings').click();
  await dial(page, 'Motion').getByText('Full').click();
  await expect.poll(picture).not.toBe(await picture());
  await dial(page, 'Motion').getByText('Reduced').click();
  await expectStill();
});

test('the whole title menu is in sight in a low window', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto('/');
  await expect(button(page, 'Settings')).toBeVisible();
  for (const row of await page.getByRole('button').all()) await expect(row).toBeInViewport({ ratio: 1 });
});

test('a file that is no save is explained, whether chosen or dropped', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Saves').click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import a file').click();
  await (
    await chooser
  ).setFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Buy more arrows.') });
  await expect(page.getByRole('status')).toContainText('"notes.txt". This file is not a Glyphbound save.');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(17 * 1024 * 1024)], 'film.mp4'));
    transfer.items.add(new File([], 'empty'));
    return transfer;
  });
  await page.getByRole('dialog').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('status')).toContainText(/film.mp4.*limit is 16 MB.*This file is empty/);
  await expect(page.getByText('No saves yet.')).toBeVisible();
});
