import { existsSync } from 'node:fs';
import path from 'node:path';
import { app, dialog, shell } from 'electron';
import type { Result } from '@shared/api/core/request';
import type { Emit } from '@shared/client/dispatch';
import { networkFailure } from '@shared/client/network-failures';
import { tryWrite, type Fetch, type Storage } from '@shared/client/ports';
import { badLink, fail, ok } from '@shared/client/results';
import { isWebUrl, parseUrl } from '@shared/client/server-address';
import { withByteOrderMark } from '@shared/client/text-file';
import type { SaveOutcome } from '@shared/ipc';
import type { MainWindow } from '../window/main-window';
import { dialogFilters, fileNameIn, isDocument, safeFileName } from './file-names';
import { DownloadRefused, transfer } from './transfer';
import { diskFailure, writeWhole, type Chunks } from './write-file';

interface Parts {
  fetch: Fetch;
  settings: Storage;
  window: MainWindow;
  emit: Emit;
}

interface Source {
  name: string;
  /** Made by the server or the app, rather than uploaded by someone. */
  isExport: boolean;
  read: (cancelled: AbortSignal, savedName: string) => Chunks;
}

const FOLDER_KEY = 'downloadFolder';
const EXPORTS_PATH = '/v1/downloads/exports/';

const fileGone = (): Result<void> => fail('NOT_FOUND', 'O arquivo foi movido ou removido.');

/** The renderer knows a download by its id, and never names a path. */
export class Downloads {
  private readonly active = new Map<string, { controller: AbortController; written: Promise<void> }>();
  private readonly saved = new Map<string, { file: string; canOpen: boolean }>();

  constructor(private readonly parts: Parts) {}

  async saveUrl(downloadId: string, address: string, name?: string): Promise<Result<SaveOutcome>> {
    const url = parseUrl(address);
    if (!isWebUrl(url)) return badLink();
    const { fetch, emit, window } = this.parts;
    return this.save(downloadId, {
      name: name ?? fileNameIn(url),
      isExport: url.pathname.includes(EXPORTS_PATH),
      read: (cancelled, savedName) =>
        transfer(fetch, url.href, cancelled, (received, total) => {
          emit('download:progress', { downloadId, name: savedName, received, total });
          if (total) window.showProgress(received / total);
        }),
    });
  }

  saveText(downloadId: string, text: string, name: string): Promise<Result<SaveOutcome>> {
    return this.save(downloadId, {
      name,
      isExport: true,
      read: () => [Buffer.from(withByteOrderMark(name, text))],
    });
  }

  cancel(downloadId: string): void {
    this.active.get(downloadId)?.controller.abort();
  }

  /** Settles once their partial files are gone. */
  async cancelAll(): Promise<void> {
    const downloads = [...this.active.values()];
    for (const { controller } of downloads) controller.abort();
    await Promise.allSettled(downloads.map(({ written }) => written));
  }

  async open(downloadId: string): Promise<Result<void>> {
    const saved = this.saved.get(downloadId);
    if (!saved || !existsSync(saved.file)) return fileGone();
    if (!saved.canOpen)
      return fail('FORBIDDEN', 'Por segurança, anexos são salvos e não abertos pelo Expediente.');
    const problem = await shell.openPath(saved.file);
    return problem
      ? fail('NO_PROGRAM', 'Nenhum programa deste computador abre este tipo de arquivo.')
      : ok(undefined);
  }

  reveal(downloadId: string): Result<void> {
    const saved = this.saved.get(downloadId);
    return saved && existsSync(saved.file) ? ok(shell.showItemInFolder(saved.file)) : fileGone();
  }

  private async save(downloadId: string, source: Source): Promise<Result<SaveOutcome>> {
    const file = await this.askWhere(safeFileName(source.name));
    if (!file) return ok({ state: 'cancelled' });
    const name = path.basename(file);
    const controller = new AbortController();
    const written = writeWhole(file, source.read(controller.signal, name));
    this.active.set(downloadId, { controller, written });
    try {
      await written;
    } catch (error) {
      if (controller.signal.aborted) return ok({ state: 'cancelled' });
      if (error instanceof DownloadRefused) return fail('LINK_EXPIRED', error.message);
      return diskFailure(error, name) ?? networkFailure(error);
    } finally {
      this.active.delete(downloadId);
      this.parts.window.showProgress(null);
    }
    const canOpen = source.isExport && isDocument(name);
    this.saved.set(downloadId, { file, canOpen });
    tryWrite(this.parts.settings, FOLDER_KEY, path.dirname(file));
    return ok({ state: 'saved', name, canOpen });
  }

  private async askWhere(name: string): Promise<string | null> {
    const last = this.parts.settings.read(FOLDER_KEY);
    const folder = typeof last === 'string' && existsSync(last) ? last : app.getPath('downloads');
    const { canceled, filePath } = await dialog.showSaveDialog(this.parts.window.native, {
      title: 'Salvar arquivo',
      buttonLabel: 'Salvar',
      defaultPath: path.join(folder, name),
      filters: dialogFilters(name),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled || !filePath) return null;
    // Linux's dialog adds no extension. It asked nothing about the longer name, so that must be free.
    const completed = path.extname(filePath) ? filePath : filePath + path.extname(name);
    return existsSync(completed) ? filePath : completed;
  }
}
