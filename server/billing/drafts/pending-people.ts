// Who may still change a client's hours for the month. A draft says so, and is not blocked.
import { sql } from 'kysely';
import type { Warning } from '@shared/api/billing/drafts';
import type { Reference } from '@shared/api/core/replies';
import type { Day } from '@shared/domain/calendar';
import { dayInterval, overlapSeconds } from '@shared/domain/time';
import { describeUnclassified } from '@shared/domain/unclassified';
import type { Scope } from '../../core/scope';
import { isAmong } from '../../db/lists';
import { loadFrozenOf } from '../../work/ledger/frozen';
import { loadUnclassified, summarize } from '../../work/ledger/unclassified';
import { isUnbilled, ofPeriodClient, type Period } from './period';

type Worker = Reference & { client_id: number | null };

const names = new Intl.ListFormat('pt-BR');

function warningsOf(
  code: Extract<Warning, { users: unknown }>['code'],
  words: string,
  workers: Reference[],
): Warning[] {
  if (workers.length === 0) return [];
  const users = workers
    .map(({ id, name }) => ({ id, name }))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'pt-BR'));
  return [{ code, message: `${words}: ${names.format(users.map(({ name }) => name))}.`, users }];
}

/** Nobody knows yet whose they are, so it is the same for every client. */
export async function warnOfUnclassified(scope: Scope, { days }: Period): Promise<Warning[]> {
  const { db, zone } = scope;
  const billed = { start: dayInterval(days.from, zone).start, end: dayInterval(days.to, zone).end };
  const pending = (await loadUnclassified(scope)).filter(
    (each) => each.billable && overlapSeconds(each, billed) > 0,
  );
  const summary = summarize(pending, billed);
  if (!summary) return [];
  const userIds = pending.map(({ user_id }) => user_id);
  const users = await db.selectFrom('users').select(['id', 'name']).where(isAmong('id', userIds)).execute();
  return warningsOf(
    'unclassified_hours',
    `Há ${describeUnclassified(summary)}, fora de qualquer fatura`,
    users,
  );
}

export async function loadPendingPeople(
  scope: Scope,
  period: Period,
): Promise<(clientId: number) => Warning[]> {
  const { db, zone } = scope;
  const worked = await db
    .selectFrom('activity_slices as slices')
    .select([
      'slices.client_id',
      'slices.user_id',
      'slices.user_id as id',
      sql<Day>`max(slices.day)`.as('last_day'),
    ])
    .select(sql<string>`(select name from users where id = slices.user_id)`.as('name'))
    .where(isUnbilled(period))
    .groupBy(['slices.client_id', 'slices.user_id'])
    .execute();
  const running = await db
    .selectFrom('activities')
    .innerJoin('users', 'users.id', 'activities.user_id')
    .select(['users.id', 'users.name', 'activities.client_id', 'activities.started_at'])
    .where('activities.ended_at', 'is', null)
    .where('activities.user_id', '>', 0)
    .where(ofPeriodClient(period, 'activities.client_id'))
    .execute();
  const { isFrozen } = await loadFrozenOf(scope, worked);
  const { end } = dayInterval(period.days.to, zone);
  const byClient = (workers: Worker[]): Map<number | null, Worker[]> =>
    Map.groupBy(workers, ({ client_id }) => client_id);
  const open = byClient(worked.filter(({ id, last_day }) => !isFrozen(id, last_day)));
  const timing = byClient(running.filter(({ started_at }) => started_at < end));
  const unclassified = await warnOfUnclassified(scope, period);
  return (clientId) => [
    ...unclassified,
    ...warningsOf('month_open', 'Mês ainda não fechado', open.get(clientId) ?? []),
    ...warningsOf('timer_running', 'Timer ainda correndo', timing.get(clientId) ?? []),
  ];
}
