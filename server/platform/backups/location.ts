import path from 'node:path';
import type { Use } from '../../db/locks';
import type { Migration } from '../../db/migrate';

export interface Location {
  dataDir: string;
  databaseUrl?: string;
  migrations?: Migration[];
  /** Where automatic backups go, if not in the data folder. False makes none before an upgrade. */
  backupFolder?: string | false;
  /**
   * Without one, an empty folder and an empty database become a new installation.
   * - `existing` refuses to make one.
   * - `adopt` gives an existing database this folder.
   * - `restore` accepts a database that is lost.
   * - `desktop` checks nothing: nobody types its folder, and it has its own way out of a loss.
   */
  purpose?: 'existing' | 'adopt' | 'restore' | 'desktop';
  /** For a restore, the installation that the archive holds. */
  restoredId?: string;
  /** Left out by a backup, which only reads. */
  use?: Use;
}

export const DATABASE_FILE = 'expediente.sqlite';

export const sqliteFile = (dataDir: string): string => path.join(dataDir, DATABASE_FILE);
