import { DomUtils, parseDocument } from 'htmlparser2';
import { MOST_STATEMENT_ROWS, type StatementRow } from '@shared/api/finance/statements';
import { isDay } from '@shared/domain/calendar';
import { formatScaled, MOST_CENTS, parseScaled } from '@shared/domain/money';
import { fold } from '@shared/domain/search';
import { invalid } from '../../core/refusals';

export type BankRow = Pick<StatementRow, 'date' | 'amount' | 'fitid' | 'occurrence' | 'description'>;

export interface Statement {
  number: string;
  currency: string;
  rows: BankRow[];
}

type Leaves = Partial<Record<string, string>>;

const LONGEST_TEXT = 255;
const STATEMENT_START = /<(?:CC)?STMTRS>/i;
const TAG_AND_TEXT = /<(\/?[a-z][\w.]*)\s*\/?>(.*?)(?=<\/?[a-z][\w.]*\s*\/?>|$)/gis;
const BALANCE_ROW =
  /^(saldo|sdo)(anterior|(do)?dia|inicial|final|atual|(total|disponivel|emconta|bloq|ctaapl).*)?$/;
const DAMAGED = 'O arquivo OFX está danificado: há lançamentos incompletos. Baixe-o de novo no banco.';

const refuse = (message: string): Error => invalid('files', message);

/** Banks write a bare `<`, and HTML's `&nbsp;`, in what is otherwise XML text. */
const asXml = (leaf: string): string => leaf.replaceAll('<', '&lt;').replaceAll('&nbsp;', ' ');

const textOf = (leaf = ''): string =>
  DomUtils.textContent(parseDocument(asXml(leaf), { xmlMode: true }))
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LONGEST_TEXT)
    .toWellFormed()
    .trim();

/** The last comma or dot is the decimal one. */
const centsOf = (amount: string): number | null =>
  parseScaled(amount.replaceAll(/[.,](?=.*[.,])/g, '').replace('.', ','), 2);

function readRow(leaves: Leaves, index: number): Omit<BankRow, 'occurrence'>[] {
  const [name, memo] = [textOf(leaves.NAME), textOf(leaves.MEMO)];
  if ([name, memo].some((text) => BALANCE_ROW.test(fold(text).replaceAll(/[^a-z]/g, '')))) return [];
  const amount = centsOf(textOf(leaves.TRNAMT));
  if (amount === 0) return [];
  const unreadable = (what: string, leaf?: string): Error =>
    refuse(`O lançamento ${index + 1} do extrato tem ${what} ilegível: "${textOf(leaf)}".`);
  if (amount === null || Math.abs(amount) > MOST_CENTS) throw unreadable('um valor', leaves.TRNAMT);
  const date = textOf(leaves.DTPOSTED).replace(/^(\d{4})-?(\d\d)-?(\d\d).*/, '$1-$2-$3');
  if (!isDay(date)) throw unreadable('uma data', leaves.DTPOSTED);
  const description = memo.includes(name) ? memo : [name, memo].filter(Boolean).join(' - ');
  return [
    {
      date,
      amount,
      fitid: textOf(leaves.FITID),
      description: description.slice(0, LONGEST_TEXT).toWellFormed() || 'Lançamento do extrato',
    },
  ];
}

function numberRepeats(rows: Omit<BankRow, 'occurrence'>[]): BankRow[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const key = `${row.date} ${row.amount} ${row.fitid}`;
    const occurrence = (seen.get(key) ?? 0) + 1;
    seen.set(key, occurrence);
    return { ...row, occurrence };
  });
}

function readStatement(source: string): Statement {
  const count = source.match(/<STMTTRN>/gi)?.length ?? 0;
  if (count > MOST_STATEMENT_ROWS) {
    const most = formatScaled(MOST_STATEMENT_ROWS, 0);
    throw refuse(`O extrato tem mais de ${most} lançamentos. Exporte um período menor.`);
  }
  const head: Leaves = {};
  const rows: Leaves[] = [];
  let row: Leaves | null = null;
  const tokens = source.replaceAll(/<!\[CDATA\[|\]\]>/g, '').matchAll(TAG_AND_TEXT);
  for (const [, name = '', text = ''] of tokens) {
    const tag = name.toUpperCase();
    if (tag === 'STMTTRN') row = {};
    else if (tag === '/STMTTRN') {
      if (!row) throw refuse(DAMAGED);
      rows.push(row);
      row = null;
    } else if (text.trim()) (row ?? head)[tag] = text.trim();
  }
  if (rows.length !== count) throw refuse(DAMAGED);
  const [number, currency] = [textOf(head.ACCTID), textOf(head.CURDEF)];
  return { number, currency, rows: numberRepeats(rows.flatMap(readRow)) };
}

/** One statement for each bank account or card in the file. */
export function readOfx(text: string): Statement[] {
  if (!text.trim()) throw refuse('O arquivo está vazio.');
  if (!/<OFX[\s>]|OFXHEADER/i.test(text))
    throw refuse('Este arquivo não é um extrato OFX. No banco, exporte o extrato no formato OFX.');
  if (!/<\/OFX>/i.test(text))
    throw refuse('O arquivo OFX está incompleto: termina antes do fim do extrato. Baixe-o de novo no banco.');
  const sources = text.split(STATEMENT_START).slice(1);
  if (sources.length === 0) throw refuse('Este arquivo OFX não traz extrato de conta nem de cartão.');
  return sources.map((source) => readStatement(source.replace(/<\/(CC)?STMTRS>.*/is, '')));
}
