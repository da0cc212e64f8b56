import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { index: 'src/library/index.ts', heroes: 'src/library/heroes.ts', cli: 'src/cli/main.ts' },
  outDir: 'dist/node',
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: { compilerOptions: { incremental: false } },
});
