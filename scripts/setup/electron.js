import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { canInstallFallback, fallbackDir, installFallback } from './electron-fallback.js';
import { root } from './paths.js';
import { exitCodeOf, isRoot } from './processes.js';
import { Failure, say } from './report.js';
import { library, requirePackages } from './system-packages.js';

/** @typedef {{ dir: string, executable: string, version: string, official: boolean }} ElectronRuntime */

const npmPackage = path.join(root, 'node_modules/electron');
const officialDir = path.join(npmPackage, 'dist');

const executableName =
  { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[String(process.platform)] ??
  'electron';

const libraries = {
  'libgtk-3-0': library('libgtk-3.so.0'),
  libnss3: library('libnss3.so'),
  libasound2: library('libasound.so.2'),
  libgbm1: library('libgbm.so.1'),
  libnotify4: library('libnotify.so.4'),
  'libsecret-1-0': library('libsecret-1.so.0'),
};

/** Chromium refuses to start its sandbox as root. */
export const electronFlags = isRoot ? ['--no-sandbox'] : [];

/**
 * Finds or installs an Electron, and points this process's children at it.
 * @returns {Promise<ElectronRuntime>}
 */
export async function provideElectron() {
  await requirePackages('Electron', libraries);
  const dir = await runtimeDir();
  const version = readFileSync(path.join(dir, 'version'), 'utf8').trim().replace(/^v/, '');
  if (dir === fallbackDir) {
    say(`Using the fallback Electron ${version}. To get the official one, run: npx install-electron`);
  }
  if (dir !== officialDir) process.env.ELECTRON_OVERRIDE_DIST_PATH = dir;
  // Editors built on Electron leave this set in their terminals, and it would turn ours into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return { dir, executable: path.join(dir, executableName), version, official: dir === officialDir };
}

/** @returns {Promise<string>} */
async function runtimeDir() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (holdsElectron(override)) return path.resolve(override);
    throw new Failure(`ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no Electron.`);
  }
  // A cached fallback means the download has failed here before, so it is not tried at every run.
  const present = [officialDir, fallbackDir].find(holdsElectron);
  if (present) return present;

  say('Downloading Electron.');
  const download = [path.join(npmPackage, 'install.js')];
  if ((await exitCodeOf(process.execPath, download, { timeout: 15 * 60_000 })) === 0) return officialDir;
  if (!canInstallFallback()) {
    throw new Failure('Electron could not be downloaded. Check the connection, or set ELECTRON_MIRROR.');
  }
  say('The official Electron could not be downloaded. Installing an older runtime from conda-forge.');
  await installFallback();
  return fallbackDir;
}

/**
 * @param {string} dir
 * @returns {boolean}
 */
function holdsElectron(dir) {
  return [executableName, 'version'].every((file) => existsSync(path.join(dir, file)));
}
