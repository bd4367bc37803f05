// From the tags of a statement's rows to the money that moved, and to what is left out.
import type { LeftOutRow, StatementRow } from '@shared/api/finance/statements';
import { fold } from '@shared/domain/search';
import { invalid } from '../../core/refusals';
import { centsOf, dayIn, LONGEST_TEXT, textOf, type Leaves, type Statement } from './ofx';

export type BankRow = Pick<StatementRow, 'date' | 'amount' | 'fitid' | 'occurrence' | 'description'>;

export interface ReadRows {
  rows: BankRow[];
  leftOut: LeftOutRow[];
  /** Rows of an unsigned statement whose type does not say which way the money went. */
  unsure: BankRow[];
  /** What the bank replaced or deleted in an earlier file, by FITID. */
  corrections: { fitid: string; amount: number | null; replacement?: BankRow }[];
}

const BALANCE_WORDS =
  'anterior|ant|do|de|em|da|dia|inicial|final|atual|parcial|total|disponivel|conta|corrente|bloq|bloqueado|cta|apl|aplic|aut|automaticas|cc';
const BALANCE_ROW = new RegExp(`^(saldo|sdo)(${BALANCE_WORDS})*$`);
const DEBIT_TYPE = /^(DEBIT|FEE|SRVCHG|ATM|POS|CHECK|PAYMENT|CASH|DIRECTDEBIT|REPEATPMT)$/;
const CREDIT_TYPE = /^(CREDIT|DEP|DIRECTDEP|INT|DIV)$/;

export const isForeign = (currency: string): boolean => !/^(BRL|BRC|R\$|986|)$/i.test(currency);

function descriptionOf(leaves: Leaves): string {
  const [name, memo] = [textOf(leaves.NAME), textOf(leaves.MEMO)];
  const whole = memo.includes(name) ? memo : [name, memo].filter(Boolean).join(' - ');
  return whole.slice(0, LONGEST_TEXT).toWellFormed() || 'Lançamento do extrato';
}

/** Only a full date may follow the words: "Saldo 2/2" is a payment. */
function isBalance({ NAME, MEMO }: Leaves): boolean {
  const texts = [textOf(NAME), textOf(MEMO)].filter(Boolean);
  const bare = (text: string): string => fold(text).replaceAll(/\d\d\/\d\d\/\d{2,4}|[^a-z\d]/g, '');
  return texts.length > 0 && texts.every((text) => BALANCE_ROW.test(bare(text)));
}

const parse = (leaves: Leaves, index: number) => ({
  leaves,
  position: index + 1,
  date: dayIn(leaves.DTPOSTED),
  amount: centsOf(leaves.TRNAMT),
  fitid: textOf(leaves.FITID),
  description: descriptionOf(leaves),
  type: textOf(leaves.TRNTYPE).toUpperCase(),
  corrects: textOf(leaves.CORRECTFITID),
  deletes: textOf(leaves.CORRECTACTION).toUpperCase() === 'DELETE',
  isBalance: isBalance(leaves),
});
type Parsed = ReturnType<typeof parse>;

/** A row's CURRENCY says what its amount is in. With ORIGCURRENCY, the bank has converted it already. */
function reasonToLeave(row: Parsed, statement: Statement): string | null {
  const currency = textOf(row.leaves['CURRENCY.CURSYM'] ?? row.leaves.CURRENCY) || statement.currency;
  if (isForeign(currency)) return `Está em ${currency}: lance-o à mão, em reais`;
  if (row.deletes) return 'Cancela outro lançamento';
  return row.amount === 0 ? 'Valor zero' : null;
}

function readable({ position, leaves, date, amount, fitid, description }: Parsed): BankRow {
  const unreadable = (what: string, leaf?: string): Error =>
    invalid('files', `O lançamento ${position} do extrato tem ${what} ilegível: "${textOf(leaf)}".`);
  if (amount === null) throw unreadable('um valor', leaves.TRNAMT);
  if (date === null) throw unreadable('uma data', leaves.DTPOSTED);
  return { date, amount, fitid, description, occurrence: 1 };
}

/** `include` holds the positions of rows that read like a balance and are not. */
export function readRows(statement: Statement, include: number[] = []): ReadRows {
  const parsed = statement.rows.map(parse);
  const isUnsigned = parsed.every(({ amount, isBalance: skipped }) => skipped || (amount ?? 0) >= 0);
  // On a card, a payment is money in.
  const debits = parsed.filter(
    ({ type, isBalance: skipped }) =>
      isUnsigned && !skipped && DEBIT_TYPE.test(type) && !(statement.isCard && type === 'PAYMENT'),
  );
  for (const row of debits) row.amount &&= -row.amount;

  const result: ReadRows = { rows: [], leftOut: [], unsure: [], corrections: [] };
  const correctors = parsed.filter(({ corrects }) => corrects);
  const correctedBy = (row: Parsed): Parsed | undefined =>
    parsed.find((other) => other !== row && other.fitid === row.corrects && other.corrects !== row.corrects);
  const superseded = new Set(correctors.map(correctedBy));
  const kept = new Map<Parsed, BankRow>();
  const seen = new Map<string, number>();
  // Rows brought back are numbered last, so that the others keep their identity.
  for (const row of parsed.toSorted((a, b) => Number(a.isBalance) - Number(b.isBalance))) {
    const { position, date, amount, description } = row;
    const reason = superseded.has(row) ? 'Corrigido pelo banco' : reasonToLeave(row, statement);
    const restorable = !reason && date !== null && amount !== null;
    if (reason || (row.isBalance && !(restorable && include.includes(position)))) {
      result.leftOut.push({
        position,
        date,
        amount,
        description,
        restorable,
        reason: reason ?? 'Linha de saldo',
      });
      continue;
    }
    const key = `${date} ${amount} ${row.fitid}`;
    const bankRow = { ...readable(row), occurrence: (seen.get(key) ?? 0) + 1 };
    seen.set(key, bankRow.occurrence);
    kept.set(row, bankRow);
    if (debits.length > 0 && bankRow.amount > 0 && !CREDIT_TYPE.test(row.type)) result.unsure.push(bankRow);
  }
  result.rows = parsed.flatMap((row) => kept.get(row) ?? []);
  result.corrections = correctors.map((row) => ({
    fitid: row.corrects,
    amount: row.amount,
    replacement: kept.get(row),
  }));
  return result;
}

/** A description without what changes from month to month, by which choices are remembered. */
export const wordingOf = ({ description, amount }: Pick<BankRow, 'description' | 'amount'>): string =>
  `${Math.sign(amount)} ${fold(description)
    .replaceAll(/\b\d\d?[/:]\d+([/:]\d+)?/g, ' ')
    .replaceAll(/[^a-z\d]+/g, ' ')
    .trim()}`;
