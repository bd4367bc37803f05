import { spawnSync } from 'node:child_process';
import { isOnPath, isRoot, run } from './processes.js';
import { Failure, say } from './report.js';

/**
 * Debian packages, each with a test of whether the machine has what it provides. Looking for the file
 * rather than the package's name also works on other distributions.
 * @typedef {Record<string, () => boolean>} Packages
 */

/**
 * @param {string} name
 * @returns {() => boolean}
 */
export const program = (name) => () => isOnPath(name);

/**
 * @param {string} name
 * @returns {() => boolean}
 */
export const library = (name) => () => {
  const listing = spawnSync('/sbin/ldconfig', ['-p'], { encoding: 'utf8' });
  return listing.status !== 0 || listing.stdout.includes(name);
};

/**
 * Installs what is missing when running as root on Debian or a derivative, and names it otherwise.
 * @param {string} purpose
 * @param {Packages} packages
 * @returns {Promise<void>}
 */
export async function requirePackages(purpose, packages) {
  if (process.platform !== 'linux') return;
  const missing = Object.entries(packages).flatMap(([name, isPresent]) => (isPresent() ? [] : [name]));
  if (missing.length === 0) return;
  if (!isOnPath('apt-get')) {
    throw new Failure(`${purpose} needs the equivalents of these Debian packages: ${missing.join(' ')}`);
  }
  if (!isRoot) {
    throw new Failure(
      `${purpose} needs more packages. Run: sudo apt-get install ${localNames(missing).join(' ')}`,
    );
  }
  say(`Installing Debian packages: ${missing.join(' ')}`);
  const apt = ['-qq', '-o', 'DPkg::Lock::Timeout=300', '-o', 'Dpkg::Use-Pty=0'];
  /** @type {import('node:child_process').SpawnOptions} */
  const options = {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    stdio: ['ignore', 'ignore', 'inherit'],
  };
  await run('apt-get', [...apt, 'update'], options);
  await run('apt-get', [...apt, 'install', '-y', '--no-install-recommends', ...localNames(missing)], options);
}

/**
 * Debian 13 and Ubuntu 24.04 added "t64" to the names of some libraries.
 * @param {string[]} names
 * @returns {string[]}
 */
function localNames(names) {
  return names.map((name) =>
    name.startsWith('lib') && spawnSync('apt-cache', ['show', `${name}t64`]).status === 0
      ? `${name}t64`
      : name,
  );
}
