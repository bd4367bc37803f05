// The server as the desktop app runs it: in a utility process, on loopback and a port that the OS picks.
import path from 'node:path';
import { pino } from 'pino';
import { DATA_LOSS } from '@shared/backups';
import type { BackupTask, EmbeddedServerCommand, EmbeddedServerMessage } from '@shared/embedded';
import { checkSqlite, QUICK_CHECK_BYTES } from './db/sqlite-health';
import { sqliteFile } from './platform/backups/location';
import { openApp } from './app/open';
import { explainFailure, StartupError } from './core/startup-error';
import { listen } from './app/listen';

interface ParentPort {
  postMessage: (message: EmbeddedServerMessage) => void;
  on: (event: 'message', listener: (event: { data: EmbeddedServerCommand }) => void) => void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };
const {
  EXPEDIENTE_DATA: dataDir,
  EXPEDIENTE_SETUP_SECRET: setupSecret,
  EXPEDIENTE_EXAMPLE: example,
  EXPEDIENTE_BACKUP_FOLDER: backupFolder,
  EXPEDIENTE_HAS_BACKUPS: hasBackups,
  EXPEDIENTE_TASK: task,
} = process.env;
const log = pino(process.stdout);

// Exiting at once could drop the message that says why.
const EXIT_DELAY_MS = 200;
/** Later than on a team's server: here a read holds up only the person who asked, and threads cost memory. */
const READS_FROM_BYTES = 64 * 1024 * 1024;

function finish(message: EmbeddedServerMessage): void {
  parentPort.postMessage(message);
  setTimeout(() => process.exit(Number(message.type === 'failed')), EXIT_DELAY_MS);
}

/** Where there are backups, a missing database is a loss rather than a new installation. */
function refuseLostData(folder: string): void {
  const health = checkSqlite(sqliteFile(folder), QUICK_CHECK_BYTES);
  if (health === 'damaged' || (health === 'absent' && hasBackups)) throw new StartupError(DATA_LOSS[health]);
}

async function start(): Promise<void> {
  if (!dataDir) throw new StartupError('A pasta de dados não foi informada.');
  if (task) {
    const { runTask } = await import('./platform/backups/tasks');
    return finish({ type: 'done', backup: await runTask(dataDir, JSON.parse(task) as BackupTask) });
  }
  if (!example) refuseLostData(dataDir);
  const app = await openApp({
    dataDir,
    purpose: 'desktop',
    setupSecret,
    ownerSecret: setupSecret,
    log,
    backupFolder: example ? false : backupFolder,
    threads: { file: path.join(import.meta.dirname, 'thread.js'), readsFromBytes: READS_FROM_BYTES },
  });
  if (example) await (await import('./example/seed')).seedExample(app);
  const server = await listen(app, { host: '127.0.0.1', port: 0 });
  parentPort.on('message', ({ data }) => {
    if (data.type === 'stop') void server.stop().finally(() => process.exit(0));
  });
  parentPort.postMessage({ type: 'ready', port: server.port });
}

start().catch((error: unknown) => {
  log.error({ err: error }, task ? 'backup task failed' : 'could not start');
  finish({ type: 'failed', message: explainFailure(error) });
});
