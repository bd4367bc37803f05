// The only writes that move an account's balance.
import type { Body } from '@shared/api/core/endpoint';
import type { transactions } from '@shared/api/finance/transactions';
import { signOf, TRANSACTION_KINDS } from '@shared/domain/finance';
import { formatMoney } from '@shared/domain/money';
import { sumOf } from '@shared/domain/rows';
import { dayOf } from '@shared/domain/time';
import { originRules } from '@shared/domain/transaction-origins';
import {
  deleteRecord,
  findRecord,
  insertRecord,
  lockRecord,
  missingReference,
  updateRecord,
  type Row,
} from '../../core/records';
import { conflict, found, invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { assertConfirmed } from '../../core/confirmed';
import { assertActive } from '../accounts/balance';

export async function settle(
  scope: Scope,
  transactionId: number,
  sent: Body<typeof transactions.settle>,
): Promise<Row<'settlements'>> {
  const entry = await lockRecord(scope, 'transactions', transactionId);
  const today = dayOf(scope.now, scope.zone);
  const open = entry.amount - entry.settled;
  const [amount, date] = [sent.amount ?? open, sent.date ?? today];
  if (open === 0) throw conflict(`"${entry.description}" já está paga.`);
  if (amount > open) {
    const remedy = originRules(entry.origin).locks.amount
      ? 'Lance juros ou multa em outra transação.'
      : 'Para juros ou multa, altere antes o valor da transação.';
    throw invalid('amount', `Restam só ${formatMoney(open)}. ${remedy}`);
  }
  if (date > today) throw invalid('date', 'A data não pode estar no futuro');
  const account = await findRecord(scope, 'accounts', sent.account_id ?? entry.account_id);
  if (!account) throw missingReference('account_id');
  assertActive(account);
  await updateRecord(scope, 'transactions', entry.id, { settled: entry.settled + amount });
  return insertRecord(scope, 'settlements', {
    transaction_id: entry.id,
    account_id: account.id,
    date,
    amount: signOf(entry.kind) * amount,
  });
}

export async function settleMany(
  scope: Scope,
  { ids, confirmed, ...whenAndWhere }: Body<typeof transactions.settleMany>,
): Promise<void> {
  const entries: Row<'transactions'>[] = [];
  for (const id of ids.toSorted((a, b) => a - b)) entries.push(await lockRecord(scope, 'transactions', id));
  const figures = Object.entries(TRANSACTION_KINDS).map(([name, label]) => ({
    name,
    label,
    value: sumOf(entries, ({ kind, amount, settled }) => (kind === name ? amount - settled : 0)),
    format: formatMoney,
  }));
  assertConfirmed(confirmed, figures);
  for (const { id } of entries) await settle(scope, id, whenAndWhere);
}

/** Frees the statement row that it stood for, which can then be imported anew. */
export async function deleteSettlement(scope: Scope, id: number): Promise<Row<'settlements'>> {
  const link = scope.db.selectFrom('statement_links').select('row_id').where('settlement_id', '=', id);
  await scope.db.deleteFrom('statement_rows').where('id', 'in', link).execute();
  return deleteRecord(scope, 'settlements', id);
}

export async function unsettle(scope: Scope, transactionId: number, settlementId: number): Promise<void> {
  const entry = await lockRecord(scope, 'transactions', transactionId);
  const { locks } = originRules(entry.origin);
  if (locks.unsettle) throw conflict(locks.unsettle);
  const stored = await findRecord(scope, 'settlements', settlementId);
  const { amount } = await deleteSettlement(
    scope,
    found(stored?.transaction_id === entry.id ? stored : undefined).id,
  );
  await updateRecord(scope, 'transactions', entry.id, { settled: entry.settled - Math.abs(amount) });
}
