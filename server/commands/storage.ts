import path from 'node:path';
import { Command, Option } from 'commander';
import { pino } from 'pino';
import type { Installation } from '../platform/backups/installation';
import { type App } from '../core/app';
import { openInstallation } from '../platform/backups/installation';
import { openApp, type AppOptions } from '../app/open';

export interface StorageOptions {
  data: string;
  databaseUrl?: string;
}

/** A command that works on an installation, and so takes where that is. */
export const storageCommand = (name: string, description: string): Command =>
  new Command(name)
    .description(description)
    .addOption(
      new Option('--data <dir>', 'pasta dos arquivos, das chaves e do banco SQLite')
        .env('EXPEDIENTE_DATA')
        .default('expediente-data'),
    )
    .addOption(
      new Option('--database-url <url>', 'usa o PostgreSQL em vez do SQLite').env('EXPEDIENTE_DATABASE_URL'),
    );

/** Logs go to standard error, which leaves standard output to what scripts read. */
export const openStorage = (
  { data, databaseUrl }: StorageOptions,
  options: Partial<AppOptions> = {},
): Promise<App> =>
  openApp({ dataDir: path.resolve(data), databaseUrl, log: pino(process.stderr), ...options });

export async function withStorage(
  options: StorageOptions,
  work: (app: App) => Promise<void>,
  opening: Partial<AppOptions> = {},
): Promise<void> {
  const app = await openStorage(options, opening);
  try {
    await work(app);
  } finally {
    await app.close();
  }
}

/** For a command that makes no sense on a new installation, and so must not create one. */
export const withExistingStorage = (
  options: StorageOptions,
  work: (app: App) => Promise<void>,
): Promise<void> => withStorage(options, work, { purpose: 'existing' });

/** Opens the database as it is, with no migration. */
export async function withInstallation(
  { data, databaseUrl }: StorageOptions,
  work: (installation: Installation) => Promise<void>,
): Promise<void> {
  const installation = await openInstallation({
    dataDir: path.resolve(data),
    databaseUrl,
    purpose: 'existing',
  });
  try {
    await work(installation);
  } finally {
    await installation.database.close();
  }
}

export const print = (line: string): void => void process.stdout.write(`${line}\n`);
