import { sql, type Expression, type SqlBool } from 'kysely';
import type { BilledHour } from '@shared/api/billing/figures';
import { invoice, type Invoice, type invoices } from '@shared/api/billing/invoices';
import type { Query, Reply } from '@shared/api/core/endpoint';
import { totalsOf } from '@shared/domain/billing/taxes';
import { fromPercent, type InvoiceStatus } from '@shared/domain/billing/words';
import { idsOf } from '@shared/domain/rows';
import { dayOf, toWallTime } from '@shared/domain/time';
import { present, presentStamps } from '../../core/present';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, isAmong, pageRows, refine, toPage, totalRows, type RowOf } from '../../db/lists';
import { amongSlices, listHours, ofContract, onInvoice } from '../covered/hours';
import { cycleKey, hourlyKey, parseCycleKey } from '../covered/keys';
import { loadMailStatuses } from '../letters/queries';
import { pixCode } from '../settings/pix';
import { findSettings, type Settings } from '../settings/queries';

const DUE_DATE = sql<string>`coalesce(transactions.due_date, invoices.due_date)`;
const OPEN_AMOUNT = sql<number>`coalesce(transactions.amount - transactions.settled, 0)`;

const statusAt = ({ now, zone }: Scope) => sql<InvoiceStatus>`case
  when cancelled_at is not null then 'cancelled' when ${OPEN_AMOUNT} = 0 then 'paid'
  when transactions.due_date < ${dayOf(now, zone)} then 'overdue' else 'open' end`;

const selectInvoices = (scope: Scope) =>
  scope.db
    .selectFrom('invoices')
    .leftJoin('transactions', 'transactions.id', 'invoices.transaction_id')
    .selectAll('invoices')
    .select((eb) =>
      eb
        .selectFrom('service_notes')
        .select('service_notes.number')
        .whereRef('invoice_id', '=', 'invoices.id')
        .as('nfse_number'),
    )
    .select(['transactions.settled', DUE_DATE.as('current_due_date'), statusAt(scope).as('status')]);

/** A Pix code never expires and can be paid twice, so it asks only for what is still owed. */
function pixForOwed(row: RowOf<typeof selectInvoices>, settings: Settings | undefined): string | null {
  if (!row.settled) return row.pix;
  const net = row.net - row.settled;
  return net > 0 && settings ? pixCode(settings, { ...row, net }) : null;
}

async function presentInvoices(scope: Scope, rows: RowOf<typeof selectInvoices>[]): Promise<Invoice[]> {
  const { db, zone } = scope;
  const settings = await findSettings(scope);
  const mailStatusOf = await loadMailStatuses(scope, rows);
  const ofThem = isAmong('invoice_id', idsOf(rows));
  const byInvoice = <Part extends { invoice_id: number }>(parts: Part[]): Map<number, Part[]> =>
    Map.groupBy(parts, (part) => part.invoice_id);
  const linesOf = byInvoice(
    await db.selectFrom('invoice_lines').selectAll().where(ofThem).orderBy('position').execute(),
  );
  const taxesOf = byInvoice(
    await db.selectFrom('invoice_taxes').selectAll().where(ofThem).orderBy('position').execute(),
  );
  const cyclesOf = byInvoice(
    await db.selectFrom('invoice_cycles').selectAll().where(ofThem).orderBy('position').execute(),
  );
  const { lines: lineList, taxes: taxList, balances: balanceList } = invoice.entries;
  return rows.map((row) => {
    const lines = (linesOf.get(row.id) ?? []).map((line) =>
      present(lineList.item, line, { earlier: line.month < row.month }),
    );
    const taxes = (taxesOf.get(row.id) ?? []).map((tax) =>
      present(taxList.item, tax, {
        percent: fromPercent(tax.percent),
        waived: tax.waived === 1,
        overridden: tax.overridden === 1,
      }),
    );
    const { withheld, added } = totalsOf(lines, taxes);
    return present(invoice, row, {
      client: { id: row.client_id, name: row.client_name },
      lines,
      taxes,
      withheld,
      added,
      balances: (cyclesOf.get(row.id) ?? []).map((cycle) =>
        present(balanceList.item, cycle, {
          contract: cycle.contract_name,
          from: cycle.cycle_from,
          to: cycle.cycle_to,
          hours_key: cycleKey(cycle.contract_id, cycle.cycle_from),
        }),
      ),
      recipients: JSON.parse(row.recipients) as string[],
      due_date: row.current_due_date,
      iss_percent: fromPercent(row.iss_percent),
      mail_status: mailStatusOf(row),
      settled: row.settled ?? 0,
      pix: pixForOwed(row, settings),
      cancelled_at: row.cancelled_at === null ? null : toWallTime(row.cancelled_at, zone),
      ...presentStamps(row, zone),
    });
  });
}

/** By number. `which` is a condition on `invoices` and their receivables, `transactions`. */
export const readInvoices = async (scope: Scope, which: Expression<SqlBool>): Promise<Invoice[]> =>
  presentInvoices(scope, await selectInvoices(scope).where(which).orderBy('number').execute());

export const readInvoice = async (scope: Scope, id: number): Promise<Invoice> =>
  found((await readInvoices(scope, sql`invoices.id = ${id}`))[0]);

const STATUS_GROUPS: Record<string, InvoiceStatus[]> = {
  unpaid: ['open', 'overdue'],
  live: ['open', 'overdue', 'paid'],
};

export async function listInvoices(
  scope: Scope,
  query: Query<typeof invoices.list>,
): Promise<Reply<typeof invoices.list>> {
  const { status } = query;
  const hasStatus = allOf(
    status ? [sql`${statusAt(scope)} in (${sql.join(STATUS_GROUPS[status] ?? [status])})`] : [],
  );
  // A search for a number alone is for that invoice.
  const number = /^\d{1,9}$/.test(query.search ?? '') ? Number(query.search) : null;
  const matching = refine(
    selectInvoices(scope).where(hasStatus),
    number ? { ...query, search: null } : query,
    {
      search: ['client_name', 'invoices.notes'],
      filters: {
        number,
        'invoices.client_id': query.client_id,
        'invoices.month': query.month,
        transaction_id: query.transaction_id,
      },
      sorts: {
        number: 'number',
        client: { text: 'client_name' },
        month: 'invoices.month',
        issued_on: 'issued_on',
        due_date: DUE_DATE,
        gross: 'gross',
        net: 'net',
        id: 'invoices.id',
      },
      defaultSort: { key: 'number', direction: 'desc' },
    },
  );
  const { count, ...totals } = await totalRows(scope.db, matching, {
    gross: sql`case when cancelled_at is null then gross end`,
    net: sql`case when cancelled_at is null then net end`,
    open: OPEN_AMOUNT,
  });
  return { ...toPage(await presentInvoices(scope, await pageRows(matching, query)), count, query), totals };
}

/** Every hour that the invoice covers, or those behind one of its figures. */
export async function listInvoiceHours(scope: Scope, id: number, key?: string | null): Promise<BilledHour[]> {
  const { db } = scope;
  if ((await readInvoice(scope, id)).status === 'cancelled') return [];
  if (!key) return listHours(scope, onInvoice(id));
  const cycle = parseCycleKey(key);
  if (cycle) {
    const balance = await db
      .selectFrom('invoice_cycles')
      .select(['cycle_from as from', 'counted_to as to'])
      .where('invoice_id', '=', id)
      .where('contract_id', '=', cycle.contractId)
      .where('cycle_from', '=', cycle.from)
      .executeTakeFirst();
    // Hours logged since it was issued are frozen by a later invoice, or by none.
    return listHours(
      scope,
      allOf([ofContract(cycle.contractId, found(balance)), sql`slices.frozen_by <= ${id}`]),
    );
  }
  const rated = await db
    .selectFrom('activity_slices as slices')
    .innerJoin('hourly_rates as rates', 'rates.id', 'slices.rate_id')
    .select(['slices.activity_id', 'slices.day', 'slices.project_id', 'rates.hourly_rate'])
    .where(onInvoice(id))
    .execute();
  return amongSlices(
    await listHours(scope, onInvoice(id)),
    rated.filter((slice) => hourlyKey(slice, slice.hourly_rate) === key),
  );
}
