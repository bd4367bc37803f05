// The server as the desktop app runs it: in a utility process, on loopback and a port that the OS picks.
import { pino } from 'pino';
import type { EmbeddedServerCommand, EmbeddedServerMessage } from '@shared/embedded';
import { openApp } from './core/app';
import { explainFailure, StartupError } from './core/startup-error';
import { listen } from './http/server';

interface ParentPort {
  postMessage: (message: EmbeddedServerMessage) => void;
  on: (event: 'message', listener: (event: { data: EmbeddedServerCommand }) => void) => void;
}

const { parentPort } = process as unknown as { parentPort: ParentPort };
const {
  EXPEDIENTE_DATA: dataDir,
  EXPEDIENTE_SETUP_SECRET: setupSecret,
  EXPEDIENTE_EXAMPLE: example,
} = process.env;
const log = pino(process.stdout);

// Exiting at once could drop the message that says why.
const EXIT_DELAY_MS = 200;

async function start(): Promise<void> {
  if (!dataDir) throw new StartupError('A pasta de dados não foi informada.');
  const app = await openApp({ dataDir, setupSecret, ownerSecret: setupSecret, log });
  if (example) await (await import('./example/seed')).seedExample(app);
  const server = await listen(app, { host: '127.0.0.1', port: 0 });
  parentPort.on('message', ({ data }) => {
    if (data.type === 'stop') void server.stop().finally(() => process.exit(0));
  });
  parentPort.postMessage({ type: 'ready', port: server.port });
}

start().catch((error: unknown) => {
  log.error({ err: error }, 'could not start');
  parentPort.postMessage({ type: 'failed', message: explainFailure(error) });
  setTimeout(() => process.exit(1), EXIT_DELAY_MS);
});
