import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { launch, virtualScreen } from './programs.ts';

/** WebDriver's characters for the keys that type none. */
const KEYS = {
  Enter: '\uE006',
  Shift: '\uE008',
  Escape: '\uE00C',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** Debian keeps it in the folder of the processor's libraries. Elsewhere the driver finds its own. */
function findMiniBrowser() {
  const paths = readdirSync('/usr/lib').map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return paths.find((path) => existsSync(path));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Drives WebKitGTK, which has Safari's engine, over plain WebDriver. */
export async function openWebKit({ viewport }) {
  const [screen, port] = [await virtualScreen(), await freePort()];
  const env = { ...screen.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const stopAll = async (driver?) => {
    await driver?.stop();
    await screen.stop();
  };
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };

  let driver, session;
  try {
    driver = launch('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env });
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const options = { binary: findMiniBrowser(), args: ['--automation'] };
    const { sessionId } = await post('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    session = `/session/${sessionId}`;
    await post(`${session}/window/rect`, viewport);
  } catch (error) {
    await stopAll(driver);
    throw error;
  }

  const act = (type, ...actions) => post(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post(`${session}/url`, { url }),
    reload: () => post(`${session}/refresh`, {}),
    evaluate: (script, argument = null) =>
      post(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
    press: (key) => act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
    clickAt: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    async screenshot() {
      const response = await fetch(`http://127.0.0.1:${port}${session}/screenshot`);
      return Buffer.from((await response.json()).value, 'base64');
    },
    close: () => stopAll(driver),
  };
}
