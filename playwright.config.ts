import { defineConfig } from 'playwright/test';
import { clockAt } from './tests/support/clock.ts';

/** When the tests begin, whatever today is: a Tuesday afternoon, late in a month. */
const SUITE_START = process.env.TEST_NOW ?? '2026-12-29T13:30:00-03:00';

// The workers and all that they start inherit the clock. A packaged app accepts no clock but the computer's.
if (!process.env.EXPEDIENTE_PACKAGED_APP) Object.assign(process.env, clockAt(SUITE_START));

/** What plain `npm test` has time for: each domain's main journeys, and those that depend on the operating system. */
const MAIN = [
  'billing/month-end.spec.ts',
  'catalog/clients.spec.ts',
  'finance/statements.spec.ts',
  'imports/imports.spec.ts',
  'people/people.spec.ts',
  'platform/{browser,crash,desktop,native,saving,search,security,upgrade}.spec.ts',
  'sales/lead-to-invoice.spec.ts',
  'support/ticket-queue.spec.ts',
  'work/{calendar,journey,month-closing,offline}.spec.ts',
];

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: process.env.EXPEDIENTE_PACKAGED_APP ? /\.(spec|packaged)\.ts$/ : '**/*.spec.ts',
  projects: [
    { name: 'main', testMatch: MAIN },
    { name: 'others', testIgnore: MAIN },
  ],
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
