// Installs what is missing, a browser included, then runs the unit and property tests and the main journeys in the
// browser. With the argument `page` it runs every browser test instead.
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { run } from './shell.js';

await import('./build.js');
if (!findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  run(
    canUseApt
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium'
      : 'npx --no -- playwright install chromium',
  );
}
const isQuick = process.argv[2] !== 'page';
if (isQuick) run('npx --no -- vitest run --project unit');
run(`npx --no -- playwright test --project=browser ${isQuick ? 'adventure.spec delve.spec loading.spec' : ''}`);
