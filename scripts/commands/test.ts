import { existsSync, globSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { buildParts } from '../bundle/build.ts';
import { installServer } from '../bundle/install-server.ts';
import { requireDesktopPackages } from '../setup/desktop.js';
import { provideElectron } from '../setup/electron.js';
import { root } from '../setup/paths.js';
import { isOnPath } from '../setup/processes.js';
import { Failure } from '../setup/report.js';
import { requirePackages } from '../setup/system-packages.js';
import { runTool } from '../setup/tools.js';

const parts: Record<string, (args: string[]) => Promise<void>> = {
  unit: (args) => vitest(['unit'], args),
  api: async (args) => {
    await buildParts(['server', 'renderer']);
    await vitest(['api'], args);
  },
  postgres: async (args) => {
    const postgresql = (): boolean =>
      isOnPath('initdb') || globSync('/usr/lib/postgresql/*/bin/initdb').length > 0;
    await requirePackages('Testing on PostgreSQL', { postgresql });
    await buildParts(['server', 'renderer']);
    await vitest(['api-postgres'], args);
  },
  mailbox: async (args) => {
    await requirePackages('Testing the mailbox', {
      'dovecot-imapd': () => existsSync('/usr/lib/dovecot/imap'),
    });
    await vitest(['mailbox'], args);
  },
  e2e: async (args) => {
    await buildParts();
    await playwright(args);
  },
  exhaustive: async () => {
    await buildParts();
    await vitest(['simulation-*'], []);
    await playwright(['--project=others']);
  },
  packaged,
  installed,
};

export default async function test([name, ...args]: string[]): Promise<void> {
  if (name === undefined) {
    await buildParts();
    await vitest(['unit', 'api'], []);
    return playwright(['--project=main']);
  }
  const part = parts[name];
  if (!part) throw new Failure(`There is no part "${name}". Choose from: ${Object.keys(parts).join(', ')}.`);
  return part(args);
}

function vitest(projects: string[], args: string[]): Promise<void> {
  return runTool('vitest', ['run', ...projects.map((project) => `--project=${project}`), ...args]);
}

export async function playwright(args: string[], extraEnv: NodeJS.ProcessEnv = {}): Promise<void> {
  const { executable } = await provideElectron();
  await requireDesktopPackages();
  await runTool('playwright', ['test', ...args], {
    ...process.env,
    ...extraEnv,
    EXPEDIENTE_ELECTRON: executable,
  });
}

/** Outside the checkout the app cannot lean on a file that the package left out. */
export async function packaged(args: string[]): Promise<void> {
  if (process.platform !== 'linux') throw new Failure('The packaged app is tested on Linux only.');
  const { default: packageApp } = await import('./package.ts');
  await packageApp(['--dir']);
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const copy = await mkdtemp(path.join(os.tmpdir(), 'expediente-packaged-'));
  try {
    await cp(path.join(root, 'release', unpacked), copy, { recursive: true, verbatimSymlinks: true });
    await playwright(args.length > 0 ? args : ['tests/e2e/work/journey.spec.ts', '.packaged.ts'], {
      EXPEDIENTE_PACKAGED_APP: path.join(copy, 'expediente'),
    });
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

/** The browser's journey, on the server as npm installs it outside the checkout. */
async function installed(): Promise<void> {
  for (const source of ['tarball', 'git'] as const) {
    const folder = await mkdtemp(path.join(os.tmpdir(), 'expediente-installed-'));
    try {
      await playwright(['tests/e2e/platform/browser.spec.ts'], {
        EXPEDIENTE_SERVER_COMMAND: await installServer(source, folder),
      });
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
