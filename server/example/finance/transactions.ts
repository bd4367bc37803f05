import { addDays, monthOf, shiftMonth } from '@shared/domain/calendar';
import type { Scope } from '../../core/scope';
import { createRecurrence } from '../../finance/recurrences/changes';
import { billOrder, billSale } from '../../finance/transactions/billing';
import { createTransaction, type NewTransaction } from '../../finance/transactions/changes';
import { settle } from '../../finance/transactions/settlements';
import { createTransfer } from '../../finance/transactions/transfers';
import { backThen, daysAgo } from '../kit/helpers';

const [CHECKING, SAVINGS] = [1, 2];
const MONTHS = 8;

/** Each is due every month, from four months ago. `amount` is a month's. */
const MONTHLY: (Omit<NewTransaction, 'due_date' | 'account_id'> & { day: string })[] = [
  {
    kind: 'receivable',
    description: 'Licenças do WMS',
    amount: 4_800_000,
    category_id: 4,
    client_id: 2,
    day: '10',
    labels: ['recorrente'],
  },
  {
    kind: 'receivable',
    description: 'Hospedagem do ERP',
    amount: 3_150_000,
    category_id: 4,
    client_id: 1,
    day: '20',
    labels: ['projeto'],
  },
  {
    kind: 'receivable',
    description: 'Assinatura do módulo fiscal',
    amount: 1_980_000,
    category_id: 4,
    client_id: 6,
    day: '27',
    labels: ['recorrente'],
  },
  { kind: 'payable', description: 'Folha de pagamento', amount: 6_420_000, category_id: 5, day: '05' },
  {
    kind: 'payable',
    description: 'Aluguel do escritório',
    amount: 780_000,
    category_id: 6,
    day: '08',
    labels: ['recorrente'],
  },
  {
    kind: 'payable',
    description: 'Serviços de nuvem',
    amount: 236_490,
    category_id: 7,
    provider_id: 4,
    day: '15',
    labels: ['recorrente'],
  },
  { kind: 'payable', description: 'Impostos do mês', amount: 1_192_000, category_id: 8, day: '20' },
];

export async function fillTransactions(scope: Scope): Promise<void> {
  const today = daysAgo(scope, 0);
  const first = shiftMonth(monthOf(today), -4);
  for (const { day, amount, ...entry } of MONTHLY) {
    await createTransaction(backThen(scope, 120), {
      ...entry,
      account_id: CHECKING,
      amount: amount * MONTHS,
      installments: MONTHS,
      due_date: `${first}-${day}`,
    });
  }
  await billSale(backThen(scope, 57), 1, {
    account_id: CHECKING,
    due_date: daysAgo(scope, 40),
    installments: 3,
  });
  await billOrder(backThen(scope, 57), 1, { account_id: CHECKING, due_date: daysAgo(scope, 28) });
  await createTransfer(scope, {
    from_account_id: CHECKING,
    to_account_id: SAVINGS,
    amount: 2_000_000,
    date: daysAgo(scope, 33),
  });

  const due = await scope.db
    .selectFrom('transactions')
    .selectAll()
    .where('settled', '=', 0)
    .where('due_date', '<', today)
    .orderBy('due_date')
    .execute();
  // The latest receivable is paid only in part, so that something is overdue.
  const late = due.findLast(({ kind }) => kind === 'receivable');
  for (const entry of due) {
    await settle(scope, entry.id, {
      date: entry.kind === 'payable' ? entry.due_date : addDays(entry.due_date, 1),
      amount: entry === late ? 1_000_000 : null,
    });
  }
  await createRecurrence(scope, {
    kind: 'payable',
    description: 'Honorários contábeis',
    amount: 145_000,
    account_id: CHECKING,
    frequency: 'monthly',
    starts_on: `${shiftMonth(monthOf(today), 1)}-12`,
  });
}
