// Work that runs in a thread, so that the server goes on answering.
import type { App } from './app';

/** `server/thread.ts` lists them. Only data crosses to the thread and back, and it shares no memory with the server. */
export interface Task<Input, Output> {
  name: string;
  run: (app: App, input: Input, report: (progress: number) => void) => Promise<Output>;
}

export interface TaskOptions {
  /** Stops the task wherever it is, which rolls back what it has not committed. */
  signal: AbortSignal;
  /** Known to be long, as an export is. A few run at once, and the rest wait. */
  isHeavy: boolean;
  onProgress?: (progress: number) => void;
}

export interface Threads {
  run: <Input, Output>(task: Task<Input, Output>, input: Input, options: TaskOptions) => Promise<Output>;
  /** Whether there is so much data that any read may be long. */
  takeReads: () => Promise<boolean>;
}

/** For a command, which keeps nobody waiting, and within a thread. */
export const inPlace = (app: () => App): Threads => ({
  takeReads: () => Promise.resolve(false),
  run: (task, input, { signal, onProgress }) =>
    task.run(app(), input, (progress) => {
      signal.throwIfAborted();
      onProgress?.(progress);
    }),
});
