import type { Query, Reply } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import type { ClosingEvent, MonthClosing, monthClosings } from '@shared/api/work/month-closings';
import { monthRange, type Month } from '@shared/domain/calendar';
import { idsOf, sumOf } from '@shared/domain/rows';
import { matchesSearch } from '@shared/domain/search';
import { toWallTime } from '@shared/domain/time';
import { presentReference } from '../../core/present';
import type { Scope, SignedInScope } from '../../core/scope';
import type { Db } from '../../db/database';
import { isAmong, paginate, paginateAll, type Paging, type RowOf } from '../../db/lists';
import { visiblePeople, type Person } from '../calendar/people';
import { isAccountable, loadWorkedDays } from '../ledger/worked-days';
import { loadFrozen } from '../ledger/frozen';
import { summarize } from '../ledger/unclassified';
import { loadOpenWork, monthInterval, obstacleToClosing } from './obstacles';
import { changesSinceSubmitted, loadShortRests, longDays } from './warnings';

const selectEvents = (db: Db, userIds: number[]) =>
  db
    .selectFrom('closing_events as events')
    .leftJoin('users as authors', 'authors.id', 'events.author_id')
    .selectAll('events')
    .select('authors.name as author_name')
    .where(isAmong('events.user_id', userIds))
    .orderBy('events.id', 'desc');

const presentEvent = (row: RowOf<typeof selectEvents>, zone: string): ClosingEvent => ({
  id: row.id,
  state: row.state,
  reason: row.reason,
  author: presentReference(row.author_id, row.author_name),
  created_at: toWallTime(row.created_at, zone),
});

export const listEvents = (
  { db, zone }: Scope,
  query: Paging & { month: Month; user_id: number },
): Promise<Page<ClosingEvent>> =>
  paginate(selectEvents(db, [query.user_id]).where('events.month', '=', query.month), query, (rows) =>
    rows.map((row) => presentEvent(row, zone)),
  );

export async function listReturned(scope: SignedInScope): Promise<Reply<typeof monthClosings.returned>> {
  const { db, zone, actor } = scope;
  const latestOfEachMonth = db
    .selectFrom('closing_events')
    .select(({ fn }) => fn.max('id').as('id'))
    .where('user_id', '=', actor.id)
    .groupBy('month');
  const rows = await selectEvents(db, [actor.id])
    .where('events.id', 'in', latestOfEachMonth)
    .where('events.state', '=', 'returned')
    .execute();
  const { isFrozen } = await loadFrozen(scope, [actor.id]);
  const open = rows.filter(({ month }) => !isFrozen(actor.id, month));
  return { data: open.map((row) => ({ ...presentEvent(row, zone), month: row.month })) };
}

/** The months of those who have something to account for, or of everyone given with `all`. */
export async function loadClosings(
  scope: Scope,
  people: Person[],
  month: Month,
  { all = false } = {},
): Promise<Omit<MonthClosing, 'obstacle' | 'short_rests' | 'unclassified'>[]> {
  const ids = idsOf(people);
  const workedDays = await loadWorkedDays(scope, people, monthRange(month));
  const { closedThrough, isFrozen } = await loadFrozen(scope, ids);
  const events = await selectEvents(scope.db, ids).where('events.month', '=', month).execute();
  const eventsOf = Map.groupBy(events, (event) => event.user_id);
  return people.flatMap((person) => {
    const days = workedDays(person.id);
    const [event] = eventsOf.get(person.id) ?? [];
    if (!all && !event && !isAccountable(person, days)) return [];
    const changed_figures = changesSinceSubmitted(event, days);
    return {
      user_id: person.id,
      user: { id: person.id, name: person.name },
      month,
      state: isFrozen(person.id, month) ? 'closed' : (event?.state ?? 'open'),
      last_event: event ? presentEvent(event, scope.zone) : null,
      changed_since_submitted: changed_figures.length > 0,
      changed_figures,
      long_days: longDays(days),
      time_total: sumOf(days, (day) => day.time_total),
      expected: sumOf(days, (day) => day.expected),
      time_over: sumOf(days, (day) => day.time_over),
      time_extra: sumOf(days, (day) => day.time_extra),
      missing_days: days.filter((day) => day.missing).map(({ day }) => day),
      overlap_days: days.filter((day) => day.overlaps).map(({ day }) => day),
      can_reopen: closedThrough(person.id) === month,
    };
  });
}

export async function listClosings(
  scope: SignedInScope,
  query: Query<typeof monthClosings.list>,
): Promise<Page<MonthClosing>> {
  const people = await visiblePeople(scope, { userIds: [query.user_id], teamIds: [query.team_id] });
  const closings = (await loadClosings(scope, people, query.month, { all: Boolean(query.user_id) })).filter(
    ({ user, state }) => state === (query.state ?? state) && matchesSearch(user.name, query.search ?? ''),
  );
  const page = paginateAll(query.sort?.direction === 'desc' ? closings.toReversed() : closings, query);
  const ids = page.data.map((closing) => closing.user_id);
  const openWorkOf = await loadOpenWork(scope, ids);
  const shortRestsOf = await loadShortRests(scope, ids, query.month);
  const data = page.data.map((closing) => ({
    ...closing,
    short_rests: shortRestsOf(closing.user_id),
    unclassified: summarize(openWorkOf(closing.user_id).unclassified, monthInterval(query.month, scope.zone)),
    obstacle:
      closing.state === 'closed'
        ? null
        : obstacleToClosing(query.month, openWorkOf(closing.user_id), scope.zone),
  }));
  return { ...page, data };
}
