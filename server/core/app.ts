import type { Database, StreamRows } from '../db/database';
import type { Actor, Scope, Services } from './scope';
import type { Threads } from './tasks';

/** An open installation. Requests, jobs and commands reach its database only through a scope. */
export interface App {
  services: Services;
  read: (actor?: Actor | null) => Promise<Scope>;
  /** One transaction, on disk when it resolves. */
  write: <T>(work: (scope: Scope) => Promise<T>, actor?: Actor | null) => Promise<T>;
  stream: StreamRows;
  threads: Threads;
  holdStill: Database['holdStill'];
  optimize: Database['optimize'];
  close: () => Promise<void>;
}
