// Open receivables and payables. Only what is left to pay comes in, so no account's balance changes.
import { transactionForm } from '@shared/api/finance/transactions';
import { validate } from '@shared/api/core/validate';
import { formatDay } from '@shared/domain/calendar';
import type { TransactionKind } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import * as v from 'valibot';
import { findSettings } from '../../billing/settings/queries';
import { missingReference } from '../../core/records';
import type { Scope } from '../../core/scope';
import { createTransaction } from '../../finance/transactions/changes';
import { reasonOf } from '../planning/reasons';
import { loadClientNames, type NamedClient } from '../planning/client-names';
import { MAX_NAME_LENGTH } from '../planning/names';
import { emptyOutcome, skipStored, type Outcome } from '../planning/outcome';
import {
  digest,
  eachInTurns,
  nameKey,
  SAMPLE_ROWS,
  stageRows,
  type Publishing,
  type Stager,
} from '../planning/plan';
import type { BillRow } from '../reading/bill-row';
import { DOCUMENT, matchBills, type Candidate } from './bill-twins';
import { finderOf, type Option } from './options';

const KINDS = {
  receivables: {
    kind: 'receivable',
    party: 'Cliente',
    noun: 'Conta a receber',
    other: 'É uma conta a pagar',
  },
  payables: { kind: 'payable', party: 'Fornecedor', noun: 'Conta a pagar', other: 'É uma conta a receber' },
} as const;

const MIXED_SIGNS =
  'O arquivo mistura valores positivos e negativos. Deixe nele só as contas a pagar, ou diga em uma coluna Tipo quais são';
const texts = v.pick(transactionForm, ['description', 'notes']);

type Staged = BillRow & { line: number; key: number };

interface Planned extends Candidate {
  row: Staged & { title: string };
  client: NamedClient | null;
  provider: Option | undefined;
  account: Option;
  category: Option | undefined;
}

const keyOf = ({
  party,
  party_tax_id,
  description,
  document,
  installment,
  due_date,
  amount,
}: BillRow): number =>
  digest(
    [party ?? party_tax_id, description, document, installment, due_date, String(amount)]
      .map(nameKey)
      .join('\n'),
  );

/** `stranger` is a provider that is not on record, whose name would otherwise be lost. */
function titleOf({ description, document, installment }: BillRow, stranger: string | null): string {
  const parts = [
    stranger,
    description,
    document && DOCUMENT + document,
    installment && `Parcela ${installment}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function notesOf({ notes, amount, open }: BillRow): string | null {
  const paid =
    open < amount &&
    `Valor original: ${formatMoney(amount)}, dos quais ${formatMoney(amount - open)} pagos antes da importação.`;
  return [notes, paid].filter(Boolean).join('\n') || null;
}

/** A sign says nothing in a list of payables that all have it, as a bank's do. */
function signFault(row: BillRow, kind: TransactionKind, hasMixedSigns: boolean): string | undefined {
  if (kind === 'receivable')
    return row.isNegative ? 'Uma conta a receber não pode ter valor negativo' : undefined;
  return hasMixedSigns ? MIXED_SIGNS : undefined;
}

async function loadProviders({ db }: Scope, outcome: Outcome): Promise<(row: BillRow) => Option | undefined> {
  const providers = await db.selectFrom('providers').select(['id', 'name', 'cnpj']).execute();
  const byTaxId = new Map(providers.map((provider) => [provider.cnpj, provider]));
  const named = finderOf(
    providers,
    outcome,
    (name) => `Fornecedor não cadastrado, que fica só na descrição: ${name}`,
  );
  return ({ party, party_tax_id }) =>
    (party_tax_id ? byTaxId.get(party_tax_id) : undefined) ?? named(party ?? party_tax_id);
}

async function loadAccounts(
  scope: Scope,
  outcome: Outcome,
  chosenId: number | null | undefined,
): Promise<(row: BillRow) => Option | undefined> {
  const accounts = await scope.db
    .selectFrom('accounts')
    .select(['id', 'name'])
    .where('active', '=', 1)
    .orderBy('id')
    .execute();
  const wanted = chosenId ?? (await findSettings(scope))?.account_id;
  const usual = accounts.find(({ id }) => id === wanted);
  if (chosenId && !usual) throw missingReference('default_account_id');
  const named = finderOf(accounts, outcome, (name) => `Conta não cadastrada, trocada pela padrão: ${name}`);
  return ({ account }) => named(account) ?? usual ?? accounts[0];
}

async function storeBill(
  scope: Publishing,
  kind: TransactionKind,
  { row, client, provider, account, category }: Planned,
): Promise<void> {
  const { id } = await createTransaction(scope, {
    kind,
    description: row.title,
    amount: row.open,
    due_date: row.due_date,
    account_id: account.id,
    category_id: category?.id,
    client_id: client?.id,
    provider_id: provider?.id,
    notes: notesOf(row),
  });
  scope.hold('transactions', scope.note('transactions', id), row.key);
}

export const billStager =
  (importKind: keyof typeof KINDS): Stager =>
  async (source, zone, report) => {
    const { kind, party, noun, other } = KINDS[importKind];
    const read = await stageRows({ ...source, kind: importKind }, zone, report, (row, line): Staged => ({
      ...row,
      line,
      key: keyOf(row),
    }));
    const whySkipped = (row: BillRow): string | false =>
      ((row.direction ?? kind) !== kind && other) || (row.open === 0 && 'Nada em aberto: paga ou cancelada');
    const rows = read.rows.filter((row) => !whySkipped(row));
    const skipped = read.rows.flatMap((row) =>
      whySkipped(row) ? { line: row.line, reason: String(whySkipped(row)) } : [],
    );
    const settled = { ...read, skipped_rows: [...read.skipped_rows, ...skipped] };
    const hasMixedSigns = new Set(rows.map(({ isNegative }) => isNegative)).size > 1;

    return async (reader) => {
      const outcome = emptyOutcome(settled, [
        party,
        'Descrição',
        'Vencimento',
        'Em aberto',
        'Conta',
        'Categoria',
      ]);
      const clients = await loadClientNames(reader, source.settings);
      const providerOf = await loadProviders(reader, outcome);
      const accountOf = await loadAccounts(reader, outcome, source.settings.default_account_id);
      const categories = await reader.db.selectFrom('categories').select(['id', 'name']).execute();
      const categoryOf = finderOf(categories, outcome, (name) => `Categoria não cadastrada: ${name}`);

      function plan(row: Staged): Planned | string {
        const client = kind === 'receivable' ? clients.find(row.party, row.party_tax_id) : null;
        const provider = kind === 'payable' ? providerOf(row) : undefined;
        const title = titleOf(row, (client ?? provider) ? null : (row.party ?? row.party_tax_id)) || noun;
        const worded = validate(texts, { description: title, notes: notesOf(row) });
        if (!worded.ok) return reasonOf(importKind, worded.errors);
        if ((client?.name.length ?? 0) > MAX_NAME_LENGTH)
          return `Cliente: Use no máximo ${MAX_NAME_LENGTH} caracteres`;
        if (client) client.rows++;
        const fault = signFault(row, kind, hasMixedSigns) ?? (client && clients.refusalOf(client));
        if (fault) return fault;
        const account = accountOf(row);
        if (!account) return 'Cadastre uma conta financeira antes de importar';
        if (row.otherType) outcome.unused_values.push({ reason: `Tipo: ${row.otherType}`, rows: 1 });
        const links = { client, provider, account, category: categoryOf(row.category) };
        return { ...links, row: { ...row, title }, partyId: (client ?? provider)?.id };
      }

      const planned: Planned[] = [];
      await eachInTurns(rows, (row) => {
        const result = plan(row);
        if (typeof result === 'string') outcome.refusals.push({ line: row.line, reason: result });
        else planned.push(result);
      });
      const twins = await matchBills(reader, kind, planned);
      for (const [{ row }, { description }] of twins)
        skipStored(
          outcome,
          row.line,
          description === row.title ? undefined : `Já existe, como "${description}"`,
        );
      const fresh = planned.filter((each) => !twins.has(each));
      for (const { client } of fresh) if (client) client.needed = true;
      clients.describe(outcome);
      outcome.imported = fresh.length;
      outcome.amount = sumOf(fresh, ({ row }) => row.open);
      outcome.sample.rows = fresh
        .slice(0, SAMPLE_ROWS)
        .map(({ row, client, provider, account, category }) => [
          (client ?? provider)?.name ?? '',
          row.title,
          formatDay(row.due_date),
          formatMoney(row.open),
          account.name,
          category?.name ?? '',
        ]);
      return {
        outcome,
        async store(scope) {
          await clients.create(scope);
          await eachInTurns(fresh, (each) => storeBill(scope, kind, each), scope.report);
          for (const [{ row }, { id }] of twins) scope.hold('transactions', id, row.key);
        },
      };
    };
  };
