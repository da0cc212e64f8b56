import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

const port = Number(process.env.GLYPHBOUND_TEST_PORT ?? 4371);
// Playwright empties this folder before each run.
const data = 'test-results/server';

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    launchOptions: launchOptions(),
    // Caching the whole site for every test would double their time. The tests of offline play allow it.
    serviceWorkers: 'block',
  },
  webServer: {
    command: `node dist/node/cli.js serve --port ${port} --data ${data} --per-address 1000 --log-level warn`,
    url: `http://127.0.0.1:${port}/healthz`,
  },
  projects: [
    { name: 'browser', testDir: 'test/browser', testMatch: '*.spec.ts' },
    { name: 'firefox', testDir: 'test/other-browsers', testMatch: '*.spec.ts' },
    { name: 'webkit', testDir: 'test/other-browsers', testMatch: '*.spec.ts', testIgnore: 'keyboards.spec.ts' },
    { name: 'shots', testDir: 'test/shots', testMatch: '*.spec.ts' },
  ],
});
