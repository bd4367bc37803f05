import { sql, type Expression, type SqlBool } from 'kysely';
import type { Query, Reply } from '@shared/api/core/endpoint';
import type { TicketFigures, ticketReport, TicketReportRow } from '@shared/api/support/ticket-report';
import { SCORES } from '@shared/api/support/ticket-ratings';
import type { DayRange } from '@shared/domain/calendar';
import { dayOf, periodEnd, toInstant } from '@shared/domain/time';
import { found } from '../../../core/refusals';
import type { SignedInScope } from '../../../core/scope';
import { allOf, equalities, pageRows, refine, toPage, withinPeriod, type RowOf } from '../../../db/lists';
import type { RequestScope } from '../../../http/route';
import { matchesFilters } from '../../../work/ledger/filters';
import { isVisibleExpense } from '../../../work/expenses/access';
import { matchesTicketFilters, presentTickets, selectTickets, TICKET_ORDERS } from '../queries';

type ReportQuery = Query<typeof ticketReport.list>;
type ReportScope = RequestScope & SignedInScope;

const LONGEST_SHOWN = 5;

/** Expenses are dated by the day, so a bound inside a day takes all of it. */
export const firstDay = (bound: string, zone: string): string => dayOf(toInstant(bound, zone), zone);
export const lastDay = (bound: string, zone: string): string => dayOf(periodEnd(bound, zone) - 1, zone);

export const onDays = (column: string, { from, to }: Partial<DayRange>): Expression<SqlBool> =>
  allOf([
    ...(from ? [sql<SqlBool>`${sql.ref(column)} >= ${from}`] : []),
    ...(to ? [sql<SqlBool>`${sql.ref(column)} <= ${to}`] : []),
  ]);

/** `expenses` is in cents. */
const FIGURES = {
  expenses: sql<number>`coalesce(spent.cents, 0)`,
  time_commercial: sql<number>`coalesce(hours.commercial, 0)`,
  time_extra: sql<number>`coalesce(hours.seconds - hours.commercial, 0)`,
  time_total: sql<number>`coalesce(hours.seconds, 0)`,
};
const FIGURE_NAMES = ['expenses', 'time_commercial', 'time_extra', 'time_total'] as const;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- a query builder's type is its whole query
export function reportedTickets(scope: SignedInScope, query: Partial<ReportQuery>) {
  const { db, zone } = scope;
  const { client_id, timestamp_start, timestamp_end } = query;
  const from = timestamp_start ? firstDay(timestamp_start, zone) : undefined;
  const to = timestamp_end ? lastDay(timestamp_end, zone) : undefined;
  // The client of an hour is its own: one in a closed month stays behind when its ticket changes client.
  const hours = db
    .selectFrom('activity_slices')
    .select(['ticket_id', sql`sum(seconds)`.as('seconds'), sql`sum(commercial)`.as('commercial')])
    .where('ticket_id', 'is not', null)
    .where(allOf([matchesFilters(scope, 'activity_slices', { client_id }), onDays('day', { from, to })]))
    .groupBy('ticket_id');
  const spent = db
    .selectFrom('expenses')
    .select(['ticket_id', sql`sum(amount)`.as('cents')])
    .where('ticket_id', 'is not', null)
    .where(allOf([isVisibleExpense(scope), onDays('day', { from, to })]))
    .groupBy('ticket_id');
  const isClients = allOf(equalities({ 'tickets.client_id': client_id }));
  const opened = withinPeriod('tickets.created_at', { from, to }, zone);
  const rows = selectTickets(db)
    .leftJoin(hours.as('hours'), 'hours.ticket_id', 'tickets.id')
    .leftJoin(spent.as('spent'), (join) => join.onRef('spent.ticket_id', '=', 'tickets.id').on(isClients))
    .select(FIGURE_NAMES.map((name) => sql<number>`cast(${FIGURES[name]} as bigint)`.as(name)))
    .where(matchesTicketFilters(scope, { ...query, client_id: null }))
    .where(allOf(equalities({ 'tickets.rating': query.rating })))
    .where(
      sql<SqlBool>`(hours.ticket_id is not null or spent.ticket_id is not null or (${isClients} and ${opened}))`,
    );
  return refine(
    rows,
    { sort: query.sort },
    { sorts: { ...TICKET_ORDERS, ...FIGURES }, defaultSort: { key: 'id', direction: 'asc' } },
  );
}

const presentFigures = (row: TicketFigures): TicketFigures => ({
  expenses: row.expenses / 100,
  time_commercial: row.time_commercial,
  time_extra: row.time_extra,
  time_total: row.time_total,
});

export async function presentRows(
  scope: RequestScope,
  rows: RowOf<typeof reportedTickets>[],
): Promise<TicketReportRow[]> {
  const tickets = await presentTickets(scope, rows);
  return tickets.map((ticket, index) => ({ ...ticket, ...presentFigures(found(rows[index])) }));
}

export async function listReport(
  scope: ReportScope,
  query: ReportQuery,
): Promise<Reply<typeof ticketReport.list>> {
  const rows = reportedTickets(scope, query);
  const bare = rows.clearSelect().clearOrderBy();
  const sums = await bare
    .select(
      FIGURE_NAMES.map((name) => sql<number>`cast(coalesce(sum(${FIGURES[name]}), 0) as bigint)`.as(name)),
    )
    .select(sql<number>`count(*)`.as('count'))
    .select(
      SCORES.map((score) =>
        sql<number>`count(*) filter (where tickets.rating = ${score})`.as(`rated_${score}`),
      ),
    )
    .executeTakeFirstOrThrow();
  const longest = await bare
    .select(['tickets.id', 'tickets.title', FIGURES.time_total.as('time_total')])
    .where(FIGURES.time_total, '>', 0)
    .orderBy(FIGURES.time_total, 'desc')
    .orderBy('tickets.id')
    .limit(LONGEST_SHOWN)
    .execute();
  const data = await presentRows(scope, await pageRows(rows, query));
  return {
    ...toPage(data, sums.count, query),
    totals: presentFigures(sums),
    longest,
    ratings: SCORES.map((score) => ({ score, count: sums[`rated_${score}`] })),
    rates_by_mail: Boolean(scope.services.publicUrl),
  };
}
