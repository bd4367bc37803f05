import { cp, mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { test as base, expect, type Page } from 'playwright/test';
import type { RoleSlug } from '@shared/permissions';
import { withPrivateDesktop } from '../../../scripts/setup/desktop.js';
import { startCepServer, type CepServer } from '../../support/cep-server';
import { unwrap } from '../../support/results';
import { launchApp, type DesktopApp, type LaunchOptions } from './desktop-app';
import { bareElectron, electronFlags, launchElectron } from './electron';
import { ADMIN, runCli, startServer, type StandaloneServer } from './standalone-server';

export { expect, unwrap, ADMIN };
export { expectAccessible } from './page-checks';
/** @public */
export { screenshot } from './page-checks';

interface Fixtures {
  /** Makes an empty folder, removed after the test. */
  newFolder: () => Promise<string>;
  /** Every launched app looks its CEPs up here. */
  cep: CepServer;
  /** Any console error fails the test, unless it matches a pattern given to `allow`. */
  consoleErrors: { watch: (page: Page) => void; allow: (pattern: RegExp) => void };
  /** The real app, by default on its first run. */
  launch: (options?: LaunchOptions) => Promise<DesktopApp>;
  /** The real app on its own copy of the example data, signed in. */
  openExample: (role?: RoleSlug) => Promise<DesktopApp>;
  /** A standalone server: on the example data, or on a new database whose administrator is `ADMIN`. */
  serve: (options?: { example?: boolean; specOnly?: boolean }) => Promise<StandaloneServer>;
  /** A browser, which saves what it downloads as the file `downloadTo`. */
  openBrowser: (url: string, downloadTo?: string) => Promise<Page>;
}

interface WorkerFixtures {
  /** Whatever the worker launches opens on a desktop of its own. */
  desktop: void;
  copyExample: (target: string) => Promise<void>;
}

const temporaryFolder = () => mkdtemp(path.join(os.tmpdir(), 'expediente-e2e-'));
const remove = (folder: string) => rm(folder, { recursive: true, force: true, maxRetries: 5 });

export const test = base.extend<Fixtures, WorkerFixtures>({
  desktop: [
    ({}, use) =>
      withPrivateDesktop((env) => {
        for (const [name, value] of Object.entries(env)) {
          if (value === undefined) Reflect.deleteProperty(process.env, name);
          else process.env[name] = value;
        }
        return use();
      }),
    { scope: 'worker', auto: true },
  ],

  // Seeded once, on first use, and then copied.
  copyExample: [
    async ({}, use) => {
      const folder = await temporaryFolder();
      let seeded: Promise<unknown> | undefined;
      await use(async (target) => {
        await (seeded ??= runCli(['seed', '--demo', '--data', folder]));
        await cp(folder, target, { recursive: true });
      });
      await remove(folder);
    },
    { scope: 'worker' },
  ],

  newFolder: async ({}, use) => {
    const parent = await temporaryFolder();
    await use(() => mkdtemp(path.join(parent, 'folder-')));
    await remove(parent);
  },

  cep: async ({}, use) => {
    const server = await startCepServer();
    await use(server);
    await server.close();
  },

  consoleErrors: async ({}, use) => {
    const errors: string[] = [];
    const allowed: RegExp[] = [];
    await use({
      watch(page) {
        page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
        page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
        // Electron answers `beforeunload` itself, and Playwright's own answer would then throw.
        page.on('dialog', (dialog) => void dialog.accept().catch(() => undefined));
      },
      allow: (pattern) => void allowed.push(pattern),
    });
    expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  launch: async ({ newFolder, cep, consoleErrors }, use, testInfo) => {
    const apps: DesktopApp[] = [];
    await use(async (options = {}) => {
      const env = { EXPEDIENTE_VIACEP_URL: cep.url, EXPEDIENTE_BRASILAPI_URL: cep.url, ...options.env };
      const userData = options.userData ?? (await newFolder());
      const app = await launchApp({ ...options, userData, env }, consoleErrors.watch);
      apps.push(app);
      return app;
    });
    for (const app of apps) {
      if (testInfo.status !== testInfo.expectedStatus) {
        await Promise.allSettled([
          app.page.screenshot({ path: testInfo.outputPath('failure.png'), timeout: 5000 }),
          cp(path.join(app.userData, 'logs'), testInfo.outputPath('logs'), { recursive: true }),
        ]);
      }
      await app.quit();
    }
  },

  openExample: async ({ newFolder, copyExample, launch }, use) => {
    await use(async (role = 'admin') => {
      const userData = await newFolder();
      await copyExample(path.join(userData, 'example-data'));
      const app = await launch({ userData });
      unwrap(await app.invoke('connection:choose', { mode: 'example' }));
      await app.signInAs(role);
      return app;
    });
  },

  serve: async ({ newFolder, copyExample }, use) => {
    const servers: StandaloneServer[] = [];
    await use(async ({ example, specOnly } = {}) => {
      const data = await newFolder();
      await (example ? copyExample(data) : runCli(['create-admin', '--email', ADMIN.email, '--data', data]));
      const server = await startServer(data, specOnly ? ['--spec-only'] : []);
      servers.push(server);
      return server;
    });
    for (const server of servers) await server.stop();
  },

  openBrowser: async ({ newFolder, consoleErrors }, use) => {
    const args = [path.join(import.meta.dirname, 'browser-window.js'), ...electronFlags(await newFolder())];
    const browser = await launchElectron({ executablePath: bareElectron(), args });
    // A browser logs every refused request, such as the first one, which asks who is signed in.
    consoleErrors.allow(/Failed to load resource: the server responded with a status of 4/);
    await use(async (url, downloadTo = '') => {
      await browser.evaluate(({ session }, file) => {
        session.defaultSession.on('will-download', (_event, item) => item.setSavePath(file));
      }, downloadTo);
      const page = await browser.firstWindow();
      consoleErrors.watch(page);
      await page.goto(url);
      return page;
    });
    await browser.close();
  },
});
