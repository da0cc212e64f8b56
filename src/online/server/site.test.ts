import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { site as siteOf } from './site.ts';

// The site is itself inside a folder named "assets", which must not make its page immutable.
const home = mkdtempSync(join(tmpdir(), 'glyphbound-'));
const folder = join(home, 'assets', '.hidden', 'web');
let site;
let health = () => Promise.resolve();

beforeAll(async () => {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), 'the page');
  writeFileSync(join(folder, 'assets', 'main-abc.js'), 'the script');
  writeFileSync(join(folder, 'assets', 'main-abc.js.gz'), gzipSync('the script'));
  writeFileSync(join(folder, '..', 'outside.txt'), 'not for players');
  const app = siteOf({
    folder,
    api: (_request, _response, next) => next(),
    checkHealth: () => health(),
    socketHosts: () => [],
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  site = { server, url: `http://127.0.0.1:${server.address().port}` };
});

afterAll(() => {
  site.server.close();
  site.server.closeAllConnections();
  rmSync(home, { recursive: true });
});

test('the health check answers, and says when the database does not', async () => {
  expect(await (await fetch(`${site.url}/healthz`)).json()).toEqual({ status: 'ok' });
  health = () => Promise.reject(new Error('down'));
  expect((await fetch(`${site.url}/healthz`)).status).toBe(503);
});

test('the page is never stale, and its hashed assets are kept', async () => {
  const page = await fetch(`${site.url}/?game=cards`);
  expect([await page.text(), page.headers.get('cache-control')]).toEqual(['the page', 'no-cache']);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect((await fetch(`${site.url}/assets/main-abc.js`)).headers.get('cache-control')).toContain('immutable');
});

test.each([
  ['gzip, br', 'gzip'],
  ['identity', null],
])('a browser that accepts %s gets the script with the encoding %s', async (accepted, encoding) => {
  const response = await fetch(`${site.url}/assets/main-abc.js`, { headers: { 'accept-encoding': accepted } });
  expect([await response.text(), response.headers.get('content-encoding')]).toEqual(['the script', encoding]);
  expect(response.headers.get('content-type')).toContain('javascript');
  expect(response.headers.get('vary')).toBe('Accept-Encoding');
});

test.each(['/missing', '/..%2foutside.txt', '/%', '/%00'])('%s gives a bare "Not Found"', async (path) => {
  const response = await fetch(site.url + path);
  expect([response.status, await response.text()]).toEqual([404, 'Not Found']);
});

test('a request that cannot be met shows no stack trace', async () => {
  const response = await fetch(site.url, { headers: { range: 'bytes=900-' } });
  expect([response.status, await response.text()]).toEqual([416, 'Range Not Satisfiable']);
});
