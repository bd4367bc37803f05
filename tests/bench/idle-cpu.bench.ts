// The app is measured with no debugger attached: Playwright makes a page believe that it is always visible.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { appCommand, electronFlags } from '../e2e/kit/electron';
import { expect, test, unwrap } from '../e2e/kit/fixtures';
import { cpuMs, processTree } from './support/processes';

const SETTLE_SECONDS = 20;
/** Two checks of the server, and at least one tick of the tray and of the reminders. */
const MEASURED_SECONDS = 90;

async function percentOfCore(root: number) {
  const before = cpuMs(root);
  await sleep(MEASURED_SECONDS * 1000);
  return (100 * (cpuMs(root) - before)) / (MEASURED_SECONDS * 1000);
}

/** By the example company's name in its title, since the tray icon is a window too. */
const visibleWindow = (pid: number) =>
  spawnSync('xdotool', ['search', '--all', '--onlyvisible', '--pid', String(pid), '--name', 'Exemplo'], {
    encoding: 'utf8',
  }).stdout.trim();

test('a running timer with the window hidden costs under 1% of a core', async ({ openExample }) => {
  test.skip(process.platform !== 'linux', 'It reads /proc');
  const prepared = await openExample('consultant');
  const { recent } = unwrap(await prepared.invoke('timer:refresh'));
  expect(unwrap(await prepared.invoke('timer:start', recent[0]!)).running).not.toBeNull();
  await prepared.quit();

  const { executablePath, args } = appCommand(electronFlags(prepared.userData));
  const app = spawn(executablePath, args, { stdio: 'ignore' });
  const [pid, exited] = [app.pid!, once(app, 'exit')];
  try {
    await expect.poll(() => visibleWindow(pid)).not.toBe('');
    await sleep((SETTLE_SECONDS / 2) * 1000);
    execFileSync('xdotool', ['windowactivate', '--sync', visibleWindow(pid), 'key', 'alt+F4']);
    await expect.poll(() => visibleWindow(pid)).toBe('');
    await sleep((SETTLE_SECONDS / 2) * 1000);

    const percent = await percentOfCore(pid);
    console.log(`${percent.toFixed(2)}% of a core, over ${processTree(pid).length} processes`);
    expect(app.exitCode, 'the app is still running').toBeNull();
    expect(percent).toBeLessThan(1);
  } finally {
    app.kill();
    await exited;
  }
});
