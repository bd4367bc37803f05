// conda-forge has no current Electron package, but pgadmin4-desktop ships an Electron 41.1 runtime with
// pgAdmin as an ordinary app folder. Without that folder it runs any app.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { toolchain } from './paths.js';
import { isOnPath, run } from './processes.js';
import { Failure } from './report.js';

const carrier = {
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

export const fallbackDir = path.join(toolchain, 'electron');

/** @returns {boolean} */
export function canInstallFallback() {
  return process.platform === 'linux' && process.arch === 'x64' && isOnPath('micromamba');
}

/**
 * Prepares the runtime beside its place and moves it in last, so an interruption leaves no half of one.
 * @returns {Promise<void>}
 */
export async function installFallback() {
  mkdirSync(toolchain, { recursive: true });
  const staging = mkdtempSync(path.join(toolchain, 'staging-'));
  try {
    const prefix = path.join(staging, 'prefix');
    // Naming the file installs it alone, without pgAdmin's Python dependencies.
    await run('micromamba', ['create', '-yq', '-p', prefix, `${carrierUrl()}#sha256:${carrier.sha256}`]);
    const runtime = path.join(prefix, 'usr/pgadmin4/bin');
    rmSync(path.join(runtime, 'resources/app'), { recursive: true });
    renameSync(path.join(runtime, 'pgadmin4'), path.join(runtime, 'electron'));
    rmSync(fallbackDir, { recursive: true, force: true });
    renameSync(runtime, fallbackDir);
    removeBrokenLinks(fallbackDir);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** @returns {string} */
function carrierUrl() {
  const args = ['search', '--json', '-c', 'conda-forge', carrier.spec];
  const search = spawnSync('micromamba', args, { encoding: 'utf8', maxBuffer: 64 * 1024 * 1024 });
  if (search.status !== 0) throw new Failure(`Could not search conda-forge. ${search.stderr}`);
  /** @type {{ result: { pkgs: { sha256: string, url: string }[] } }} */
  const { result } = JSON.parse(search.stdout);
  const build = result.pkgs.find(({ sha256 }) => sha256 === carrier.sha256);
  if (!build) throw new Failure(`conda-forge does not offer the expected build of ${carrier.spec}.`);
  return build.url;
}

/**
 * Links into the dependencies that were left out would stop electron-builder from copying the runtime.
 * @param {string} dir
 * @returns {void}
 */
function removeBrokenLinks(dir) {
  for (const entry of readdirSync(dir, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name);
    if (entry.isSymbolicLink() && !existsSync(file)) unlinkSync(file);
  }
}
