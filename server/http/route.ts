import type { Body, Endpoint, ExportFormat, Params, Query, Reply } from '@shared/api/core/endpoint';
import type { Bytes } from '../core/blob-store';
import type { Actor, Scope } from '../core/scope';
import type { StreamRows } from '../db/database';

/** A file of a multipart request. Its bytes are deleted after the request unless `keepUploads` records it. */
export interface ReceivedFile {
  key: string;
  name: string;
  type: string;
  size: number;
  kept: boolean;
}

/** What presenters and other per-request code need. */
export interface RequestScope extends Scope {
  /** The address on which the caller reaches the server. */
  origin: string;
}

export interface ExportScope extends RequestScope {
  stream: StreamRows;
}

export interface Context<E extends Endpoint> extends RequestScope {
  actor: E['access'] extends 'public' ? Actor | null : Actor;
  params: Params<E>;
  query: Query<E>;
  body: Body<E>;
  uploads: ReceivedFile[];
  /** All that this server answers. */
  endpoints: Endpoint[];
  routes: Route[];
  caller: {
    address: string;
    userAgent: string;
    token: string | undefined;
    /** Whether the caller is a browser that asked for its session as a cookie. */
    wantsCookie: boolean;
    /** Null clears it. */
    setSessionCookie: (token: string | null) => void;
  };
}

export interface ExportFile {
  name: string;
  /** A function where the file needs more than its rows, as a PDF needs the letterhead. */
  bytes: Bytes | ((scope: Scope) => Promise<Bytes>);
}

type Awaitable<T> = T | Promise<T>;

interface Steps<E extends Endpoint, Prepared> {
  /**
   * By default a read with no `prepare` runs in a thread once there is much data. `apart` always sends a read to one, and
   * of a write its `prepare`, or else all of it. `here` is for a read that waits on outside I/O or needs this process's memory.
   */
  runs?: 'apart' | 'here';
  /** Slow work and outside I/O, before the transaction. It reads through `db`; `write` commits apart from the request. */
  prepare?: (
    context: Context<E> & { write: <T>(work: (scope: Scope) => Promise<T>) => Promise<T> },
  ) => Promise<Prepared>;
  handle: (context: Context<E>, prepared: Prepared) => Awaitable<Reply<E>>;
  /** For a write whose reply depends on the backlog that it leaves. The caller always waits, and gets this instead. */
  reread?: (context: Context<E>, reply: Reply<E>) => Promise<Reply<E>>;
  /** Answers `export=FORMAT`, on an endpoint that declares `exports`. */
  export?: (context: Context<E> & ExportScope, format: ExportFormat) => Awaitable<ExportFile>;
}

export interface Route extends Steps<Endpoint, unknown> {
  endpoint: Endpoint;
  /** Answers in its place, with its own access and transaction, when this flag of the query is set. */
  variant?: { flag: string; route: Route };
}

/** Binds a declared endpoint to its handler. By then the caller is authorised and the input valid. */
export function route<E extends Endpoint, Prepared = undefined>(
  endpoint: E,
  steps: Steps<E, Prepared> | Steps<E, undefined>['handle'],
): Route {
  return { endpoint, ...(typeof steps === 'function' ? { handle: steps } : steps) } as unknown as Route;
}
