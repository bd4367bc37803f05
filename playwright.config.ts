import { defineConfig } from 'playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: process.env.EXPEDIENTE_PACKAGED_APP ? /\.(spec|packaged)\.ts$/ : '**/*.spec.ts',
  outputDir: 'test-results',
  tsconfig: 'tsconfig.json',
  reporter: 'list',
  retries: 0,
  // A test needs a desktop's focus, tray and notifications to itself. Only on Linux has each worker its own.
  workers: process.platform === 'linux' ? 2 : 1,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
});
