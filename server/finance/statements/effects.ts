// What each decision writes in the books. `undo.ts` takes each effect back.
import type { StatementDecision } from '@shared/api/finance/statements';
import { addDays, formatDay } from '@shared/domain/calendar';
import { BUILT_IN_CATEGORIES, signOf, TRANSACTION_KINDS } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { DIFFERENCES, differencesFor, type Difference } from '@shared/domain/reconciliation';
import { sumOf } from '@shared/domain/rows';
import {
  findRecord,
  insertRecord,
  lockRecord,
  missingReference,
  updateRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { createTransaction, type NewTransaction } from '../transactions/changes';
import { settle } from '../transactions/settlements';
import { createTransfer } from '../transactions/transfers';
import { LONGEST_TEXT } from './ofx';
import { findFreeSettlement } from './queries';

export type Link = Pick<Row<'statement_links'>, 'settlement_id' | 'effect'> & Partial<Row<'statement_links'>>;
type Decided = StatementDecision & { account_id: number };
type Part = { transaction_id?: number | null; settlement_id?: number | null; amount: number };
type Filing = Pick<NewTransaction, 'description' | 'category_id' | 'client_id' | 'provider_id'>;

/** The bank knows best when and where the money moved. A row that takes part of a settlement splits it. */
async function claim(scope: Scope, row: Decided, id: number, amount: number): Promise<Link> {
  const { account_id, date } = row;
  await scope.db.selectFrom('settlements').select('id').where('id', '=', id).forUpdate().execute();
  const typed = await findFreeSettlement(scope.db, account_id, id);
  if (!typed) throw conflict('A baixa escolhida foi desfeita, ou já pertence a outro lançamento ou conta.');
  const share = amount / typed.amount;
  if (row.parts ? share < 0 || share > 1 : share !== 1)
    throw invalid('settlement_id', 'A baixa escolhida tem outro valor');
  const taken =
    share === 1
      ? await updateRecord(scope, 'settlements', id, { account_id, date })
      : await insertRecord(scope, 'settlements', { transaction_id: typed.id, account_id, date, amount });
  if (share < 1) await updateRecord(scope, 'settlements', id, { amount: typed.amount - amount });
  return {
    settlement_id: taken.id,
    effect: 'claimed',
    typed_date: typed.date,
    typed_account_id: typed.account_id,
  };
}

async function takePart(scope: Scope, row: Decided, part: Part): Promise<Link> {
  if (part.settlement_id) return claim(scope, row, part.settlement_id, part.amount);
  if (!part.transaction_id) throw invalid('transaction_id', 'Escolha a transação');
  const entry = await findRecord(scope, 'transactions', part.transaction_id);
  if (!entry) throw missingReference('transaction_id');
  if (signOf(entry.kind) !== Math.sign(part.amount))
    throw invalid(
      'transaction_id',
      `"${entry.description}" é ${TRANSACTION_KINDS[entry.kind].toLowerCase()}`,
    );
  const paid = { account_id: row.account_id, date: row.date, amount: Math.abs(part.amount) };
  return { settlement_id: (await settle(scope, entry.id, paid)).id, effect: 'settled' };
}

async function createSettled(scope: Scope, row: Decided, amount: number, filing: Filing): Promise<number> {
  const { description, category_id, client_id, provider_id } = filing;
  const created = await createTransaction(scope, {
    kind: amount < 0 ? 'payable' : 'receivable',
    amount: Math.abs(amount),
    due_date: row.date,
    account_id: row.account_id,
    description,
    category_id,
    client_id,
    provider_id,
  });
  return (await settle(scope, created.id, { date: row.date })).id;
}

const LATE_CATEGORIES = ['Juros e multas pagos', 'Juros e multas recebidos'] as const;
const DIFFERENCE_CATEGORIES: Record<Difference, readonly [paid: string, received: string]> = {
  interest: LATE_CATEGORIES,
  fine: LATE_CATEGORIES,
  fee: ['Tarifas bancárias', 'Tarifas bancárias'],
  discount: ['Descontos concedidos', 'Descontos obtidos'],
};

/** Made on first use, in the group of purchases or of sales. */
async function categoryFor(scope: Scope, difference: Difference, gap: number): Promise<number> {
  const name = DIFFERENCE_CATEGORIES[difference][gap < 0 ? 0 : 1];
  const named = await scope.db
    .selectFrom('categories')
    .select('id')
    .where('name', '=', name)
    .executeTakeFirst();
  if (named) return named.id;
  const { category_id } = await lockRecord(
    scope,
    'categories',
    BUILT_IN_CATEGORIES[gap < 0 ? 'order' : 'sale'],
  );
  return (await insertRecord(scope, 'categories', { name, category_id })).id;
}

/** A difference is a transaction of its own, so that a bill or an invoice keeps its amount. */
async function matchRow(scope: Scope, row: Decided): Promise<Link[]> {
  const parts: Part[] = row.parts ?? [row];
  if (parts.some(({ amount }) => amount / row.amount < 0))
    throw invalid('parts', 'Um lançamento não mistura entradas e saídas');
  const links: Link[] = [];
  for (const part of parts) links.push(await takePart(scope, row, part));
  if (!links[0]) throw invalid('parts', 'Escolha a transação');
  const gap = row.amount - sumOf(parts, ({ amount }) => amount);
  if (gap === 0) return links;
  const allowed = differencesFor(row.amount, gap);
  if (!row.difference || !allowed.includes(row.difference)) {
    const names = allowed.map((name) => DIFFERENCES[name].toLowerCase()).join(' ou ');
    throw invalid(
      'difference',
      `Há uma diferença de ${formatMoney(Math.abs(gap))}: registre-a como ${names}`,
    );
  }
  const { transaction_id } = found(await findRecord(scope, 'settlements', links[0].settlement_id));
  const entry = found(await findRecord(scope, 'transactions', transaction_id));
  const settlement_id = await createSettled(scope, row, gap, {
    ...entry,
    description: `${DIFFERENCES[row.difference]}: ${entry.description}`.slice(0, LONGEST_TEXT).toWellFormed(),
    category_id: row.category_id ?? (await categoryFor(scope, row.difference, gap)),
  });
  return [...links, { settlement_id, effect: 'difference' }];
}

/** The other account's statement may have brought this same money in as income or cost. */
async function assertNotImported({ db }: Scope, row: Decided, otherId: number): Promise<void> {
  const twin = await db
    .selectFrom('settlements')
    .innerJoin('statement_links', 'settlement_id', 'settlements.id')
    .innerJoin('transactions', 'transactions.id', 'transaction_id')
    .select(['description', 'date'])
    .where('settlements.account_id', '=', otherId)
    .where('settlements.amount', '=', -row.amount)
    .where(
      'date',
      'in',
      [-1, 0, 1].map((days) => addDays(row.date, days)),
    )
    .where('effect', '=', 'created')
    .where('origin', '=', 'manual')
    .executeTakeFirst();
  if (twin)
    throw conflict(
      `A outra conta já tem este valor em ${formatDay(twin.date)}, como "${twin.description}". Desfaça a baixa dessa transação e remova-a, para que ele não conte duas vezes.`,
    );
}

async function transferRow(scope: Scope, row: Decided): Promise<Link> {
  const { account_id, other_account_id: otherId, amount, date } = row;
  if (!otherId) throw invalid('other_account_id', 'Escolha a outra conta da transferência');
  await assertNotImported(scope, row, otherId);
  const [from_account_id, to_account_id] = amount < 0 ? [account_id, otherId] : [otherId, account_id];
  const leftId = await createTransfer(scope, {
    from_account_id,
    to_account_id,
    amount: Math.abs(amount),
    date,
  });
  const ownId = amount < 0 ? leftId : found(await findRecord(scope, 'transactions', leftId)).transfer_id;
  const own = scope.db.selectFrom('settlements').select('id').where('transaction_id', '=', ownId);
  return { settlement_id: (await own.executeTakeFirstOrThrow()).id, effect: 'created' };
}

export async function carryOut(scope: Scope, row: Decided): Promise<Link[]> {
  if (row.action === 'match') return matchRow(scope, row);
  if (row.action === 'transfer') return [await transferRow(scope, row)];
  if (row.action === 'ignore') return [];
  return [{ settlement_id: await createSettled(scope, row, row.amount, row), effect: 'created' }];
}
