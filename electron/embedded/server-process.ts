import { createInterface } from 'node:readline';
import { utilityProcess, type UtilityProcess } from 'electron';
import type { Result } from '@shared/api/core/request';
import type { BackupFile } from '@shared/backups';
import { fail, ok } from '@shared/client/results';
import type { BackupTask, EmbeddedServerCommand, EmbeddedServerMessage } from '@shared/embedded';
import { log, serverLog } from '../app/log';
import { bundled, userFile } from '../app/paths';

export interface ServerProcess {
  /** The port, once it is bound. */
  ready: Promise<Result<number>>;
  exited: Promise<void>;
  stop: () => Promise<void>;
}

/** Long enough for a backup and a migration of a large database on a slow disk. */
const START_LIMIT_MS = 180_000;
const STOP_LIMIT_MS = 5000;

function fork(serviceName: string, settings: Record<string, string>): UtilityProcess {
  // A variable meant for a standalone server must not point this one at another database.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('EXPEDIENTE_'));
  const child = utilityProcess.fork(bundled('server', 'embedded.js'), [], {
    serviceName,
    stdio: 'pipe',
    env: { ...Object.fromEntries(inherited), ...settings },
  });
  for (const input of [child.stdout, child.stderr]) {
    if (input) createInterface({ input }).on('line', (line) => serverLog.info(line));
  }
  return child;
}

/** On this computer's data, in a process of its own, so that neither the window nor the server waits. */
export function runBackupTask(task: BackupTask): Promise<Result<BackupFile>> {
  const child = fork('Expediente Backup', {
    EXPEDIENTE_DATA: userFile('data'),
    EXPEDIENTE_TASK: JSON.stringify(task),
  });
  return new Promise((resolve) => {
    child.on('message', (message: EmbeddedServerMessage) => {
      if (message.type === 'done') resolve(ok(message.backup));
      if (message.type === 'failed') resolve(fail('BACKUP_FAILED', message.message));
    });
    child.once('exit', () =>
      resolve(
        fail(
          'BACKUP_FAILED',
          'A operação foi interrompida. Veja os detalhes em Ajuda > Abrir pasta de logs.',
        ),
      ),
    );
  });
}

export function forkServer(settings: Record<string, string>): ServerProcess {
  const child = fork('Expediente Server', settings);
  const exited = new Promise<void>((resolve) => {
    child.once('exit', (code) => {
      log.info(`The embedded server exited with code ${code}`);
      resolve();
    });
  });

  const ready = new Promise<Result<number>>((resolve) => {
    const giveUp = (message: string): void => resolve(fail('UNREACHABLE', message));
    const limit = setTimeout(() => {
      giveUp('O servidor deste computador demorou demais para iniciar.');
      child.kill();
    }, START_LIMIT_MS);
    child.on('message', (message: EmbeddedServerMessage) => {
      clearTimeout(limit);
      if (message.type === 'ready') resolve(ok(message.port));
      if (message.type === 'failed') giveUp(message.message);
    });
    void exited.then(() => {
      clearTimeout(limit);
      giveUp(
        'O servidor deste computador parou ao iniciar. Veja os detalhes em Ajuda > Abrir pasta de logs.',
      );
    });
  });

  async function stop(): Promise<void> {
    child.postMessage({ type: 'stop' } satisfies EmbeddedServerCommand);
    const limit = setTimeout(() => child.pid && process.kill(child.pid, 'SIGKILL'), STOP_LIMIT_MS);
    await exited;
    clearTimeout(limit);
  }

  return { ready, exited, stop };
}
