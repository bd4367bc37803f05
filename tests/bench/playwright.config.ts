import { defineConfig } from 'playwright/test';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../../test-results/bench',
  tsconfig: '../../tsconfig.json',
  reporter: 'list',
  // One at a time, so that none disturbs another's figures.
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 60_000 },
});
