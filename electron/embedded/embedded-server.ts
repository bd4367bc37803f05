import { randomBytes } from 'node:crypto';
import type { Result } from '@shared/api/core/request';
import { fail, ok } from '@shared/client/results';
import type { ServerLocation } from '@shared/client/session';
import { userFile } from '../app/paths';
import type { Backups } from '../backups/backups';
import { forkServer, type ServerProcess } from './server-process';

type Mode = 'local' | 'example';

const DATA_FOLDERS: Record<Mode, string> = { local: 'data', example: 'example-data' };
/** A server that dies at once is started again no faster than this. */
const RESTART_GAP_MS = 2000;

/** Keeps one server running on this computer's data, or on the example data. */
export class EmbeddedServer {
  /** It died after having started. The next `locate` starts another. */
  onCrash: () => void = () => undefined;
  private readonly setupSecret = randomBytes(32).toString('base64url');
  private active: { mode: Mode; process: Promise<ServerProcess>; hasFailed?: boolean } | null = null;
  /** Settles when the next process may start, so that two never share a database. */
  private vacancy: Promise<unknown> = Promise.resolve();
  private isShutDown = false;
  /** Why no server may start for now. */
  private pause: string | null = null;

  constructor(private readonly backups: Backups) {}

  async locate(mode: Mode): Promise<Result<ServerLocation>> {
    if (this.isShutDown) return fail('UNREACHABLE', 'O Expediente está sendo encerrado.');
    if (this.pause) return fail('UNREACHABLE', this.pause);
    if (this.active?.mode !== mode) {
      const process: Promise<ServerProcess> = this.stop().then(() => this.start(mode, process));
      this.active = { mode, process };
    }
    const port = await (await this.active.process).ready;
    return port.ok ? ok({ url: `http://127.0.0.1:${port.value}`, setupSecret: this.setupSecret }) : port;
  }

  /** Holds the first start back. To be called before any `locate`. */
  startAfter(moment: Promise<unknown>): void {
    this.vacancy = moment;
  }

  /** A start that failed is repeated only when the user asks: each attempt may copy the whole database. */
  allowRetry(): void {
    if (this.active?.hasFailed) this.active = null;
  }

  async stop(): Promise<void> {
    if (this.active) this.vacancy = this.active.process.then((process) => process.stop());
    this.active = null;
    await this.vacancy;
  }

  async whileStopped<T>(reason: string, work: () => Promise<T>): Promise<T> {
    this.pause = reason;
    try {
      await this.stop();
      return await work();
    } finally {
      this.pause = null;
    }
  }

  shutDown(): Promise<void> {
    this.isShutDown = true;
    return this.stop();
  }

  private async start(mode: Mode, handle: Promise<ServerProcess>): Promise<ServerProcess> {
    const folder = this.backups.reachableFolder;
    // A chosen folder that is out of reach held some.
    const hasBackups = !folder || (await this.backups.list()).length > 0;
    const process = forkServer({
      EXPEDIENTE_DATA: userFile(DATA_FOLDERS[mode]),
      EXPEDIENTE_SETUP_SECRET: this.setupSecret,
      ...(folder && { EXPEDIENTE_BACKUP_FOLDER: folder }),
      ...(hasBackups && { EXPEDIENTE_HAS_BACKUPS: '1' }),
      ...(mode === 'example' && { EXPEDIENTE_EXAMPLE: '1' }),
    });
    const gap = new Promise((resolve) => setTimeout(resolve, RESTART_GAP_MS));
    void process.ready.then(async (started) => {
      // A failure is noted before its process exits, since the user may ask again by then.
      if (started.ok) await process.exited;
      if (this.active?.process !== handle) return;
      this.vacancy = Promise.all([gap, process.exited]);
      if (started.ok) {
        this.active = null;
        this.onCrash();
      } else {
        this.active.hasFailed = true;
      }
    });
    return process;
  }
}
