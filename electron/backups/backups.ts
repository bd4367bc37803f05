import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Result } from '@shared/api/core/request';
import {
  backupName,
  isBackupDue,
  missingAttachments,
  type BackupFile,
  type BackupState,
  type ListedBackup,
} from '@shared/backups';
import { tryWrite, type Storage } from '@shared/client/ports';
import { fail, ok } from '@shared/client/results';
import { currentInstant } from '@shared/domain/time';
import { log } from '../app/log';
import { userFile } from '../app/paths';
import { runBackupTask } from '../embedded/server-process';
import { listBackups, ownBackups, pruneBackups } from './folder';

const FOLDER_KEY = 'backupFolder';
const WRITTEN_KEY = 'writtenBackups';

const defaultFolder = (): string => userFile('data', 'backups');

/** The backups of this computer's data. It checks no permission. */
export class Backups {
  private problem: string | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly settings: Storage) {}

  get folder(): string {
    const chosen = this.settings.read(FOLDER_KEY);
    return typeof chosen === 'string' ? chosen : defaultFolder();
  }

  /** Undefined while the chosen folder is out of reach, as on a drive that was unplugged. */
  get reachableFolder(): string | undefined {
    const { folder } = this;
    return folder === defaultFolder() || existsSync(folder) ? folder : undefined;
  }

  list(): Promise<ListedBackup[]> {
    return listBackups(this.folder, defaultFolder());
  }

  async state(): Promise<BackupState> {
    return { folder: this.folder, backups: await this.list(), problem: this.problem };
  }

  /** One at a time, so that no backup reads a database that is being replaced. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  writeNow(): Promise<Result<unknown>> {
    return this.inTurn(() => this.write('manual'));
  }

  /** The folder is adopted only once a backup has been written in it. */
  moveTo(folder: string): Promise<Result<unknown>> {
    return this.inTurn(async () => {
      const file = path.join(folder, backupName('manual', currentInstant()));
      const written = await runBackupTask({ type: 'write', file });
      if (!written.ok) return written;
      this.settings.write(FOLDER_KEY, folder);
      this.noteWritten(file);
      this.problem = missingAttachments(written.value.missing);
      return written;
    });
  }

  writeIfDue(): Promise<Result<unknown>> {
    return this.inTurn(async () => {
      if (!isBackupDue(await ownBackups(this.folder, this.writtenHere), currentInstant()))
        return ok(undefined);
      const written = await this.write('diario');
      if (written.ok)
        await pruneBackups(this.folder, currentInstant(), this.writtenHere).catch((error: unknown) =>
          log.error('Could not prune the backups', error),
        );
      return written;
    });
  }

  async latestSound(): Promise<BackupFile | null> {
    for (const { path: file } of await this.list()) {
      const verified = await runBackupTask({ type: 'verify', file });
      if (verified.ok) return verified.value;
    }
    return null;
  }

  /** The files that this computer wrote in the chosen folder. Null for the data's own folder, where all are its own. */
  private get writtenHere(): string[] | null {
    if (this.folder === defaultFolder()) return null;
    const files = this.settings.read(WRITTEN_KEY);
    return Array.isArray(files) ? files.map(String) : [];
  }

  private noteWritten(file: string): void {
    const earlier = this.writtenHere?.filter((each) => existsSync(each));
    if (earlier) tryWrite(this.settings, WRITTEN_KEY, [...earlier, file]);
  }

  private async write(reason: 'diario' | 'manual'): Promise<Result<unknown>> {
    const folder = this.reachableFolder;
    const written = folder
      ? await runBackupTask({ type: 'write', file: path.join(folder, backupName(reason, currentInstant())) })
      : fail('NOT_SAVED', `A pasta ${this.folder} não foi encontrada. Conecte o disco ou escolha outra.`);
    if (written.ok) this.noteWritten(written.value.path);
    this.problem = written.ok
      ? missingAttachments(written.value.missing)
      : `O último backup falhou. ${written.failure.message}`;
    return written;
  }
}
