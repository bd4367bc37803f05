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

interface Extracted {
  CURDEF?: string;
  ACCTID?: string;
  STRTTRN?: Leaves[];
}

const LONGEST_TEXT = 255;
const STATEMENT_START = /<(?:CC)?STMTRS>/i;
const TAG_AND_TEXT = /<(\/?[a-z][\w.]*)\s*\/?>(.*?)(?=<\/?[a-z][\w.]*\s*\/?>|$)/gis;
const BALANCE_ROW =
  /^(saldo|sdo)(anterior|(do)?dia|inicial|final|atual|(total|disponivel|emconta|bloq|ctaapl).*)?$/;
const ENTITIES: Leaves = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

const refuse = (message: string): Error => invalid('files', message);

/**
 * The extractor turns tags into JSON by replacing text, so an empty tag, a closed leaf or a bracket in a memo
 * breaks it, and it guesses at decimal commas. It gets only the rows' tags and open leaves, percent-encoded.
 */
const tidy = (statement: string): string =>
  [...statement.replaceAll(/<!\[CDATA\[|\]\]>/g, '').matchAll(TAG_AND_TEXT)]
    .map(([, name = '', text = '']) => {
      const tag = name.toUpperCase();
      if (/^\/?STMTTRN$/.test(tag)) return `<${tag}>\n`;
      return tag.startsWith('/') || !text.trim() ? '' : `<${tag}>${encodeURIComponent(text.trim())}\n`;
    })
    .join('');

const textOf = (leaf = ''): string =>
  decodeURIComponent(leaf)
    .replaceAll(/&#(x[\da-f]{1,4}|\d{1,5});/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)))
    .replaceAll(/&([a-z]+);/g, (entity, name: string) =>
      Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? '') : entity,
    )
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

async function readStatement(source: string): Promise<Statement> {
  const count = source.match(/<STMTTRN>/gi)?.length ?? 0;
  if (count > MOST_STATEMENT_ROWS) {
    const most = formatScaled(MOST_STATEMENT_ROWS, 0);
    throw refuse(`O extrato tem mais de ${most} lançamentos. Exporte um período menor.`);
  }
  const { Ofx } = await import('ofx-data-extractor');
  const wrapped = `<OFX>\n<BANKMSGSRSV1>\n${tidy(source)}</BANKMSGSRSV1>\n</OFX>`;
  const content = new Ofx(wrapped, { parserMode: 'lenient' }).getContent().OFX;
  const extracted = content.BANKMSGSRSV1 as Extracted | undefined;
  const { CURDEF, ACCTID, STRTTRN = [] } = extracted ?? {};
  // What the extractor cannot read, it leaves out in silence.
  if (!extracted || STRTTRN.length !== count)
    throw refuse('O arquivo OFX está danificado: há lançamentos incompletos. Baixe-o de novo no banco.');
  return { number: textOf(ACCTID), currency: textOf(CURDEF), rows: numberRepeats(STRTTRN.flatMap(readRow)) };
}

/** One statement for each bank account or card in the file. */
export async function readOfx(text: string): Promise<Statement[]> {
  if (!text.trim()) throw refuse('O arquivo está vazio.');
  if (!/<OFX[\s>]|OFXHEADER/i.test(text))
    throw refuse('Este arquivo não é um extrato OFX. No banco, exporte o extrato no formato OFX.');
  if (!/<\/OFX>/i.test(text))
    throw refuse('O arquivo OFX está incompleto: termina antes do fim do extrato. Baixe-o de novo no banco.');
  const sources = text.split(STATEMENT_START).slice(1);
  if (sources.length === 0) throw refuse('Este arquivo OFX não traz extrato de conta nem de cartão.');
  return Promise.all(sources.map((source) => readStatement(source.replace(/<\/(CC)?STMTRS>.*/is, ''))));
}
