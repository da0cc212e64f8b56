// Builds dist/ if any of its sources has changed, or always with --force. Serving needs no type declarations, which
// take longest, so `npm start` leaves them out.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { installMissingPackages, root, run } from './shell.js';

const stamp = join(root, 'dist', '.sources');

function fingerprint() {
  const sources = readdirSync(join(root, 'src'), { recursive: true }).map((file) => join('src', file));
  const hash = createHash('sha256');
  for (const file of [
    ...sources.sort(),
    'package-lock.json',
    'vite.config.ts',
    'tsdown.config.ts',
    'scripts/offline-site.ts',
    'scripts/page-chunks.ts',
  ]) {
    const path = join(root, file);
    if (!/\.(test|soak)\.ts$/.test(file) && statSync(path).isFile()) hash.update(file).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/** Puts a gzipped copy beside each script and style sheet, so that a server spends no time on compressing them. */
function compressAssets() {
  const assets = join(root, 'dist', 'web', 'assets');
  for (const file of readdirSync(assets).filter((name) => /\.(js|css)$/.test(name))) {
    writeFileSync(join(assets, `${file}.gz`), gzipSync(readFileSync(join(assets, file))));
  }
}

installMissingPackages();
const sources = fingerprint();
const [bare, typed] = [`${sources} without types`, sources];
const wantsTypes = !process.argv.includes('serve');
const built = existsSync(stamp) ? readFileSync(stamp, 'utf8') : '';
if (process.argv.includes('--force') || (built !== typed && (wantsTypes || built !== bare))) {
  console.error('Building…');
  run('npx --no -- vite build --logLevel warn');
  compressAssets();
  run(`npx --no -- tsdown --log-level warn${wantsTypes ? '' : ' --no-dts'}`);
  writeFileSync(stamp, wantsTypes ? typed : bare);
}
