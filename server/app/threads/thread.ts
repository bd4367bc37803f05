// One thread as the server sees it. It runs one task at a time, so that stopping it stops nothing else.
import { Worker } from 'node:worker_threads';
import { refusal } from '../../core/refusals';
import type { Services } from '../../core/scope';
import type { Database } from '../../db/database';
import { unpackError, type FromThread, type ToThread } from './messages';

export interface ThreadSetup {
  /** The bundle of `server/thread.ts`. */
  file: string;
  memoryMb: number;
  /** What the thread needs to open the installation. */
  workerData: object;
  services: Pick<Services, 'clock' | 'wakeJob'>;
  lendWriter: Database['lendWriter'];
}

export interface Thread {
  /** Rejects if it cannot start. */
  ready: Promise<void>;
  /** Resolves once its connections are closed, whatever ended it. */
  ended: Promise<void>;
  isEnding: () => boolean;
  run: (name: string, input: unknown, onProgress?: (progress: number) => void) => Promise<unknown>;
  /** Its task fails with the reason. A SQLite statement that calls none of our functions first runs to its end. */
  stop: (reason?: unknown) => void;
}

/** By default V8 lets each thread's short-lived garbage take up to 192 MB. */
const YOUNG_MB = 12;

/** An idle thread collects no garbage, so one that a task left this large is replaced. */
const BLOATED_BYTES = 100 * 1024 * 1024;

const explained = (error: Error): Error =>
  'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? refusal(413, 'OUT_OF_MEMORY') : error;

export function startThread({ file, memoryMb, workerData, services, lendWriter }: ThreadSetup): Thread {
  const resourceLimits = { maxOldGenerationSizeMb: memoryMb, maxYoungGenerationSizeMb: YOUNG_MB };
  const worker = new Worker(file, { workerData, resourceLimits });
  const send = (message: ToThread): void => worker.postMessage(message, []);
  const ready = Promise.withResolvers<void>();
  const ended = Promise.withResolvers<void>();
  let task: (PromiseWithResolvers<unknown> & { onProgress?: (progress: number) => void }) | undefined;
  let writing: PromiseWithResolvers<void> | undefined;
  let cause: unknown;

  function queueForWriter(): void {
    const { promise } = (writing = Promise.withResolvers());
    void lendWriter(() => {
      send({ type: 'may-write' });
      return promise;
    });
  }

  function stop(reason: unknown = refusal(503, 'STOPPED')): void {
    cause ??= reason;
    void worker.terminate();
  }

  function finish({ output, heapBytes }: Extract<FromThread, { type: 'done' }>): void {
    task?.resolve(output);
    if (heapBytes > BLOATED_BYTES) stop();
  }

  worker.on('message', (message: FromThread) => {
    if (message.type === 'done') finish(message);
    else if (message.type === 'failed') task?.reject(unpackError(message.error));
    else if (message.type === 'progress') task?.onProgress?.(message.progress);
    else if (message.type === 'wants-to-write') queueForWriter();
    else if (message.type === 'wrote') writing?.resolve();
    else if (message.type === 'wake-job') services.wakeJob(message.name);
    else ready.resolve();
  });
  worker.on('error', (error: Error) => (cause ??= explained(error)));
  worker.on('exit', (code) => {
    cause ??= new Error(`A thread ended with code ${code}`);
    writing?.resolve();
    ready.reject(cause);
    task?.reject(cause);
    ended.resolve();
  });

  return {
    ready: ready.promise,
    ended: ended.promise,
    isEnding: () => cause !== undefined,
    run(name, input, onProgress) {
      task = { ...Promise.withResolvers(), onProgress };
      send({ type: 'run', name, input, now: services.clock() });
      return task.promise;
    },
    stop,
  };
}
