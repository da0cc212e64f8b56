import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @returns {string | undefined} Chromium from CHROMIUM_PATH or PATH. Without one, Playwright uses its own. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** How the tests, screenshots and benchmarks all start the browser. */
export function launchOptions() {
  return { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };
}
