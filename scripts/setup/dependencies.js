import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './paths.js';
import { run } from './processes.js';
import { say } from './report.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} LockedPackages */

/**
 * Runs `npm ci` unless node_modules already holds what the lockfile asks for.
 * @returns {Promise<void>}
 */
export async function installDependencies() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const upToDate = Object.entries(lockedPackages('package-lock.json')).every(
    ([location, { version, optional }]) =>
      location === '' || (location in installed ? installed[location]?.version === version : optional),
  );
  if (upToDate) return;

  say('Installing dependencies.');
  // No dependency needs its install script, and our own `prepare` would only repeat the build.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) await run(process.execPath, [npm, ...args]);
  else await run('npm', args, { shell: process.platform === 'win32' });
}

/**
 * @param {string} lockfile
 * @returns {LockedPackages}
 */
function lockedPackages(lockfile) {
  const file = path.join(root, lockfile);
  if (!existsSync(file)) return {};
  /** @type {{ packages: LockedPackages }} */
  const { packages } = JSON.parse(readFileSync(file, 'utf8'));
  return packages;
}
