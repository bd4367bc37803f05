// Drafts are worked out afresh, with the same few queries for one client as for all.
import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Blocker, Draft, Warning } from '@shared/api/billing/drafts';
import type { BilledExpense, BilledHour } from '@shared/api/billing/figures';
import { dueDate } from '@shared/domain/billing/prices';
import { totalsOf, type TaxFigures } from '@shared/domain/billing/taxes';
import { fromPercent } from '@shared/domain/billing/words';
import { formatDay, monthOf } from '@shared/domain/calendar';
import { cycleAt } from '@shared/domain/contract-cycle';
import { formatMoney } from '@shared/domain/money';
import { dayOf } from '@shared/domain/time';
import type { Row } from '../../core/records';
import { found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf } from '../../db/lists';
import { loadContracts } from '../../work/contracts/named';
import { loadExpenses, unbilledExpenses } from '../covered/expenses';
import { amongSlices, listHours, ofContract } from '../covered/hours';
import { parseCycleKey } from '../covered/keys';
import { loadClients, type BilledClient } from '../settings/queries';
import { loadContractParts, type ContractPart } from './contract-part';
import { loadHourlyParts, loadHourlySlices, type HourlySlice } from './hourly-part';
import { loadPendingPeople } from './pending-people';
import { draftLine, isUnbilled, ofPeriodClient, type DraftLine, type Period } from './period';
import { loadTaxer } from './tax-part';

/** A draft with all that issuing stores. Percentages are as stored. */
export interface FullDraft extends Pick<Draft, 'month' | 'blockers' | 'warnings' | 'invoices' | 'due_date'> {
  client: BilledClient;
  lines: DraftLine[];
  taxes: TaxFigures[];
  balances: ContractPart['balances'];
  hourly: HourlySlice[];
}

const expenseLine = (period: Period, { id, type, date, description, amount }: BilledExpense): DraftLine =>
  draftLine(period, {
    kind: 'expense',
    description: `${type}, ${formatDay(date)}: ${description}`,
    month: monthOf(date),
    amount,
    expense_id: id,
  });

const typedLine = (
  period: Period,
  { id, description, month, amount, project_id }: Row<'typed_lines'>,
): DraftLine =>
  draftLine(period, { kind: 'other', description, month, amount, project_id, typed_line_id: id });

const negativeNet = (net: number): Blocker => ({
  code: 'negative_net',
  message: `O valor líquido é negativo: ${formatMoney(net)}. Reduza os descontos ou as retenções.`,
});

const NO_RECIPIENTS: Warning = {
  code: 'no_recipients',
  message: 'O cliente não tem destinatários, e a fatura não irá por e-mail.',
};

const EXPENSES_RETURNED: Warning = {
  code: 'expenses_returned',
  message: 'Há despesas devolvidas a quem as lançou. Elas ficam fora até serem reenviadas.',
};

async function loadTypedLinesAndInvoices({ db }: Scope, period: Period) {
  const typed = await db
    .selectFrom('typed_lines')
    .selectAll()
    .where('invoice_id', 'is', null)
    .where('month', '<=', period.month)
    .where(ofPeriodClient(period, 'client_id'))
    .orderBy('month')
    .orderBy('id')
    .execute();
  const issued = await db
    .selectFrom('invoices')
    .select(['id', 'number', 'client_id'])
    .where('month', '=', period.month)
    .where('cancelled_at', 'is', null)
    .where(ofPeriodClient(period, 'client_id'))
    .orderBy('number')
    .execute();
  return {
    typedOf: Map.groupBy(typed, ({ client_id }) => client_id),
    issuedTo: Map.groupBy(issued, ({ client_id }) => client_id),
  };
}

/** One for each client, empty ones too, by name. */
export async function computeDrafts(scope: Scope, period: Period): Promise<FullDraft[]> {
  const clients = await loadClients(scope, period.clientId);
  const contractsOf = Map.groupBy(await loadContractParts(scope, period), ({ clientId }) => clientId);
  const hourlyOf = await loadHourlyParts(scope, period);
  const expensesOf = await loadExpenses(scope, unbilledExpenses(period.clientId, period.days));
  const { typedOf, issuedTo } = await loadTypedLinesAndInvoices(scope, period);
  const pendingFor = await loadPendingPeople(scope, period);
  const taxer = await loadTaxer(scope, period);
  const today = dayOf(scope.now, scope.zone);
  return clients.map((client) => {
    const [contracts = [], hourly] = [contractsOf.get(client.id), hourlyOf.get(client.id)];
    const passedOn = (expensesOf.get(client.id) ?? []).filter(({ passed_on }) => passed_on);
    const lines = [
      ...contracts.flatMap((part) => part.lines),
      ...(hourly?.lines ?? []),
      ...passedOn.filter(({ returned }) => !returned).map((expense) => expenseLine(period, expense)),
      ...(typedOf.get(client.id) ?? []).map((typed) => typedLine(period, typed)),
    ];
    const { taxes, blockers: taxBlockers } = taxer(client, lines);
    const { net } = totalsOf(lines, taxes);
    return {
      client,
      month: period.month,
      due_date: dueDate(today, client.due_day),
      lines,
      taxes,
      balances: contracts.flatMap((part) => part.balances),
      hourly: hourly?.slices ?? [],
      invoices: (issuedTo.get(client.id) ?? []).map(({ id, number }) => ({ id, number })),
      blockers: [
        ...contracts.flatMap((part) => part.blockers),
        ...(hourly?.blockers ?? []),
        ...taxBlockers,
        ...(net < 0 ? [negativeNet(net)] : []),
      ],
      warnings: [
        ...pendingFor(client.id),
        ...contracts.flatMap((part) => part.warnings),
        ...(passedOn.some(({ returned }) => returned) ? [EXPENSES_RETURNED] : []),
        ...(client.recipients.length === 0 ? [NO_RECIPIENTS] : []),
      ],
    };
  });
}

/** Of everything that would be billed or printed as a figure. */
export const fingerprintOf = ({ client, month, lines, taxes, balances }: FullDraft): string =>
  createHash('sha256')
    .update(JSON.stringify([client.id, month, lines, taxes, balances]))
    .digest('base64url');

function presentDraft(draft: FullDraft): Draft {
  const { client, month, lines, taxes, balances, blockers, warnings, invoices, due_date } = draft;
  return {
    client_id: client.id,
    client: { id: client.id, name: client.name },
    month,
    lines: lines.map(({ cycle_from: _cycle, tax_profile_id: _profile, ...line }) => line),
    taxes: taxes.map((tax) => ({ ...tax, percent: fromPercent(tax.percent) })),
    ...totalsOf(lines, taxes),
    balances: balances.map(({ counted: _counted, ...balance }) => balance),
    recipients: client.recipients,
    due_date,
    blockers,
    warnings,
    invoices,
    fingerprint: fingerprintOf(draft),
  };
}

export const listDrafts = async (scope: Scope, period: Period): Promise<Draft[]> =>
  (await computeDrafts(scope, period))
    .filter(({ lines, blockers }) => lines.length + blockers.length > 0)
    .map(presentDraft);

/** `period` is of one client. */
export const readDraft = async (scope: Scope, period: Period): Promise<Draft> =>
  presentDraft(found((await computeDrafts(scope, period))[0]));

/** Every hour that a client's draft would cover, or those behind one of its figures. */
export async function listDraftHours(
  scope: Scope,
  period: Period,
  key?: string | null,
): Promise<BilledHour[]> {
  const cycle = key && parseCycleKey(key);
  if (cycle) {
    const contracts = await loadContracts(scope, period.clientId, period.days);
    const { from, to } = cycleAt(found(contracts.find(({ id }) => id === cycle.contractId)), cycle.from);
    return listHours(
      scope,
      ofContract(cycle.contractId, { from, to: to < period.days.to ? to : period.days.to }),
    );
  }
  const hours = await listHours(scope, allOf([isUnbilled(period), sql`activities.billable = 1`]));
  if (!key) return hours;
  return amongSlices(
    hours,
    (await loadHourlySlices(scope, period)).filter((slice) => slice.key === key),
  );
}
