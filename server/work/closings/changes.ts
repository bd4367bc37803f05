import { MONTH_CLOSED, type ClosingState } from '@shared/api/work/month-closings';
import {
  daysOf,
  formatMonth,
  monthOf,
  monthRange,
  monthsOf,
  shiftMonth,
  type Month,
} from '@shared/domain/calendar';
import { monthFigures } from '@shared/domain/month-figures';
import { idsOf, sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import { describeUnclassified } from '@shared/domain/unclassified';
import { assertSettled } from '../../core/backlog';
import { insertRecord } from '../../core/records';
import { conflict, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { lockHoursOf } from '../ledger/locks';
import { sliceAround } from '../ledger/slices';
import { undoSettlement } from '../bank/unbanked';
import { followedFrom, type Person } from '../calendar/people';
import { loadWorkDays } from '../calendar/queries';
import { loadWorkedDays } from '../ledger/worked-days';
import { loadFrozen } from '../ledger/frozen';
import { loadUnclassified, summarize } from '../ledger/unclassified';
import { loadOpenWork, monthInterval, obstacleToClosing } from './obstacles';

async function logEvent(
  scope: Scope,
  person: Person,
  month: Month,
  state: ClosingState,
  reason?: string,
): Promise<void> {
  const days = (await loadWorkedDays(scope, [person], monthRange(month)))(person.id);
  const figures = monthFigures(days);
  await insertRecord(scope, 'closing_events', {
    user_id: person.id,
    month,
    state,
    reason,
    seconds: figures.time_total,
    figures: JSON.stringify(figures),
    author_id: scope.actor?.id,
  });
}

async function lockAndReadClosing(scope: Scope, person: Person): Promise<Month | undefined> {
  await lockHoursOf(scope, person.id);
  return (await loadFrozen(scope, [person.id])).closedThrough(person.id);
}

export function assertStarted({ now, zone }: Scope, month: Month): void {
  if (month > monthOf(dayOf(now, zone)))
    throw invalid('month', `O mês ${formatMonth(month)} ainda não começou`);
}

async function freeze(scope: Scope, person: Person, month: Month): Promise<void> {
  const range = monthRange(month);
  const days = (await loadWorkedDays(scope, [person], range))(person.id);
  const attendance = days.map(({ detail, expected, short, time_compensed }) => ({
    worked: detail.worked,
    expected,
    short,
    compensed: time_compensed,
  }));
  const workDays = (await loadWorkDays(scope, person.id, daysOf(range))).map((workDay, index) => ({
    ...workDay,
    closed: attendance[index],
  }));
  const compensed = sumOf(days, (day) => day.time_compensed);
  await scope.db
    .insertInto('closed_months')
    .values({ user_id: person.id, month, compensed, work_days: JSON.stringify(workDays) })
    .execute();
  await logEvent(scope, person, month, 'closed');
}

interface Standing {
  /** Why the month cannot close now. */
  obstacle: string | null;
  /** The first that would close with it. */
  first: Month;
}

export async function loadStandings(
  scope: Scope,
  people: Person[],
  month: Month,
  includeEarlier: boolean,
): Promise<(person: Person) => Standing> {
  const { closedThrough } = await loadFrozen(scope, idsOf(people));
  const openWorkOf = await loadOpenWork(scope, idsOf(people));
  return (person) => {
    const [closed, open] = [closedThrough(person.id), openWorkOf(person.id)];
    if (closed && month <= closed) return { obstacle: 'O mês já está fechado.', first: month };
    const [first = month] = closed
      ? [shiftMonth(closed, 1)]
      : [month, monthOf(followedFrom(person)), open.firstMonth ?? month].toSorted();
    return { obstacle: obstacleToClosing(month, open, scope.zone, includeEarlier), first };
  };
}

/** Closes the month and the empty ones before it, or the first `most` of them. Answers the obstacle where there is one. */
export async function closeMonth(
  scope: Scope,
  person: Person,
  month: Month,
  includeEarlier: boolean,
  most = Infinity,
): Promise<string | null> {
  await lockHoursOf(scope, person.id);
  const { obstacle, first } = (await loadStandings(scope, [person], month, includeEarlier))(person);
  if (obstacle) return obstacle;
  for (const closing of monthsOf({ from: `${first}-01`, to: `${month}-01` }).slice(0, most))
    await freeze(scope, person, closing);
  return null;
}

export async function reopenMonth(scope: Scope, person: Person, month: Month, reason: string): Promise<void> {
  const closed = await lockAndReadClosing(scope, person);
  await assertSettled(scope);
  if (!closed || month > closed) throw conflict(`O mês ${formatMonth(month)} não está fechado.`);
  if (month < closed) throw conflict(`Reabra antes o mês ${formatMonth(closed)}.`);
  await scope.db
    .deleteFrom('closed_months')
    .where('user_id', '=', person.id)
    .where('month', '=', month)
    .execute();
  await undoSettlement(scope, person.id, month);
  // The rules may have changed while it was closed.
  await sliceAround(scope, new Map([[await lockHoursOf(scope, person.id), daysOf(monthRange(month))]]));
  await logEvent(scope, person, month, 'reopened', reason);
}

async function assertClassified(scope: Scope, person: Person, month: Month): Promise<void> {
  const pending = summarize(await loadUnclassified(scope, [person.id]), monthInterval(month, scope.zone));
  if (pending) {
    throw conflict(
      `O mês ${formatMonth(month)} tem ${describeUnclassified(pending)}. Escolha o projeto ou o ticket antes de enviá-lo.`,
    );
  }
}

/** Submitting and returning pass a month between its user and a manager, and lock nothing. */
export async function passMonth(
  scope: Scope,
  person: Person,
  month: Month,
  state: 'submitted' | 'returned',
  reason?: string,
): Promise<void> {
  assertStarted(scope, month);
  if (month <= ((await lockAndReadClosing(scope, person)) ?? ''))
    throw conflict(`O mês ${formatMonth(month)} já está fechado.`, MONTH_CLOSED);
  if (state === 'submitted') await assertClassified(scope, person, month);
  await assertSettled(scope);
  await logEvent(scope, person, month, state, reason);
}
