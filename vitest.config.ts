import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const shared = { setupFiles: ['test/support/seed-properties.ts', 'test/adventure/match-map.ts'], isolate: false };

export default defineConfig({
  test: {
    // The default leaves a core idle, and the tests of servers mostly wait.
    maxWorkers: availableParallelism() + 1,
    projects: [
      { test: { ...shared, name: 'unit', include: ['src/**/*.test.ts', 'test/*.test.ts'], testTimeout: 120_000 } },
      { test: { ...shared, name: 'soak', include: ['src/**/*.soak.ts', 'test/*.soak.ts'], testTimeout: 3_600_000 } },
      { test: { name: 'install', include: ['test/install/*.test.ts'], testTimeout: 600_000, hookTimeout: 600_000 } },
      { test: { ...shared, name: 'cluster', include: ['test/cluster/*.test.ts'], testTimeout: 120_000 } },
    ],
  },
});
