import * as v from 'valibot';
import { TRANSACTION_ORIGINS } from '../../domain/transaction-origins';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import {
  cents,
  day,
  decimal,
  form,
  id,
  idList,
  integer,
  optional,
  optionalId,
  optionalText,
  periodBound,
  text,
} from '../core/fields';
import { listQuery, page } from '../core/lists';
import { done, nullableNumber, nullableText, reference, stamps } from '../core/replies';
import { confirmedFigures } from '../core/saving';
import { storedFile } from '../platform/files';

const addition = 'transactions';
export const MOST_INSTALLMENTS = 360;

const kind = v.picklist(['receivable', 'payable'], 'Escolha entre a pagar e a receber');
const status = v.picklist(['open', 'overdue', 'paid']);
const amount = v.pipe(cents(), v.gtValue(0, 'O valor deve ser maior que zero'));

const settlement = v.object({ id: v.number(), date: v.string(), amount: v.number(), account: reference });
export type Settlement = v.InferOutput<typeof settlement>;

/** In cents of BRL, always positive: the kind gives the direction. */
export const transaction = v.object({
  id: v.number(),
  kind,
  status,
  description: v.string(),
  amount: v.number(),
  settled: v.number(),
  due_date: v.string(),
  account_id: v.number(),
  account: reference,
  category_id: nullableNumber,
  category: v.nullable(reference),
  client_id: nullableNumber,
  client: v.nullable(reference),
  provider_id: nullableNumber,
  provider: v.nullable(reference),
  /** Who is paid back, on a reimbursement. */
  user: v.nullable(reference),
  labels: v.array(v.string()),
  notes: nullableText,
  installment: v.number(),
  installments: v.number(),
  origin: v.picklist(TRANSACTION_ORIGINS),
  sale_id: nullableNumber,
  order_id: nullableNumber,
  /** The other side, on a transfer between accounts. */
  transfer_id: nullableNumber,
  recurrence_id: added('recurrences', nullableNumber),
  /** In a list by account or by cash, the part that moved or is expected there and then. Elsewhere, the whole. */
  in_view: added('reconciliation', v.object({ amount: v.number(), open: v.number() })),
  settlements: v.array(settlement),
  ...stamps,
});
export type Transaction = v.InferOutput<typeof transaction>;

export const transactionForm = form({
  kind,
  description: text('Descrição é requerido'),
  amount,
  due_date: day('Vencimento é requerido'),
  account_id: id('Conta é requerida'),
  category_id: optionalId(),
  client_id: optionalId(),
  provider_id: optionalId(),
  labels: v.optional(
    v.pipe(v.array(text('Etiqueta vazia', 40), 'Lista inválida'), v.maxLength(20, 'Use até 20 etiquetas')),
  ),
  notes: optionalText(2000),
});

/** `amount` is the total, and `due_date` the first instalment's. */
export const newTransactionForm = form({
  ...transactionForm.entries,
  installments: optional(integer(`Use de 1 a ${MOST_INSTALLMENTS} parcelas`, 1, MOST_INSTALLMENTS)),
});

/** By default today, on the transaction's own account. */
const whenAndWhere = { date: optional(day()), account_id: optionalId() };

/** By default, all that is still open. */
export const settlementForm = form({ ...whenAndWhere, amount: optional(amount) });

export const transferForm = form({
  from_account_id: id('Conta de origem é requerida'),
  to_account_id: id('Conta de destino é requerida'),
  amount,
  date: day(),
  description: optionalText(),
});

const rate = optional(decimal('Informe a cotação', 1000, 4));

/** Items in another currency need that currency's rate, in reais. */
export const billingForm = form({
  ...v.pick(newTransactionForm, ['due_date', 'account_id', 'category_id', 'installments']).entries,
  rate_usd: rate,
  rate_eur: rate,
  /** `total_BRL`, `total_USD` and `total_EUR`: the items' sums. Once billed in part, `left` alone. */
  confirmed: confirmedFigures(),
});

/** Of the whole filter, without transfers. */
const totals = v.object({
  receivable: v.number(),
  payable: v.number(),
  open_receivable: v.number(),
  open_payable: v.number(),
});

const usual = crud({
  path: 'transactions',
  noun: 'transactions',
  access: 'transactions',
  addition,
  record: transaction,
  form: transactionForm,
  query: listQuery(['due_date', 'description', 'amount', 'account', 'category', 'id'], {
    kind: optional(v.picklist([...kind.options, 'transfer'], 'Use receivable, payable ou transfer')),
    /** `unpaid` is open or overdue. */
    status: optional(v.picklist([...status.options, 'unpaid'], 'Use open, overdue, unpaid ou paid')),
    /** `cash` applies the dates as the cash flow does: to settlements, and to what is expected. */
    basis: optional(v.picklist(['cash'], 'Use cash')),
    without: optional(v.picklist(['category'], 'Use category')),
    /** On the due date. */
    start_date: optional(periodBound()),
    end_date: optional(periodBound()),
    account_id: optionalId(),
    category_id: optionalId(),
    client_id: optionalId(),
    provider_id: optionalId(),
    sale_id: optionalId(),
    order_id: optionalId(),
    recurrence_id: added('recurrences', optionalId().wrapped),
    label: optionalText(),
  }),
  exports: ['xlsx', 'csv'],
});

const attached = v.object({ data: v.array(storedFile) });

const changing = { access: 'transactions.update', addition } as const;
const making = {
  method: 'POST',
  access: 'transactions.store',
  addition,
  response: transaction,
  status: 201,
} as const;

const unbilled = {
  method: 'GET',
  access: 'transactions.store',
  addition: 'reconciliation',
  /** `left` is in reais, and null while there is no transaction. */
  response: v.object({ cancelled: v.boolean(), left: nullableNumber }),
} as const;

export const transactions = {
  ...usual,
  list: endpoint({ ...usual.list, response: v.object({ ...page(transaction).entries, totals }) }),
  create: endpoint({
    ...usual.create,
    summary: 'Add a transaction, or its instalments. The reply is the first',
    body: newTransactionForm,
  }),
  labels: endpoint({
    method: 'GET',
    path: 'transactions/labels',
    summary: 'List the labels in use',
    access: 'transactions.index',
    addition,
    response: v.object({ data: v.array(v.string()) }),
  }),
  settle: endpoint({
    ...changing,
    method: 'POST',
    path: 'transactions/:id/settlements',
    summary: 'Settle a transaction, whole or in part',
    body: settlementForm,
    response: transaction,
    status: 201,
  }),
  settleMany: endpoint({
    ...changing,
    method: 'POST',
    path: 'transactions/settlements',
    summary: 'Settle all that is open in several transactions, or none of them',
    body: form({
      ...whenAndWhere,
      ids: v.pipe(idList(), v.nonEmpty('Escolha ao menos uma transação')),
      /** `receivable` and `payable`: what is open. */
      confirmed: confirmedFigures(),
    }),
    response: done,
  }),
  unsettle: endpoint({
    ...changing,
    method: 'DELETE',
    path: 'transactions/:id/settlements/:settlementId',
    summary: 'Undo a settlement',
    response: transaction,
  }),
  attachments: endpoint({
    method: 'GET',
    path: 'transactions/:id/attachments',
    summary: "List a transaction's files",
    access: 'transactions.show',
    addition,
    response: attached,
  }),
  attach: endpoint({
    ...changing,
    method: 'POST',
    path: 'transactions/:id/attachments',
    summary: 'Attach files to a transaction',
    upload: true,
    response: attached,
    status: 201,
  }),
  detach: endpoint({
    ...changing,
    method: 'DELETE',
    path: 'transactions/:id/attachments/:fileId',
    summary: "Remove one of a transaction's files",
    response: done,
  }),
  transfer: endpoint({
    ...making,
    path: 'transactions/transfers',
    summary:
      'Move money between accounts. The reply is the side that left; deleting either side deletes both',
    body: transferForm,
  }),
  leftOfSale: endpoint({
    ...unbilled,
    path: 'sales/:id/unbilled',
    summary: 'Say what a sale has left to bill',
  }),
  leftOfOrder: endpoint({
    ...unbilled,
    path: 'service/orders/:id/unbilled',
    summary: 'Say what an order has left to bill',
  }),
  fromSale: endpoint({
    ...making,
    path: 'sales/:id/receivables',
    summary: "Make a sale's receivables, or those of what is left",
    body: billingForm,
  }),
  fromOrder: endpoint({
    ...making,
    path: 'service/orders/:id/payables',
    summary: "Make an order's payables, or those of what is left",
    body: billingForm,
  }),
};
