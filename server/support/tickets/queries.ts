import { sql, type Expression, type SqlBool } from 'kysely';
import type { Query } from '@shared/api/core/endpoint';
import type { Page } from '@shared/api/core/lists';
import { tickets, NOT_CLOSED, type Ticket, type TicketStatusLog } from '@shared/api/support/tickets';
import { idsOf } from '@shared/domain/rows';
import { toWallTime } from '@shared/domain/time';
import { present, presentReference, presentStamps } from '../../core/present';
import { forbidden, found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import type { Db } from '../../db/database';
import {
  allOf,
  countRows,
  equalities,
  isAmong,
  pageByIds,
  paginate,
  refine,
  toPage,
  withinPeriod,
  type Paging,
  type RowOf,
} from '../../db/lists';
import type { RequestScope } from '../../http/route';
import { presentStatusLog, selectStatusLogs } from '../../platform/lookups/status-logs';
import { loadSlas } from '../sla/queries';
import { loadAssigned } from './assignment-queries';
import { isClientUser, isVisibleTicket } from './access';
import { loadOriginals, loadTicketFiles } from './attachments';
import { IS_UNCLOSED, viewConditions } from './queue';
import { presentRating } from './rating';
import { matchesTicketSearch } from './search';

type TicketQuery = Query<typeof tickets.list>;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- a query builder's type is its whole query
export const selectTickets = (db: Db) =>
  db
    .selectFrom('tickets')
    .innerJoin('ticket_statuses as statuses', 'statuses.id', 'tickets.status_id')
    .innerJoin('ticket_priorities as priorities', 'priorities.id', 'tickets.priority_id')
    .innerJoin('users', 'users.id', 'tickets.user_id')
    .innerJoin('clients', 'clients.id', 'tickets.client_id')
    .leftJoin('products', 'products.id', 'tickets.product_id')
    .selectAll('tickets')
    .select(['statuses.name as status_name', 'statuses.color as status_color'])
    .select(['priorities.name as priority_name', 'priorities.color as priority_color'])
    .select(['users.name as user_name', 'clients.name as client_name', 'products.name as product_name']);

export async function presentTickets(
  scope: RequestScope,
  rows: RowOf<typeof selectTickets>[],
): Promise<Ticket[]> {
  const ids = idsOf(rows);
  const assignedTo = await loadAssigned(scope, ids);
  const filesOf = await loadTicketFiles(scope, 'ticket_id', ids);
  const originalOf = await loadOriginals(scope, rows);
  const deadlinesOf = await loadSlas(scope, isClientUser(scope) ? [] : ids);
  return rows.map((row) =>
    present(tickets.show.response, row, {
      status: { id: row.status_id, name: row.status_name, color: row.status_color },
      priority: { id: row.priority_id, name: row.priority_name, color: row.priority_color },
      user: { id: row.user_id, name: row.user_name },
      client: { id: row.client_id, name: row.client_name },
      product: presentReference(row.product_id, row.product_name),
      ...assignedTo(row.id),
      attachments: filesOf(row.id),
      original: originalOf(row.original_id),
      ...deadlinesOf(row),
      rating: presentRating(scope, row),
      ...presentStamps(row, scope.zone),
    }),
  );
}

export async function readTicket(scope: RequestScope, id: number): Promise<Ticket> {
  const rows = await selectTickets(scope.db)
    .where('tickets.id', '=', id)
    .where(isVisibleTicket(scope))
    .execute();
  return found((await presentTickets(scope, rows))[0]);
}

/** On `tickets` alone: the row rule, the search, and every filter but the period. */
export function matchesTicketFilters(
  scope: Scope,
  query: Partial<Omit<TicketQuery, 'sort'>>,
): Expression<SqlBool> {
  const { client_id, user_id, status_id, priority_id, team_id, assignee_id, view, search } = query;
  const conditions = equalities({
    'tickets.client_id': client_id,
    'tickets.user_id': user_id,
    'tickets.priority_id': priority_id,
  });
  if (view) conditions.push(IS_UNCLOSED, viewConditions(scope)[view]);
  if (status_id === NOT_CLOSED) conditions.push(IS_UNCLOSED);
  else if (status_id) conditions.push(sql`tickets.status_id = ${status_id}`);
  if (team_id)
    conditions.push(sql`tickets.id in (select ticket_id from ticket_teams where team_id = ${team_id})`);
  if (assignee_id)
    conditions.push(
      sql`tickets.id in (select ticket_id from ticket_executors where user_id = ${assignee_id})`,
    );
  return allOf([...conditions, isVisibleTicket(scope), matchesTicketSearch(scope, search)]);
}

/** As `matchesTicketFilters`, with the period of opening. */
export const matchesListed = (scope: Scope, query: Partial<Omit<TicketQuery, 'sort'>>): Expression<SqlBool> =>
  allOf([
    matchesTicketFilters(scope, query),
    withinPeriod('tickets.created_at', { from: query.timestamp_start, to: query.timestamp_end }, scope.zone),
  ]);

export const TICKET_ORDERS = {
  id: 'tickets.id',
  title: { text: 'tickets.title' },
  user: { text: 'users.name' },
  client: { text: 'clients.name' },
  status: 'statuses.position',
  priority: 'priorities.position',
  created_at: 'tickets.created_at',
  updated_at: 'tickets.updated_at',
} as const;

/** Both databases leave out the joins that the sort does not read. */
const sortedIds = ({ db }: Scope, which: Expression<SqlBool>, { sort }: Pick<TicketQuery, 'sort'>) =>
  refine(
    db
      .selectFrom('tickets')
      .leftJoin('ticket_statuses as statuses', 'statuses.id', 'tickets.status_id')
      .leftJoin('ticket_priorities as priorities', 'priorities.id', 'tickets.priority_id')
      .leftJoin('users', 'users.id', 'tickets.user_id')
      .leftJoin('clients', 'clients.id', 'tickets.client_id')
      .select('tickets.id')
      .where(which),
    { sort },
    {
      sorts: { ...TICKET_ORDERS, due: 'tickets.due_at' },
      defaultSort: { key: 'updated_at', direction: 'desc' },
    },
  );

export async function listTickets(scope: RequestScope, query: TicketQuery): Promise<Page<Ticket>> {
  if (isClientUser(scope) && (query.view || query.sort?.key === 'due')) throw forbidden();
  const which = matchesListed(scope, query);
  const [total, rows] = await Promise.all([
    countRows(scope.db.selectFrom('tickets').where(which)),
    pageByIds(sortedIds(scope, which, query), query, (ids) =>
      selectTickets(scope.db).where(isAmong('tickets.id', ids)).execute(),
    ),
  ]);
  return toPage(await presentTickets(scope, rows), total, query);
}

/** The one marked as the default, or else the first. */
export async function defaultPriority({ db }: Scope): Promise<number> {
  const priorities = db
    .selectFrom('ticket_priorities')
    .select('id')
    .orderBy('is_default', 'desc')
    .orderBy('position');
  return found(await priorities.executeTakeFirst()).id;
}

export function listStatusLogs(
  { db, zone }: Scope,
  ticketId: number,
  paging: Paging,
): Promise<Page<TicketStatusLog>> {
  return paginate(selectStatusLogs(db, 'ticket', ticketId), paging, (rows) =>
    rows.map((row) => ({ ...presentStatusLog(row), created_at: toWallTime(row.created_at, zone) })),
  );
}
