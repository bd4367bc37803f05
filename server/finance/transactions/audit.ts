import { TRANSACTION_KINDS } from '@shared/domain/finance';
import { HIDDEN, type Subjects } from '../../platform/audit/vocabulary';

const shared = { account_id: 'Conta', amount: { label: 'Valor', kind: 'money' } } as const;

// An invoice's receivable tells its price.
const access = ['transactions.index', 'transactions.show'] as const;

export const subjects: Subjects = {
  transactions: {
    name: 'Transação',
    path: 'transactions',
    access,
    fields: {
      ...shared,
      kind: { label: 'Tipo', values: TRANSACTION_KINDS },
      settled: { label: 'Valor baixado', kind: 'money' },
      due_date: { label: 'Vencimento', kind: 'day' },
      category_id: 'Categoria',
      labels: { label: 'Etiquetas', kind: 'list' },
      installment: 'Parcela',
      installments: 'Parcelas',
      order_id: 'Pedido',
      recurrence_id: 'Recorrência',
      billed_total: HIDDEN,
      origin: HIDDEN,
      transfer_id: HIDDEN,
    },
  },
  settlements: { name: 'Baixa', access, fields: { ...shared, transaction_id: 'Transação' } },
};
