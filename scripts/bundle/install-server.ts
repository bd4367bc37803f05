import { execFileSync } from 'node:child_process';
import { existsSync, globSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../setup/paths.js';
import { run } from '../setup/processes.js';

const QUIET = ['--loglevel=error', '--no-audit', '--no-fund'];

async function packTarball(folder: string): Promise<string> {
  await run('npm', ['pack', '--pack-destination', folder, ...QUIET]);
  return path.join(folder, globSync('*.tgz', { cwd: folder }).join());
}

/** A repository of the files as they are now, committed or not. */
async function makeRepository(folder: string): Promise<string> {
  const repository = path.join(folder, 'repository');
  const tracked = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: root,
  });
  for (const file of String(tracked).split('\0')) {
    if (file && existsSync(path.join(root, file)))
      await cp(path.join(root, file), path.join(repository, file));
  }
  const author = [
    '-c',
    'user.name=Expediente',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
  ];
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    [...author, 'commit', '-qm', 'Test'],
  ]) {
    await run('git', args, { cwd: repository });
  }
  return `git+${pathToFileURL(repository).href}`;
}

const SERVER_SOURCES = { tarball: packTarball, git: makeRepository };

/** Installs the server into an empty folder, as an administrator would, and returns its command. */
export async function installServer(source: keyof typeof SERVER_SOURCES, folder: string): Promise<string> {
  const prefix = path.join(folder, 'installed');
  await run('npm', ['install', '--prefix', prefix, ...QUIET, await SERVER_SOURCES[source](folder)], {
    cwd: folder,
  });
  return path.join(prefix, 'node_modules/.bin/expediente-server');
}
