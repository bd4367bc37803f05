import { once } from 'node:events';
import { expect, type Page } from 'playwright/test';
import type { Endpoint, Reply } from '@shared/api/core/endpoint';
import { buildRequest, type CallInput } from '@shared/api/core/request';
import type { Host } from '@shared/ipc';
import { DEFAULT_ROLES, type RoleSlug } from '@shared/permissions';
import { unwrap } from '../../support/results';
import { appCommand, electronFlags, launchElectron } from './electron';
import { watchNative } from './native';

export interface LaunchOptions {
  /** Pass an earlier app's to reopen it. */
  userData?: string;
  env?: Record<string, string>;
  /** `basic` is a desktop with no keyring. */
  passwordStore?: string;
  /** More command-line arguments. */
  args?: string[];
}

export async function launchApp(options: LaunchOptions & { userData: string }, watch: (page: Page) => void) {
  const { userData, env, passwordStore, args = [] } = options;
  const electron = await launchElectron(
    appCommand([...electronFlags(userData, passwordStore), ...args]),
    env,
  );
  const child = electron.process();
  const exited = once(child, 'exit');
  const page = await electron.firstWindow();
  watch(page);
  const native = await watchNative(electron);
  await page.waitForURL(/^app:/);
  // Drawn without a graphics card, animations cost more than the screens themselves.
  await page.emulateMedia({ reducedMotion: 'reduce' });

  /** A request of the IPC contract, made from the page as the renderer would. */
  const invoke = ((...request: unknown[]) =>
    page.evaluate((sent) => Reflect.get(window, 'expediente').invoke(...sent), request)) as Host['invoke'];
  const state = async () => unwrap(await invoke('app:state'));
  const isRunning = () => child.exitCode === null && child.signalCode === null;

  /** Goes to a route as the application menu does, with no reload. */
  const goTo = (to: string) =>
    electron.evaluate(({ BrowserWindow }, route) => {
      BrowserWindow.fromId(1)!.webContents.send('expediente:event', 'navigate', { to: route });
    }, to);

  return {
    ...native,
    electron,
    page,
    userData,
    exited,
    invoke,
    state,
    goTo,
    timer: async () => unwrap(await invoke('timer:state')),
    /** Calls the API as the signed-in user, and throws if it refuses. */
    api: async <E extends Endpoint>(endpoint: E, input: CallInput<E>) =>
      unwrap(await invoke('api:request', buildRequest(endpoint, input))) as Reply<E>,
    /** Signs in with the example account of a role, and waits for the frame. */
    async signInAs(role: RoleSlug) {
      await expect.poll(async () => (await state()).server, { timeout: 90_000 }).toBe('ready');
      const accounts = (await state()).capabilities?.example_accounts ?? [];
      const account = accounts.find((each) => [role, DEFAULT_ROLES[role].name].includes(each.role));
      if (!account) throw new Error(`The example data has no account for ${role}`);
      unwrap(await invoke('session:logout'));
      unwrap(await invoke('session:login', account));
      await expect(page.getByRole('navigation').first()).toBeVisible();
    },
    async quit() {
      if (isRunning()) await electron.close();
      await exited;
    },
    async kill() {
      process.kill(await electron.evaluate(() => process.pid), 'SIGKILL');
      await exited;
    },
  };
}

export type DesktopApp = Awaited<ReturnType<typeof launchApp>>;
