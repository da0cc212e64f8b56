import { expect } from './page.ts';

export async function dropOnTitle(page, bytes) {
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Online' })).toBeVisible();
  const dataTransfer = await page.evaluateHandle((numbers) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(numbers)], 'run.glyphreplay'));
    return transfer;
  }, Array.from(bytes));
  // The title listens for files a moment after it shows.
  await expect(async () => {
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await expect(page.getByRole('dialog', { name: 'Title' })).toBeHidden({ timeout: 1000 });
  }).toPass();
}
