import { defineConfig } from 'vitest/config';
import { alias } from './scripts/bundle/targets.ts';

const api = { include: ['tests/api/**/*.test.ts'], isolate: false };

export default defineConfig({
  resolve: { alias },
  test: {
    maxWorkers: 2,
    fsModuleCache: true,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{shared,server,electron,renderer,scripts}/**/*.test.{ts,tsx}'] },
      },
      { extends: true, test: { name: 'api', ...api } },
      // One for each worker.
      ...['2', '3'].map((seed) => ({
        extends: true as const,
        test: {
          name: `simulation-${seed}`,
          include: ['tests/api/work/timer-simulation.test.ts'],
          env: { SIMULATION_RUNS: '500', SIMULATION_SEED: seed },
        },
      })),
      { extends: true, test: { name: 'mailbox', include: ['tests/mailbox/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'api-postgres',
          ...api,
          include: [...api.include, 'tests/postgres/*.test.ts'],
          globalSetup: 'tests/support/postgres-cluster.ts',
        },
      },
    ],
  },
});
