// Runs the main.ts of a folder bundled, as the game is. tsx would slow it: it names every closure each time that one is made.
import { build } from 'tsdown';

const [folder] = process.argv.splice(2, 1);
const outDir = `node_modules/.cache/${folder}`;
await build({
  config: false,
  entry: `${folder}/main.ts`,
  outDir,
  dts: false,
  deps: { neverBundle: ['@playwright/test', 'tsdown'] },
  logLevel: 'error',
});
await import(`../${outDir}/main.mjs`);
