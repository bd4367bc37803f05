import { DRAFT_BLOCKED } from '@shared/api/billing/drafts';
import type { invoices } from '@shared/api/billing/invoices';
import type { Body } from '@shared/api/core/endpoint';
import { FIGURES_CHANGED } from '@shared/api/core/saving';
import { formatAddress } from '@shared/domain/address';
import { totalsOf } from '@shared/domain/billing/taxes';
import { formatMonth } from '@shared/domain/calendar';
import { BUILT_IN_CATEGORIES } from '@shared/domain/finance';
import { dayOf } from '@shared/domain/time';
import { assertSettled } from '../../core/backlog';
import {
  findRecord,
  insertRecord,
  missingReference,
  updateRecord,
  type NewRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { insertRows } from '../../db/bulk';
import { createTransaction } from '../../finance/transactions/changes';
import { coverHours } from '../../work/ledger/invoiced';
import { lockAllHours } from '../../work/ledger/locks';
import { periodOf, type Period } from '../drafts/period';
import { computeDrafts, fingerprintOf, type FullDraft } from '../drafts/queries';
import { postLetters } from '../letters/changes';
import { pixCode } from '../settings/pix';

/** Their owners take no lock on hours to change them. */
async function lockUnbilledExpenses({ db }: Scope, { days }: Period, clientId: number): Promise<void> {
  const ofClient = (table: 'projects' | 'tickets') =>
    db.selectFrom(table).select('id').where('client_id', '=', clientId);
  await db
    .selectFrom('expenses')
    .select('id')
    .where('invoice_id', 'is', null)
    .where('day', '>=', days.from)
    .where((eb) =>
      eb.or([eb('project_id', 'in', ofClient('projects')), eb('ticket_id', 'in', ofClient('tickets'))]),
    )
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

function assertIssuable(draft: FullDraft, fingerprint: string): void {
  const { blockers, lines, invoices: issued } = draft;
  if (blockers.length > 0) throw conflict(blockers.map(({ message }) => message).join('\n'), DRAFT_BLOCKED);
  if (lines.length === 0) {
    const last = issued.at(-1);
    throw conflict(
      last
        ? `Este mês já foi faturado, na fatura nº ${last.number}.`
        : 'Não há nada a faturar para este cliente neste mês.',
    );
  }
  if (fingerprintOf(draft) !== fingerprint)
    throw conflict(
      'A prévia mudou depois da sua conferência, e nada foi emitido. Confira-a de novo.',
      FIGURES_CHANGED,
    );
}

/** Invoices are never deleted, and are made one at a time, so this leaves no gap. */
async function nextNumber({ db }: Scope): Promise<number> {
  const last = await db
    .selectFrom('invoices')
    .select('number')
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  return (last?.number ?? 0) + 1;
}

type Parties = Pick<NewRecord<'invoices'>, `${'client' | 'company'}_${'name' | 'tax_id'}` | 'client_address'>;

async function copyParties(scope: Scope, client: Row<'clients'>, companyId: number): Promise<Parties> {
  const company = found(await findRecord(scope, 'companies', companyId));
  const address = client.main_address_id && (await findRecord(scope, 'addresses', client.main_address_id));
  return {
    client_name: client.name,
    client_tax_id: client.cnpj ?? client.cpf,
    client_address: address ? formatAddress(address) : null,
    company_name: company.name,
    company_tax_id: company.cnpj,
  };
}

async function copyFigures(
  { db }: Scope,
  invoice_id: number,
  { lines, taxes, balances }: FullDraft,
): Promise<void> {
  await insertRows(
    db,
    'invoice_lines',
    lines.map(
      (
        { kind, description, month, seconds, rate, amount, contract_id, cycle_from, hours_key },
        position,
      ) => ({
        invoice_id,
        position,
        kind,
        description,
        month,
        seconds,
        rate,
        amount,
        contract_id,
        cycle_from,
        hours_key,
      }),
    ),
  );
  await insertRows(
    db,
    'invoice_taxes',
    taxes.map((tax, position) => ({
      ...tax,
      invoice_id,
      position,
      waived: Number(tax.waived),
      overridden: Number(tax.overridden),
    })),
  );
  await insertRows(
    db,
    'invoice_cycles',
    balances.map(({ contract, from, to, counted, hours_key: _key, ...figures }, position) => ({
      ...figures,
      invoice_id,
      position,
      contract_name: contract,
      cycle_from: from,
      cycle_to: to,
      counted_from: counted.from,
      counted_to: counted.to,
    })),
  );
}

async function markBilled(
  scope: Scope,
  invoice_id: number,
  { lines, client, month }: FullDraft,
): Promise<void> {
  for (const { expense_id, typed_line_id } of lines) {
    if (expense_id) await updateRecord(scope, 'expenses', expense_id, { invoice_id });
    if (typed_line_id)
      await updateRecord({ ...scope, unaudited: true }, 'typed_lines', typed_line_id, { invoice_id });
  }
  await scope.db
    .deleteFrom('tax_overrides')
    .where('client_id', '=', client.id)
    .where('month', '=', month)
    .execute();
}

/** Returns the invoice's id. A second issuer waits for the lock, and then finds nothing left to bill. */
export async function issueInvoice(scope: Scope, request: Body<typeof invoices.create>): Promise<number> {
  const { client_id, month, notes } = request;
  const lock = await lockAllHours(scope);
  await assertSettled(scope);
  const client = await findRecord(scope, 'clients', client_id);
  if (!client) throw missingReference('client_id');
  const period = await periodOf(scope, month, client_id);
  await lockUnbilledExpenses(scope, period, client_id);
  const draft = found((await computeDrafts(scope, period))[0]);
  assertIssuable(draft, request.fingerprint);
  const [issued_on, due_date] = [dayOf(scope.now, scope.zone), request.due_date ?? draft.due_date];
  if (due_date < issued_on) throw invalid('due_date', 'O vencimento não pode ser antes de hoje');

  const { settings, days } = period;
  const { gross, net } = totalsOf(draft.lines, draft.taxes);
  const number = await nextNumber(scope);
  const parties = await copyParties(scope, client, settings.company_id);
  const receivable =
    net === 0
      ? null
      : await createTransaction(scope, {
          kind: 'receivable',
          origin: 'invoice',
          description: `Fatura nº ${number}, de ${formatMonth(month)}`,
          amount: net,
          due_date,
          client_id,
          account_id: settings.account_id,
          category_id: settings.category_id ?? BUILT_IN_CATEGORIES.sale,
        });
  const { id } = await insertRecord(scope, 'invoices', {
    number,
    client_id,
    month,
    issued_on,
    due_date,
    notes,
    gross,
    net,
    ...parties,
    recipients: JSON.stringify(draft.client.recipients),
    iss_percent: draft.client.iss_percent,
    transaction_id: receivable?.id,
    pix: receivable && pixCode(settings, { ...parties, number, net }),
  });
  await copyFigures(scope, id, draft);
  await markBilled(scope, id, draft);
  const hourly = draft.hourly.map((slice) => ({ ...slice, rate_id: found(slice.rate).id }));
  await coverHours(scope, lock, { invoiceId: id, clientId: client_id, days, hourly });
  await postLetters(scope, { kind: 'invoice', client_id, invoice_id: id }, draft.client.recipients);
  return id;
}
