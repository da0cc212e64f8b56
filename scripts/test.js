// Installs what is missing, a browser included, then runs the unit, property and browser tests.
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
run('npx --no -- vitest run --project unit');
run('npx --no -- playwright test --project browser');
