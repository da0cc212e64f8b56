import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { ROOT } from '../command.ts';
import { scratchFolder } from '../terminal.ts';
import { peek } from './adventure-page.ts';
import { expect, test } from './page.ts';

test.use({ serviceWorkers: 'allow' });

const button = (page, name) => page.getByRole('button', { name });
const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A plain static host, with a copy of the site under a sub-path. */
async function host() {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist/web'), folder, { recursive: true });
  const server = express().use('/games/glyphbound', express.static(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return { folder, stop, url: `http://127.0.0.1:${server.address().port}/games/glyphbound/` };
}

/** A build differs from the last in its page, and in the revision that its worker lists for it. */
function publishAnother(folder) {
  const [page, worker] = ['index.html', 'sw.js'].map((name) => join(folder, name));
  const revision = () => createHash('md5').update(readFileSync(page)).digest('hex');
  const old = revision();
  writeFileSync(page, readFileSync(page, 'utf8').replace('<title>Glyphbound', '<title>Newer'));
  writeFileSync(worker, readFileSync(worker, 'utf8').replace(old, revision()));
}

test('from a sub-path of a static host, it can be installed, and every game plays with the host gone', async ({
  page,
}) => {
  const { url, stop } = await host();
  await page.addInitScript(() => (navigator.storage.persist = async () => Boolean((sessionStorage.asked = 'yes'))));
  await page.goto(url);
  await untilCached(page);
  const client = await page.context().newCDPSession(page);
  const { installabilityErrors } = await client.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  stop();

  for (const game of ['cards', 'party', 'valor', 'delve', 'adventure']) {
    await page.goto(`${url}?game=${game}&seed=offline`);
    await expect.poll(async () => (await peek(page)).game).toBe(game);
  }
  await page.keyboard.press('ArrowRight');
  expect((await peek(page)).hero.x).toBe(28);
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('yes');
});

test('a new build is offered, never forced, and keeps the saves', async ({ page }) => {
  const { url, folder, stop } = await host();
  await page.goto(`${url}?game=cards&seed=update`);
  await untilCached(page);
  publishAnother(folder);
  await page.goto(url);
  await expect(button(page, 'Update to the new version')).toBeVisible();
  await expect(page).toHaveTitle('Glyphbound');
  await button(page, 'Update to the new version').click();
  await expect(page).toHaveTitle('Newer');
  await expect(button(page, 'Continue')).toContainText('Pip');
  stop();
});
