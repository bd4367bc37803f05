import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, mergeConfig } from 'vite';
import electron, { startup } from 'vite-plugin-electron';
import { mainBundle, preloadBundle, rendererBundle, serverBundle } from '../bundle/targets.ts';
import { hasDisplay } from '../setup/desktop.js';
import { electronFlags, provideElectron } from '../setup/electron.js';
import { root } from '../setup/paths.js';
import { Failure } from '../setup/report.js';

/** The renderer reloads in place. A change to main, the preload or the server restarts the app. */
export default async function dev(args: string[]): Promise<void> {
  if (!hasDisplay) throw new Failure('There is no display. `npm start` serves the app for a browser.');
  await provideElectron();

  // One edit in shared/ rebuilds several bundles, so the restarts take turns.
  let restarts = Promise.resolve();
  const onstart = (): Promise<void> => (restarts = restarts.then(() => restart(args)));
  const bundles = [serverBundle(), mainBundle(), preloadBundle()].map((vite) => ({
    vite: { ...vite, logLevel: 'warn' as const },
    onstart,
  }));
  const server = await createServer(mergeConfig(rendererBundle(), { plugins: [electron(bundles)] }));
  await server.listen();
}

/** The app allows one instance, so the old one must be gone before the new one starts. */
async function restart(args: string[]): Promise<void> {
  const running = (process as { electronApp?: ChildProcess }).electronApp;
  if (running?.exitCode === null && running.signalCode === null) {
    startup.exit();
    const force = setTimeout(() => running.kill('SIGKILL'), 10_000);
    await once(running, 'exit');
    clearTimeout(force);
  }
  await startup(['.', ...electronFlags, ...args], { cwd: root });
}
