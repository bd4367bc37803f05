// The app is measured with no debugger attached: Playwright makes a page believe that it is always visible.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { appCommand, electronFlags } from '../e2e/support/electron';
import { expect, test, unwrap } from '../e2e/support/fixtures';

const SETTLE_SECONDS = 20;
/** Two checks of the server, and at least one tick of the tray and of the reminders. */
const MEASURED_SECONDS = 90;

function readProcess(pid: string) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    // User and system time, its own and that of the children that have ended.
    const ticks = fields.slice(11, 15).reduce((sum, each) => sum + each);
    return [{ pid: Number(pid), parent: fields[1], ticks }];
  } catch {
    return [];
  }
}

function processTree(root: number) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readProcess);
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}

async function percentOfCore(root: number) {
  const ticks = () => processTree(root).reduce((sum, each) => sum + each.ticks, 0);
  const perSecond = Number(execFileSync('getconf', ['CLK_TCK']));
  const before = ticks();
  await sleep(MEASURED_SECONDS * 1000);
  return (100 * (ticks() - before)) / perSecond / MEASURED_SECONDS;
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
