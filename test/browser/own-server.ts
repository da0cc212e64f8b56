// For tests that restart, close or moderate a server, which the other tests could not then share.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { test as base } from '@playwright/test';
import { bePatient } from './patience.ts';

const CLI = 'dist/node/cli.js';

export const operate = (data, ...args) => promisify(execFile)(process.execPath, [CLI, ...args, '--data', data]);

class Server {
  data = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  url;
  private child;

  /** Once it has had a port, it keeps it. */
  async start(...flags) {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [CLI, 'serve', '--port', port, '--data', this.data, '--log-level', 'error', ...flags];
    this.child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    [this.url] = /http:\S+/.exec(String(await once(this.child.stdout, 'data')));
    return this.url;
  }

  async stop() {
    const { child } = this;
    this.child = undefined;
    child?.send('shutdown');
    if (child) await once(child, 'exit');
  }
}

/** The browser logs each refused request as an error, so here only an uncaught one fails a test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(bePatient(page));
    base.expect(errors).toEqual([]);
  },
  server: async ({ page }, use) => {
    const server = new Server();
    await use(server);
    await page.close();
    await server.stop();
    rmSync(server.data, { recursive: true, force: true });
  },
});
