import { cp, mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { test as base, expect, type ElectronApplication, type Page } from 'playwright/test';
import { DEFAULT_ZONE, toInstant, toIso, type WallTime } from '@shared/domain/time';
import type { RoleSlug } from '@shared/permissions';
import { withPrivateDesktop } from '../../../scripts/setup/desktop.js';
import { startCepServer, type CepServer } from '../../support/cep-server';
import { clockAt } from '../../support/clock';
import { unwrap } from '../../support/results';
import { launchApp, type DesktopApp, type LaunchOptions } from './desktop-app';
import { bareElectron, electronFlags, launchElectron } from './electron';
import { ADMIN, runCli, startServer, type StandaloneServer } from './standalone-server';

export { expect, unwrap, ADMIN };
export { expectAccessible } from './page-checks';
/** @public */
export { screenshot } from './page-checks';

interface Fixtures {
  /** Sets a São Paulo time for this test and for all that it starts afterwards. The clock runs on from there. */
  setClock: (time: WallTime) => void;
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

  // The example data ends at the present, so it is seeded once for each setting of the clock, and then copied.
  copyExample: [
    async ({}, use) => {
      const parent = await temporaryFolder();
      const seeded = new Map<string, Promise<unknown>>();
      await use(async (target) => {
        const folder = path.join(parent, `clock${process.env.TEST_CLOCK_AHEAD_MS ?? ''}`);
        if (!seeded.has(folder)) seeded.set(folder, runCli(['seed', '--demo', '--data', folder]));
        await seeded.get(folder);
        await cp(folder, target, { recursive: true });
      });
      await remove(parent);
    },
    { scope: 'worker' },
  ],

  setClock: async ({}, use) => {
    const { TEST_CLOCK_AHEAD_MS } = process.env;
    if (!TEST_CLOCK_AHEAD_MS) throw new Error("Packaged apps and benchmarks run on the computer's clock.");
    await use((time) => void Object.assign(process.env, clockAt(toIso(toInstant(time, DEFAULT_ZONE)))));
    Object.assign(process.env, { TEST_CLOCK_AHEAD_MS });
  },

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
    let browser: ElectronApplication | undefined;
    // A browser logs every refused request, such as the first one, which asks who is signed in.
    consoleErrors.allow(/Failed to load resource: the server responded with a status of 4/);
    await use(async (url, downloadTo = '') => {
      // Not before now, since the test may have set the clock.
      browser ??= await launchElectron({ executablePath: bareElectron(), args });
      await browser.evaluate(({ session }, file) => {
        session.defaultSession.on('will-download', (_event, item) => item.setSavePath(file));
      }, downloadTo);
      const page = await browser.firstWindow();
      consoleErrors.watch(page);
      await page.goto(url);
      return page;
    });
    await browser?.close();
  },
});
