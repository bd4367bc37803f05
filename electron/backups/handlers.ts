import path from 'node:path';
import { app, dialog } from 'electron';
import { accessLevel } from '@shared/api/core/access';
import { backups as endpoints } from '@shared/api/platform/backups';
import { ERRORS } from '@shared/api/core/errors';
import type { Result } from '@shared/api/core/request';
import { backupName, isDataLoss, type BackupFile, type BackupState } from '@shared/backups';
import type { Client } from '@shared/client/client';
import type { Handlers } from '@shared/client/dispatch';
import { fail, ok } from '@shared/client/results';
import { currentInstant } from '@shared/domain/time';
import type { AppState, Channel } from '@shared/ipc';
import type { EmbeddedServer } from '../embedded/embedded-server';
import { runBackupTask } from '../embedded/server-process';
import type { MainWindow } from '../window/main-window';
import type { Backups } from './backups';

export type BackupChannel = Extract<Channel, `backup:${string}`>;

interface Parts {
  backups: Backups;
  client: Client;
  server: EmbeddedServer;
  window: MainWindow;
}

const FILTERS = [{ name: 'Backup do Expediente', extensions: ['gz'] }];

const forbidden = (): Result<never> => fail('FORBIDDEN', ERRORS.FORBIDDEN, 403);

export function backupHandlers({ backups, client, server, window }: Parts): Pick<Handlers, BackupChannel> {
  const { session } = client;
  /** The page may name only this file, or one that is listed. */
  let picked: string | undefined;

  async function isAdministrator(): Promise<boolean> {
    if (session.state.connection?.mode !== 'local') return false;
    await session.refresh();
    return accessLevel(session.state.user, endpoints.download) === 'full';
  }

  /** Where nobody can sign in: on the first run, and with the database lost. */
  function isRecovering(): boolean {
    const { connection, problem } = session.state;
    return !connection || (connection.mode === 'local' && isDataLoss(problem));
  }

  const manage = (action: () => Promise<Result<unknown>>) => async (): Promise<Result<BackupState>> => {
    const result = (await isAdministrator()) ? await action() : forbidden();
    return result.ok ? ok(await backups.state()) : result;
  };

  async function chooseFolder(): Promise<Result<unknown>> {
    const { filePaths } = await dialog.showOpenDialog(window.native, {
      title: 'Pasta dos backups',
      defaultPath: backups.folder,
      properties: ['openDirectory', 'createDirectory'],
    });
    return filePaths[0] ? backups.moveTo(filePaths[0]) : ok(undefined);
  }

  async function saveCopy(): Promise<Result<BackupFile | null>> {
    if (!(await isAdministrator())) return forbidden();
    const { filePath: file } = await dialog.showSaveDialog(window.native, {
      title: 'Salvar uma cópia',
      defaultPath: path.join(app.getPath('documents'), backupName('manual', currentInstant())),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return file ? backups.inTurn(() => runBackupTask({ type: 'write', file })) : ok(null);
  }

  async function pickFile(): Promise<Result<BackupFile | null>> {
    if (!isRecovering() && !(await isAdministrator())) return forbidden();
    const { filePaths } = await dialog.showOpenDialog(window.native, {
      title: 'Restaurar um backup',
      filters: FILTERS,
      properties: ['openFile'],
    });
    [picked] = filePaths;
    return picked ? runBackupTask({ type: 'verify', file: picked }) : ok(null);
  }

  async function restore({ path: file }: { path: string }): Promise<Result<AppState>> {
    // Anyone can get back to the first run, so from there no data in use is replaced.
    const onlyIfUnused = isRecovering();
    if (!onlyIfUnused && !(await isAdministrator())) return forbidden();
    if (file !== picked && !(await backups.list()).some((backup) => backup.path === file))
      return fail('NOT_FOUND', 'Este backup foi movido ou removido.');
    const restored = await backups.inTurn(() =>
      server.whileStopped('Restaurando o backup…', async () => {
        const backupFolder = backups.reachableFolder;
        const result = await runBackupTask({ type: 'restore', file, backupFolder, onlyIfUnused });
        // The backup may not hold the running activity. Stopped now, its time waits in the queue.
        if (result.ok && client.timer.state.running) await client.timer.stop();
        return result;
      }),
    );
    if (restored.ok) return session.choose({ mode: 'local' });
    await client.wake();
    return restored;
  }

  return {
    'backup:state': manage(() => Promise.resolve(ok(undefined))),
    'backup:create': manage(() => backups.writeNow()),
    'backup:choose-folder': manage(chooseFolder),
    'backup:save-copy': saveCopy,
    'backup:pick-file': pickFile,
    'backup:latest': async () => (isRecovering() ? ok(await backups.latestSound()) : forbidden()),
    'backup:restore': restore,
  };
}
