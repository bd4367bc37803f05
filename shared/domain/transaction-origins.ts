// Where a transaction came from, and what follows from that. The server enforces it, and the screens offer no more.

/** What removing a transaction takes with it. The server's `Listeners` carry each one out. */
export type Undoing = 'settlements' | 'otherSide' | 'expenses';

interface OriginRules {
  /** What cannot be done, each with its refusal: any edit, changing one field, undoing a settlement, or removing it. */
  locks: Partial<Record<'edit' | 'amount' | 'kind' | 'client_id' | 'unsettle' | 'remove', string>>;
  /** In order. Unless `settlements` is among them, a transaction that has any cannot be removed. */
  undoes: Undoing[];
}

export const TRANSACTION_ORIGINS = [
  'manual',
  'sale',
  'order',
  'reimbursement',
  'transfer',
  'invoice',
] as const;
export type TransactionOrigin = (typeof TRANSACTION_ORIGINS)[number];

const FROM_EXPENSES = 'O valor e o tipo de um reembolso vêm das despesas. Desfaça-o e gere outro.';
const FROM_INVOICE = 'O valor, o tipo e o cliente vêm da fatura. Cancele-a e emita outra.';

const RULES: Record<TransactionOrigin, OriginRules> = {
  manual: { locks: {}, undoes: [] },
  sale: { locks: { kind: 'O que vem de uma venda é sempre a receber.' }, undoes: [] },
  order: { locks: { kind: 'O que vem de um pedido é sempre a pagar.' }, undoes: [] },
  reimbursement: { locks: { amount: FROM_EXPENSES, kind: FROM_EXPENSES }, undoes: ['expenses'] },
  transfer: {
    locks: {
      edit: 'Uma transferência não pode ser alterada. Remova-a e lance outra.',
      unsettle: 'Para desfazer uma transferência, remova-a.',
    },
    undoes: ['settlements', 'otherSide'],
  },
  invoice: {
    locks: {
      amount: FROM_INVOICE,
      kind: FROM_INVOICE,
      client_id: FROM_INVOICE,
      remove: 'Esta conta a receber vem de uma fatura. Para removê-la, cancele a fatura.',
    },
    undoes: [],
  },
};

/** A server of another version may send an origin unknown here. It then enforces the rules alone. */
export const originRules = (origin: TransactionOrigin = 'manual'): OriginRules =>
  RULES[origin] ?? RULES.manual;
