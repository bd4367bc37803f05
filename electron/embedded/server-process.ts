import { createInterface } from 'node:readline';
import { utilityProcess } from 'electron';
import type { Result } from '@shared/api/core/request';
import { fail, ok } from '@shared/client/results';
import type { EmbeddedServerCommand, EmbeddedServerMessage } from '@shared/embedded';
import { log, serverLog } from '../app/log';
import { bundled } from '../app/paths';

export interface ServerProcess {
  /** The port, once it is bound. */
  ready: Promise<Result<number>>;
  exited: Promise<void>;
  stop: () => Promise<void>;
}

/** Long enough for a backup and a migration of a large database on a slow disk. */
const START_LIMIT_MS = 180_000;
const STOP_LIMIT_MS = 5000;

export function forkServer(settings: Record<string, string>): ServerProcess {
  // A variable meant for a standalone server must not point this one at another database.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('EXPEDIENTE_'));
  const child = utilityProcess.fork(bundled('server', 'embedded.js'), [], {
    serviceName: 'Expediente Server',
    stdio: 'pipe',
    env: { ...Object.fromEntries(inherited), ...settings },
  });
  for (const input of [child.stdout, child.stderr]) {
    if (input) createInterface({ input }).on('line', (line) => serverLog.info(line));
  }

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
      else giveUp(message.message);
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
