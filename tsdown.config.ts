import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: {
    index: 'src/apps/library/index.ts',
    bots: 'src/apps/library/bots.ts',
    heroes: 'src/games/heroes/library/index.ts',
    cli: 'src/apps/cli/main.ts',
    'sim-worker': 'src/apps/sim/sim.worker.ts',
    'libsql-worker': 'src/online/server/store/libsql.worker.ts',
    'maps-worker': 'src/online/server/rooms/maps.worker.ts',
  },
  outDir: 'dist/node',
  platform: 'node',
  target: 'node20.19',
  fixedExtension: false,
  dts: { compilerOptions: { incremental: false } },
});
