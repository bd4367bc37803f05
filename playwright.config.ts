import { defineConfig } from 'playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  outputDir: 'test-results',
  tsconfig: 'tsconfig.json',
  reporter: 'list',
  retries: 0,
  // The tests share one desktop: its focus, tray and notifications.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
});
