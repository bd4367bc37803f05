import type { Movement } from '@shared/api/finance/account-statement';
import { addDays, type DayRange } from '@shared/domain/calendar';
import { titleOf } from '@shared/domain/finance';
import { invalid } from '../../core/refusals';
import type { Db } from '../../db/database';
import type { SheetColumn } from '../../platform/sheet';
import { readBalance } from './balance';

export async function readMovements(
  db: Db,
  accountId: number,
  { from, to }: DayRange,
): Promise<{ opening_balance: number; closing_balance: number; movements: Movement[] }> {
  if (to < from) throw invalid('to', 'O fim do período não pode vir antes do início');
  const opening_balance = await readBalance(db, accountId, addDays(from, -1));
  const rows = await db
    .selectFrom('settlements')
    .innerJoin('transactions', 'transactions.id', 'transaction_id')
    .leftJoin('clients', 'clients.id', 'transactions.client_id')
    .leftJoin('providers', 'providers.id', 'transactions.provider_id')
    .leftJoin('statement_links', 'settlement_id', 'settlements.id')
    .select(['settlements.id', 'transaction_id', 'date', 'settlements.amount', 'row_id'])
    .select(['transactions.description', 'installment', 'installments'])
    .select(['clients.name as client', 'providers.name as provider'])
    .where('settlements.account_id', '=', accountId)
    .where('date', '>=', from)
    .where('date', '<=', to)
    .orderBy('date')
    .orderBy('settlements.id')
    .execute();
  let balance = opening_balance;
  const movements = rows.map(({ id, transaction_id, date, amount, row_id, client, provider, ...entry }) => {
    balance += amount;
    const named = { description: titleOf(entry), party: client ?? provider };
    return { id, transaction_id, date, ...named, amount, balance, reconciled: row_id !== null };
  });
  return { opening_balance, closing_balance: balance, movements };
}

export const MOVEMENT_COLUMNS: SheetColumn<Movement>[] = [
  { header: 'Data', kind: 'day', value: (row) => row.date },
  { header: 'Descrição', width: 40, value: (row) => row.description },
  { header: 'Cliente ou fornecedor', value: (row) => row.party },
  { header: 'Conciliado', width: 12, value: (row) => (row.reconciled ? 'Sim' : 'Não') },
  { header: 'Valor', kind: 'money', total: true, value: (row) => row.amount },
  { header: 'Saldo', kind: 'money', value: (row) => row.balance },
];
