// A caller waits for the backlog, so that what it reads next is right. `Prefer: wait=SECONDS` (RFC 7240) sets a limit.
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../core/app';
import { BACKLOG_JOB, BACKLOG_PENDING, hasBacklog } from '../core/backlog';
import { Refusal } from '../core/refusals';
import { leaving, type Http } from './caller';

/** Another process may be the one that finishes it, so the database is asked. */
const POLL_MS = 50;

export const patienceOf = (http: Http): number =>
  Number(/\bwait=(\d+)/.exec(http.req.header('prefer') ?? '')?.[1] ?? Infinity) * 1000;

/** Holds no transaction or thread meanwhile, and throws if the caller leaves. */
export async function awaitBacklog(
  app: App,
  http: Http,
  patienceMs: number,
): Promise<'was-empty' | 'emptied' | 'pending'> {
  const scope = await app.read();
  if (!(await hasBacklog(scope))) return 'was-empty';
  app.services.wakeJob(BACKLOG_JOB);
  const [left, until] = [leaving(http), performance.now() + patienceMs];
  while (performance.now() < until) {
    await sleep(POLL_MS);
    left.throwIfAborted();
    if (!(await hasBacklog(scope))) return 'emptied';
  }
  return 'pending';
}

/** Runs again, once the backlog is done, what was refused because of it. */
export async function patiently<T>(app: App, http: Http, run: () => Promise<T>, isFirst = true): Promise<T> {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== BACKLOG_PENDING) throw error;
    const outcome = await awaitBacklog(app, http, patienceOf(http));
    // Several writes sent together may meet a backlog of their own, which their rollback removes each time.
    if (outcome === 'pending' || (outcome === 'was-empty' && !isFirst)) throw error;
    return patiently(app, http, run, false);
  }
}
