import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import express from 'express';
import { ROOT } from '../terminal/command.ts';
import { scratchFolder } from '../terminal/terminal.ts';
import { peek } from './adventure-page.ts';
import { expect, test } from './page.ts';

test.use({ serviceWorkers: 'allow' });

const button = (page, name) => page.getByRole('button', { name });
/** A build is some fifty files to store. */
const CACHING = { timeout: 60_000 };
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

/** Another build has another page, other names for its scripts and styles, and none of the last one's files. */
function publishAnother(folder) {
  const [page, assets] = ['index.html', 'assets'].map((name) => join(folder, name));
  const revision = () => createHash('md5').update(readFileSync(page)).digest('hex');
  const old = revision();
  const names = readdirSync(assets).filter((name) => /\.(js|css)$/.test(name));
  const renamed = (path) =>
    names.reduce((text, name) => text.replaceAll(name, `next-${name}`), readFileSync(path, 'utf8'));
  for (const name of names) {
    writeFileSync(join(assets, `next-${name}`), renamed(join(assets, name)));
    rmSync(join(assets, name));
  }
  writeFileSync(page, renamed(page).replace('<title>Glyphbound', '<title>Newer'));
  writeFileSync(join(folder, 'sw.js'), renamed(join(folder, 'sw.js')).replace(old, revision()));
}

test('from a sub-path of a static host, it can be installed, and every game plays with the host gone', async ({
  page,
}) => {
  const { url, stop } = await host();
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
});

test('a new build is offered, never forced, and keeps the saves', async ({ page }) => {
  const { url, folder, stop } = await host();
  await page.goto(`${url}?game=cards&seed=update`);
  await untilCached(page);
  publishAnother(folder);
  await page.goto(url);
  await expect(button(page, 'Update to the new version')).toBeVisible(CACHING);
  await expect(page).toHaveTitle('Glyphbound');
  await button(page, 'Update to the new version').click();
  await expect(page).toHaveTitle('Newer', CACHING);
  await expect(button(page, 'Continue')).toContainText('Pip');
  stop();
});

test('a game plays on while another tab updates, and can still load the rest of its build', async ({
  page,
  context,
}) => {
  test.slow();
  const { url, folder, stop } = await host();
  const kept = (tab) => tab.evaluate(() => caches.has('glyphbound-earlier-builds'));
  await page.goto(url);
  await untilCached(page);
  await page.goto(`${url}?game=adventure&seed=update`);
  await page.getByRole('img', { name: 'The Glade' }).waitFor();
  await page.keyboard.press('Escape');
  await page.evaluate(() => (window.isSamePage = true));

  publishAnother(folder);
  const other = await context.newPage();
  await other.goto(url);
  await button(other, 'Update to the new version').click();
  await expect(other).toHaveTitle('Newer', CACHING);
  await button(other, 'Continue').waitFor();

  await button(page, 'Codex').click();
  await expect(page.getByText(/\d+ entries/)).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Save and quit').click();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  expect(await kept(page)).toBe(true);

  await other.close();
  await button(page, 'Update to the new version').click();
  await expect(page).toHaveTitle('Newer', CACHING);
  await expect.poll(() => kept(page)).toBe(false);
  stop();
});
