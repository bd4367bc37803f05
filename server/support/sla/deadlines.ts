// Which terms a ticket is under, and the calls that keep its stored deadlines true.
import { sql } from 'kysely';
import { dayOf, type Instant } from '@shared/domain/time';
import type { Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { contractOfTicket } from '../../work/ledger/charging';
import { recomputeDeadlines } from './recompute';

type Ticket = Pick<Row<'tickets'>, 'id' | 'client_id' | 'created_at'>;
type Contract = Pick<Row<'contracts'>, 'id' | 'sla_policy_id'>;

const contractAtOpening = ({ db, zone }: Scope, ticket: Ticket): Promise<Contract | undefined> =>
  db
    .selectFrom('contracts')
    .select(['id', 'sla_policy_id'])
    .where('id', '=', contractOfTicket(ticket, dayOf(ticket.created_at, zone)))
    .executeTakeFirst();

/** A policy's terms at that instant, or its first ones if it is newer. */
async function termsAt(
  { db }: Scope,
  policyId: number | null | undefined,
  at: Instant,
): Promise<number | null> {
  if (!policyId) return null;
  const all = await db
    .selectFrom('sla_terms')
    .select(['id', 'since'])
    .where('policy_id', '=', policyId)
    .orderBy('id')
    .execute();
  return (all.findLast(({ since }) => since <= at) ?? all[0])?.id ?? null;
}

/** Puts a new ticket under its policy. One that never gets here, as those from before an upgrade, has no deadlines. */
export async function startDeadlines(scope: Scope, ticket: Ticket): Promise<void> {
  const { db } = scope;
  const usual = await db
    .selectFrom('sla_policies')
    .select('id')
    .where('is_default', '=', 1)
    .executeTakeFirst();
  const contract = await contractAtOpening(scope, ticket);
  const default_terms_id = await termsAt(scope, usual?.id, ticket.created_at);
  const terms_id = (await termsAt(scope, contract?.sla_policy_id, ticket.created_at)) ?? default_terms_id;
  await db
    .insertInto('ticket_slas')
    .values({ ticket_id: ticket.id, contract_id: contract?.id, default_terms_id, terms_id })
    .execute();
  await recomputeDeadlines(scope, [ticket.id]);
}

/** A ticket changes policy only by coming under another contract. */
async function followContract(scope: Scope, ticketId: number): Promise<void> {
  const ticket = await scope.db
    .selectFrom('tickets')
    .innerJoin('ticket_slas as sla', 'sla.ticket_id', 'tickets.id')
    .select(['id', 'client_id', 'created_at', 'sla.contract_id'])
    .where('id', '=', ticketId)
    .executeTakeFirst();
  if (!ticket) return;
  const contract = await contractAtOpening(scope, ticket);
  const contract_id = contract?.id ?? null;
  if (contract_id === ticket.contract_id) return;
  const terms = await termsAt(scope, contract?.sla_policy_id, ticket.created_at);
  await scope.db
    .updateTable('ticket_slas')
    .set({ contract_id, terms_id: terms ?? sql.ref<number | null>('default_terms_id') })
    .where('ticket_id', '=', ticketId)
    .execute();
}

/** Call it after any change to these tickets' status, priority, client, product, contract or replies. */
export async function refreshDeadlines(scope: Scope, ticketIds: number[]): Promise<void> {
  for (const id of ticketIds) await followContract(scope, id);
  await recomputeDeadlines(scope, ticketIds);
}

/** For a merged duplicate, whose request is counted on the ticket that stays. */
export async function dropDeadlines(scope: Scope, ticketId: number): Promise<void> {
  await scope.db.deleteFrom('ticket_slas').where('ticket_id', '=', ticketId).execute();
  await recomputeDeadlines(scope, [ticketId]);
}
