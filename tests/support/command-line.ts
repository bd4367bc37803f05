import { spawnSync } from 'node:child_process';

export const CLI = 'dist/server/cli.js';

export const storageFlags = ({ dataDir, databaseUrl }: { dataDir: string; databaseUrl?: string }) => [
  '--data',
  dataDir,
  ...(databaseUrl ? ['--database-url', databaseUrl] : []),
];

/** Runs the built command on an installation. */
export const runOn = (storage: Parameters<typeof storageFlags>[0], args: string[], env = {}) =>
  spawnSync(process.execPath, [CLI, ...args, ...storageFlags(storage)], {
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
