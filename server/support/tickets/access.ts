// The row rules for users linked to a client: only that client's tickets, and nothing internal.
import { sql, type Expression, type SqlBool } from 'kysely';
import { findRecord, lockRecord, type LockedRow, type Row } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';

export type LockedTicket = LockedRow<'tickets'>;

export const isClientUser = ({ actor }: Scope): boolean => Boolean(actor?.client_id);

/** On `tickets`. */
export const isVisibleTicket = ({ actor }: Scope): Expression<SqlBool> =>
  allOf(equalities({ 'tickets.client_id': actor?.client_id }));

/** On a table with an `internal` column. */
export const isVisiblePart = (scope: Scope, table: string): Expression<SqlBool> =>
  allOf(isClientUser(scope) ? [sql`${sql.ref(`${table}.internal`)} = 0`] : []);

/** Another client's ticket answers 404, as one that does not exist. */
const visible = <Ticket extends Row<'tickets'>>(scope: Scope, ticket: Ticket | undefined): Ticket =>
  found(isClientUser(scope) && ticket?.client_id !== scope.actor?.client_id ? undefined : ticket);

export const findTicket = async (scope: Scope, id: number): Promise<Row<'tickets'>> =>
  visible(scope, await findRecord(scope, 'tickets', id));

export function assertNotMerged({ id, merged_into_id }: Row<'tickets'>): void {
  if (merged_into_id)
    throw conflict(`O ticket #${id} foi unido ao #${merged_into_id}. Continue por lá.`, 'TICKET_MERGED');
}

/** Every change to a ticket or its parts starts here. */
export async function lockTicket(scope: Scope, id: number): Promise<LockedTicket> {
  const ticket = visible(scope, await lockRecord(scope, 'tickets', id));
  assertNotMerged(ticket);
  return ticket;
}
