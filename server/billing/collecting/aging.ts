import { sql } from 'kysely';
import {
  AGE_BANDS,
  type AgeBand,
  type ByAge,
  type collecting,
  type OverdueInvoice,
} from '@shared/api/billing/collecting';
import type { Reply } from '@shared/api/core/endpoint';
import { lengthOf } from '@shared/domain/contract-cycle';
import { idsOf, sumOf } from '@shared/domain/rows';
import { dayOf, toWallTime } from '@shared/domain/time';
import type { Scope } from '../../core/scope';
import { allOf, equalities, isAmong } from '../../db/lists';
import { selectLetters } from '../letters/queries';

export type UnpaidInvoice = Omit<OverdueInvoice, 'reminded_at'>;

const BANDS = Object.keys(AGE_BANDS) as AgeBand[];

/** The oldest first. Date and amount are the receivable's, which may have been renegotiated. */
export async function unpaidInvoices(
  { db, now, zone }: Scope,
  clientId?: number | null,
): Promise<UnpaidInvoice[]> {
  const rows = await db
    .selectFrom('invoices')
    .innerJoin('transactions', 'transactions.id', 'invoices.transaction_id')
    .innerJoin('clients', 'clients.id', 'invoices.client_id')
    .select(['invoices.id', 'invoices.number', 'invoices.client_id', 'clients.name', 'transactions.due_date'])
    .select(sql<number>`transactions.amount - transactions.settled`.as('outstanding'))
    .whereRef('transactions.settled', '<', 'transactions.amount')
    .where(allOf(equalities({ 'invoices.client_id': clientId })))
    .orderBy('transactions.due_date')
    .orderBy('invoices.number')
    .execute();
  return rows.map(({ client_id, name, ...invoice }) => {
    const days_overdue = lengthOf({ from: invoice.due_date, to: dayOf(now, zone) }) - 1;
    const band = BANDS.find((code) => days_overdue <= AGE_BANDS[code].most) ?? 'older';
    return { ...invoice, client: { id: client_id, name }, days_overdue, band };
  });
}

function byAge(invoices: UnpaidInvoice[]): ByAge {
  const owed = (wanted: AgeBand): number =>
    sumOf(invoices, (row) => (row.band === wanted ? row.outstanding : 0));
  const bands = Object.fromEntries(BANDS.map((band) => [band, owed(band)])) as Record<AgeBand, number>;
  return { ...bands, overdue: sumOf(invoices, (row) => row.outstanding) - bands.not_due };
}

export async function readAging(
  scope: Scope,
  clientId?: number | null,
): Promise<Reply<typeof collecting.aging>> {
  const unpaid = await unpaidInvoices(scope, clientId);
  const overdue = unpaid.filter(({ days_overdue }) => days_overdue > 0);
  const reminders = await selectLetters(scope)
    .where(isAmong('letters.invoice_id', idsOf(overdue)))
    .where('letters.kind', '=', 'reminder')
    .where('mail.status', '=', 'sent')
    .execute();
  const remindersOf = Map.groupBy(reminders, ({ invoice_id }) => invoice_id);
  return {
    totals: byAge(unpaid),
    clients: [...Map.groupBy(unpaid, ({ client }) => client.id).values()]
      .flatMap((ofClient) => ofClient.slice(0, 1).map(({ client }) => ({ client, ...byAge(ofClient) })))
      .toSorted((a, b) => b.overdue - a.overdue || b.not_due - a.not_due),
    invoices: overdue.map((invoice) => {
      const sent = remindersOf.get(invoice.id)?.[0]?.sent_at;
      return { ...invoice, reminded_at: sent ? toWallTime(sent, scope.zone) : null };
    }),
  };
}
