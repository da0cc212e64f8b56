// The benchmarks run bundled, as the game does. tsx would slow them: it names every closure each time that one is made.
import { build } from 'tsdown';

const outDir = 'node_modules/.cache/bench';
await build({
  config: false,
  entry: 'bench/main.ts',
  outDir,
  dts: false,
  deps: { neverBundle: ['@playwright/test'] },
  logLevel: 'error',
});
await import(`../${outDir}/main.mjs`);
