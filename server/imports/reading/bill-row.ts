// A row of receivables or payables.
import type { Day } from '@shared/domain/calendar';
import type { TransactionKind } from '@shared/domain/finance';
import { fold } from '@shared/domain/search';
import { allRead, readAmount, readDay } from './amounts';
import type { PeriodStyle } from './period';
import { quoted, RowFault, type Values } from './table';
import { readEitherId } from './tax-id';

type Text = 'party' | 'description' | 'document' | 'installment' | 'category' | 'account' | 'notes';

export interface BillRow extends Record<Text | 'party_tax_id', string | null> {
  due_date: Day;
  /** In cents, without its sign. */
  amount: number;
  isNegative: boolean;
  /** What is still to be paid of it. */
  open: number;
  /** Where the row itself says which it is. */
  direction: TransactionKind | null;
  /** What that column has instead, such as Boleto. */
  otherType: string | null;
}

type State = 'open' | 'partial' | 'closed';

const STATES: [RegExp, State][] = [
  [/parcial|partial/, 'partial'],
  [
    /^(n|nao|no|false|falso)$|^(nao |(em )?abert|pendente|vencid|vence|(em )?atras|a (vencer|pagar|receber)|em dia|no prazo|previst|agendad|aguardando|emitid|faturad|open|overdue|unpaid)/,
    'open',
  ],
  [
    /^(s|sim|x|ok|yes|true|verdadeiro|pg)$|^(pag[oa]|recebid|quitad|liquidad|baixad|conciliad|cancel|estornad|paid)/,
    'closed',
  ],
];
const DIRECTIONS: [RegExp, TransactionKind][] = [
  [/^((contas? )?a )?receber$|^(receitas?|entradas?|credito|recebimentos?|receivable)$/, 'receivable'],
  [/^((contas? )?a )?pagar$|^(despesas?|saidas?|debito|pagamentos?|payable)$/, 'payable'],
];

const meaningOf = <Meaning>(
  words: [RegExp, Meaning][],
  cell: string | null | undefined,
): Meaning | undefined => words.find(([pattern]) => pattern.test(fold(cell ?? '')))?.[1];

/** What is left of `amount`, by the row's status, its balance, its payments or its day of payment, in that order. */
function readOpen(values: Values, amount: number): number | RowFault {
  // "Pago" may hold an amount, or Sim and Não.
  const paidWord = meaningOf(STATES, values.paid);
  const read = allRead({
    paid: paidWord ? null : readAmount(values.paid, 'Valor já pago'),
    open: readAmount(values.open, 'Valor em aberto'),
  });
  if (read instanceof RowFault) return read;
  const state = meaningOf(STATES, values.status) ?? paidWord;
  if (values.status && !state)
    return new RowFault(`Situação deve ser Em aberto, Parcial ou Pago: ${quoted(values.status)}`);
  if (state === 'closed') return 0;
  if (read.open !== null)
    return Math.abs(read.open) > amount
      ? new RowFault(
          'O valor em aberto é maior que o valor. Se a coluna é um saldo acumulado, deixe-a de fora',
        )
      : Math.abs(read.open);
  if (read.paid) return Math.max(0, amount - Math.abs(read.paid));
  if (state === 'partial')
    return new RowFault('A conta foi paga em parte: informe o valor já pago, ou o valor em aberto');
  if (!values.paid_on || !/\d/.test(values.paid_on)) return amount;
  return state ? new RowFault('A conta está em aberto, mas tem data de pagamento') : 0;
}

export function billRow(values: Values, style: PeriodStyle): BillRow[] | RowFault {
  const read = allRead({
    due_date: readDay(values.due_date, 'Vencimento', style) ?? new RowFault('Vencimento é requerido'),
    amount: readAmount(values.amount, 'Valor') ?? new RowFault('Valor é requerido'),
    party_tax_id: readEitherId(values.party_tax_id),
  });
  if (read instanceof RowFault) return read;
  const amount = Math.abs(read.amount);
  const open = readOpen(values, amount);
  if (open instanceof RowFault) return open;
  const { party = null, description = null, installment = null } = values;
  // A number that a spreadsheet gave decimals.
  const document = values.document?.replace(/^(\d+)[.,]00?$/, '$1') ?? null;
  const { category = null, account = null, notes = null } = values;
  const direction = meaningOf(DIRECTIONS, values.direction) ?? null;
  const otherType = direction ? null : (values.direction ?? null);
  const texts = { party, description, document, installment, category, account, notes };
  return [{ ...read, ...texts, amount, isNegative: read.amount < 0, open, direction, otherType }];
}
