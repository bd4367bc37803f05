import type { Body, Reply } from '@shared/api/core/endpoint';
import type { StatementDecision, statements } from '@shared/api/finance/statements';
import { formatDay } from '@shared/domain/calendar';
import { signOf, TRANSACTION_KINDS } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { dayOf } from '@shared/domain/time';
import { findRecord, lockRecord, missingReference, updateRecord } from '../../core/records';
import { conflict, invalid, InvalidInput, Refusal } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { createTransaction } from '../transactions/changes';
import { settle } from '../transactions/settlements';
import { findFreeSettlement, periodOf, readKnownRows, rowKey } from './queries';

const OUTCOMES = { match: 'matched', create: 'created', ignore: 'ignored' } as const;

/** The bank knows best when and where the money moved. */
async function claimSettlement(
  scope: Scope,
  account_id: number,
  row: StatementDecision,
  id: number,
): Promise<number> {
  await scope.db.selectFrom('settlements').select('id').where('id', '=', id).forUpdate().execute();
  const free = await findFreeSettlement(scope.db, account_id, id);
  if (!free) throw conflict('A baixa escolhida foi desfeita, ou já pertence a outro lançamento ou conta.');
  if (free.amount !== row.amount) throw invalid('settlement_id', 'A baixa escolhida tem outro valor');
  await updateRecord(scope, 'settlements', id, { account_id, date: row.date });
  return id;
}

async function entryFor(scope: Scope, account_id: number, row: StatementDecision): Promise<number> {
  if (row.action === 'create') {
    const { description, category_id, client_id, provider_id } = row;
    const created = await createTransaction(scope, {
      kind: row.amount < 0 ? 'payable' : 'receivable',
      amount: Math.abs(row.amount),
      due_date: row.date,
      description,
      account_id,
      category_id,
      client_id,
      provider_id,
    });
    return created.id;
  }
  if (!row.transaction_id) throw invalid('transaction_id', 'Escolha a transação');
  const entry = await findRecord(scope, 'transactions', row.transaction_id);
  if (!entry) throw missingReference('transaction_id');
  if (signOf(entry.kind) !== Math.sign(row.amount))
    throw invalid(
      'transaction_id',
      `"${entry.description}" é ${TRANSACTION_KINDS[entry.kind].toLowerCase()}`,
    );
  return entry.id;
}

async function settlementFor(
  scope: Scope,
  account_id: number,
  row: StatementDecision,
): Promise<number | null> {
  if (row.action === 'ignore') return null;
  if (row.date > dayOf(scope.now, scope.zone)) throw invalid('date', 'A data não pode estar no futuro');
  if (row.action === 'match' && row.settlement_id)
    return claimSettlement(scope, account_id, row, row.settlement_id);
  const paid = { account_id, date: row.date, amount: Math.abs(row.amount) };
  return (await settle(scope, await entryFor(scope, account_id, row), paid)).id;
}

function namingRow(error: unknown, { date, description, amount }: StatementDecision): unknown {
  const named = ({ message }: Error): string =>
    `Nada foi importado. ${formatDay(date)}, ${description}, ${formatMoney(amount)}: ${message}`;
  if (error instanceof InvalidInput) return invalid('rows', named(error));
  return error instanceof Refusal ? conflict(named(error)) : error;
}

export async function applyStatement(
  scope: Scope,
  { account_id, rows }: Body<typeof statements.apply>,
): Promise<Reply<typeof statements.apply>> {
  if (!(await findRecord(scope, 'accounts', account_id))) throw missingReference('account_id');
  // A second import of the account waits here, and then sees what the first one took.
  await lockRecord(scope, 'accounts', account_id);
  const known = await readKnownRows(scope.db, account_id, periodOf(rows));
  const imported = new Set(known.filter(({ settlement_id }) => settlement_id !== null).map(rowKey));
  const counts = { matched: 0, created: 0, ignored: 0, skipped: 0 };
  for (const row of rows) {
    if (imported.has(rowKey(row))) {
      counts.skipped += 1;
      continue;
    }
    const settlement_id = await settlementFor(scope, account_id, row).catch((error: unknown) => {
      throw namingRow(error, row);
    });
    const { date, amount, fitid, occurrence } = row;
    await scope.db
      .insertInto('statement_rows')
      .values({ account_id, date, amount, fitid, occurrence, settlement_id })
      .onConflict((ignoredBefore) =>
        ignoredBefore
          .columns(['account_id', 'date', 'amount', 'fitid', 'occurrence'])
          .doUpdateSet({ settlement_id }),
      )
      .execute();
    imported.add(rowKey(row));
    counts[OUTCOMES[row.action]] += 1;
  }
  return counts;
}
