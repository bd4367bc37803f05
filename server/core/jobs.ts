import type { App } from './app';

/** Background work. A feature exports its own as `jobs` from its `jobs.ts`. */
export interface Job {
  name: string;
  everySeconds: number;
  /** `stopping` aborts when the server shuts down, which waits for the run to end. */
  run: (app: App, stopping: AbortSignal) => Promise<void>;
}
