// A worker thread: it opens the installation that its server already holds, and runs that server's tasks.
import { getHeapStatistics } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { pino } from 'pino';
import { assembleApp, type ThreadData } from './app/assemble';
import { servedRoutes } from './app/routes';
import { packError, type FromThread, type ToThread } from './app/threads/messages';
import { openDatabase, type Database } from './db/database';
import { MIGRATIONS } from './db/migrate';
import { routeTask } from './http/placing';
import { storeImport } from './imports/run';
import { sqliteFile } from './platform/backups/location';

const options = workerData as ThreadData;
const { dataDir, databaseUrl: url } = options;
const TASKS = [routeTask(servedRoutes(options.specOnly ?? false)), storeImport];

const send = (message: FromThread): void => parentPort?.postMessage(message, []);

let turnToWrite = Promise.withResolvers<void>();
let started = { now: 0, at: 0 };
/** The server's clock, as it read when the task came. */
const clock = (): number => started.now + Math.floor((performance.now() - started.at) / 1000);

const own = await openDatabase({ file: sqliteFile(dataDir), url });
const database: Database = {
  ...own,
  async write(work) {
    turnToWrite = Promise.withResolvers();
    send({ type: 'wants-to-write' });
    await turnToWrite.promise;
    return own.write(work).finally(() => send({ type: 'wrote' }));
  },
};
const app = assembleApp(
  { database, dataDir, migrations: MIGRATIONS },
  { ...options, clock, log: pino(process.stderr) },
);
app.services.wakeJob = (name) => send({ type: 'wake-job', name });

async function run(name: string, input: unknown): Promise<void> {
  try {
    const task = TASKS.find((known) => known.name === name);
    if (!task) throw new Error(`There is no task named ${name}`);
    const output = await task.run(app, input as never, (progress) => send({ type: 'progress', progress }));
    send({ type: 'done', output, heapBytes: getHeapStatistics().total_heap_size });
  } catch (error) {
    send({ type: 'failed', error: packError(error) });
  }
}

parentPort?.on('message', (message: ToThread) => {
  if (message.type === 'may-write') return turnToWrite.resolve();
  started = { now: message.now, at: performance.now() };
  void run(message.name, message.input);
});
// Connecting takes longer than most reads, and a page of a list makes two at once. A failure shows in the first task.
await Promise.allSettled([app.read(), app.read()]);
send({ type: 'ready' });
