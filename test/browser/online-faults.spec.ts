// The browser logs each refused request as an error, so these use Playwright's own `test`.
import { expect, test } from '@playwright/test';
import { FAULTS } from '../../src/online/net/faults.ts';
import { VERSION_HEADER } from '../../src/online/net/version.ts';
import { button, screen } from './online-page.ts';

test.use({ viewport: { width: 640, height: 360 } });

test('the page says when the server is unreachable, of another version, or full', async ({ page }) => {
  const answer = async (path, handler) => {
    await page.unrouteAll();
    await page.route(`**/api/${path}`, handler);
  };
  await answer('*', (route) => route.abort());
  await page.goto('/?online');
  await expect(screen(page, 'No server')).toContainText('The server cannot be reached.');

  // A static host answers every address with its page.
  await answer('*', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await Promise.all([page.waitForResponse('**/api/lobby'), button(page, 'Try again').click()]);
  await expect(screen(page, 'No server')).toContainText('may host only the solo games');

  await answer('*', (route) => route.continue({ headers: { [VERSION_HEADER]: '0-older' } }));
  await button(page, 'Try again').click();
  await expect(screen(page, 'Another version')).toContainText('The server runs another version of the game.');

  const [status, message] = FAULTS.full;
  await answer('join', (route) => route.fulfill({ status, json: { fault: 'full', message } }));
  await button(page, 'Reload').click();
  await button(page, /^City for/).click();
  await expect(screen(page, 'Full')).toContainText('The server is full.');

  await page.unrouteAll();
  await page.goto('/?room=closed');
  await button(page, /^Join as/).click();
  await expect(screen(page, 'Room closed')).toBeVisible();
  await button(page, 'Back to the lobby').click();
  await expect(screen(page, 'Lobby')).toBeVisible();
});

test('over plain HTTP from a public address, the page asks for no password, and a guest still plays', async ({
  page,
}) => {
  await page.setExtraHTTPHeaders({ 'X-Forwarded-For': '203.0.113.9' });
  await page.goto('/?online');
  for (const wish of ['Register', 'Sign in']) {
    await button(page, wish).click();
    await expect(screen(page, 'No passwords here')).toContainText('This connection is not encrypted');
    await expect(page.locator('input')).toHaveCount(0);
    await button(page, 'Back to the lobby').click();
  }
  await button(page, /^City for/).click();
  await page.waitForURL(/room=/);
});
