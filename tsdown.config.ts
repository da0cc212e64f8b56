import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/library/index.ts',
    heroes: 'src/library/heroes.ts',
    cli: 'src/cli/main.ts',
    'libsql-worker': 'src/server/store/libsql.worker.ts',
    'worlds-worker': 'src/server/rooms/worlds.worker.ts',
  },
  outDir: 'dist/node',
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: { compilerOptions: { incremental: false } },
});
