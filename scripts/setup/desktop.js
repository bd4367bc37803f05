import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isOnPath } from './processes.js';
import { Failure } from './report.js';
import { program, requirePackages } from './system-packages.js';

const packages = {
  xvfb: program('Xvfb'),
  dbus: program('dbus-daemon'),
  'gnome-keyring': program('gnome-keyring-daemon'),
  openbox: program('openbox'),
  trayer: program('trayer'),
  dunst: program('dunst'),
  xdotool: program('xdotool'),
  'fonts-liberation': () => existsSync('/usr/share/fonts/truetype/liberation') || !isOnPath('apt-get'),
};

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** @returns {Promise<void>} */
export const requireDesktopPackages = () => requirePackages('The test desktop', packages);

/**
 * On Linux, gives `work` the environment of a desktop of its own: X server, window manager, tray,
 * notifications and an unlocked keyring. The developer's screen and keyring are never touched.
 * @param {(env: NodeJS.ProcessEnv) => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withPrivateDesktop(work) {
  if (process.platform !== 'linux') return work(process.env);

  const home = mkdtempSync(path.join(os.tmpdir(), 'expediente-desktop-'));
  /** @type {NodeJS.ProcessEnv} */
  const env = {
    ...process.env,
    XDG_DATA_HOME: path.join(home, 'data'),
    XDG_CONFIG_HOME: path.join(home, 'config'),
    XDG_RUNTIME_DIR: home,
    XDG_SESSION_TYPE: 'x11',
    WAYLAND_DISPLAY: undefined,
    GNOME_KEYRING_CONTROL: undefined,
    NO_AT_BRIDGE: '1',
  };
  /** @type {import('node:child_process').ChildProcess[]} */
  const services = [];
  /** @param {string} commandLine */
  const start = (commandLine) => {
    const [command = '', ...args] = commandLine.split(' ');
    const service = spawn(command, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
    services.push(service);
    return service;
  };

  try {
    env.DISPLAY = `:${await firstLine(start('Xvfb -displayfd 1 -screen 0 1440x900x24 -nolisten tcp -noreset'))}`;
    env.DBUS_SESSION_BUS_ADDRESS = await firstLine(start('dbus-daemon --session --nofork --print-address'));
    start('gnome-keyring-daemon --foreground --unlock --components=secrets').stdin.end('throwaway');
    await firstLine(start('openbox --startup echo'));
    start('trayer --edge top --align right --widthtype pixel --width 120');
    start('dunst');
    await waitForBusName('org.freedesktop.secrets', env);
    await waitForBusName('org.freedesktop.Notifications', env);
    await work(env);
  } finally {
    for (const service of services.toReversed()) await stop(service);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * Waits for the end, because a service may still write to the desktop's folder on its way out.
 * @param {import('node:child_process').ChildProcess} service
 * @returns {Promise<void>}
 */
async function stop(service) {
  if (!service.kill()) return;
  await once(service, 'exit', { signal: AbortSignal.timeout(5000) }).catch(() => service.kill('SIGKILL'));
}

/**
 * These services print a line, their address if they have one, once they are ready.
 * @param {{ stdout: import('node:stream').Readable, spawnfile: string }} service
 * @returns {Promise<string>}
 */
async function firstLine({ stdout, spawnfile }) {
  const lines = createInterface({ input: stdout, signal: AbortSignal.timeout(60_000) });
  for await (const line of lines) return line;
  throw new Failure(`${spawnfile} did not start.`);
}

/**
 * @param {string} name
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<void>}
 */
async function waitForBusName(name, env) {
  const bus = 'org.freedesktop.DBus';
  const query = ['--session', '--print-reply', `--dest=${bus}`, '/', `${bus}.GetNameOwner`, `string:${name}`];
  const deadline = Date.now() + 60_000;
  while (spawnSync('dbus-send', query, { env }).status !== 0) {
    if (Date.now() > deadline) throw new Failure(`The test desktop has no ${name} service.`);
    await sleep(50);
  }
}
