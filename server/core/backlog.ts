// Work that a write accepted but was too long to finish. While there is any, totals of hours are provisional.
import type { Db } from '../db/database';
import { conflict } from './refusals';
import type { Scope } from './scope';

export const BACKLOG_JOB = 'backlog';
export const BACKLOG_PENDING = 'WORK_PENDING';

const NOT_YET =
  'Há horas sendo recalculadas ou meses sendo fechados, e os totais ainda podem mudar. Tente de novo quando terminar.';

const transactionsThatLeftSome = new WeakSet<Db>();

/** Call it in the transaction that adds to the backlog. */
export function announceBacklog({ db, services, afterCommit }: Scope): void {
  transactionsThatLeftSome.add(db);
  afterCommit(() => services.wakeJob(BACKLOG_JOB));
}

export const leftBacklog = ({ db }: Scope): boolean => transactionsThatLeftSome.has(db);

export const hasBacklog = async ({ db }: Scope): Promise<boolean> =>
  (await db.selectFrom('backlog').select('id').limit(1).execute()).length > 0;

/** For whatever takes hours as final; in a write, after its lock. The request waits for the backlog and runs again. */
export async function assertSettled(scope: Scope): Promise<void> {
  if (await hasBacklog(scope)) throw conflict(NOT_YET, BACKLOG_PENDING);
}

/** For a route's step that gives hours in a file, where no notice could say that they are provisional. */
export const whenSettled =
  <Given extends Scope, Rest extends unknown[], Result>(
    step: (scope: Given, ...rest: Rest) => Result | Promise<Result>,
  ) =>
  async (scope: Given, ...rest: Rest): Promise<Result> => {
    await assertSettled(scope);
    return step(scope, ...rest);
  };
