import { DomUtils, parseDocument } from 'htmlparser2';
import { MOST_STATEMENT_ROWS } from '@shared/api/finance/statements';
import { isDay, type Day } from '@shared/domain/calendar';
import { formatScaled, MOST_CENTS, parseScaled } from '@shared/domain/money';
import { invalid } from '../../core/refusals';

export type Leaves = Partial<Record<string, string>>;

export interface Statement {
  number: string;
  currency: string;
  isCard: boolean;
  rows: Leaves[];
  /** The bank's balance at the end of a day. */
  closing: { date: Day; bank: number } | null;
}

export const LONGEST_TEXT = 255;
const STATEMENT_START = /(?=<(?:CC)?STMTRS>)/i;
const TAG_AND_TEXT = /<(\/?[a-z][\w.]*)\s*\/?>(.*?)(?=<\/?[a-z][\w.]*\s*\/?>|$)/gis;
const DAMAGED = 'O arquivo OFX está danificado: há lançamentos incompletos. Baixe-o de novo no banco.';

const refuse = (message: string): Error => invalid('files', message);

/** Banks write a bare `<`, and HTML's `&nbsp;`, in what is otherwise XML text. */
const asXml = (leaf: string): string => leaf.replaceAll('<', '&lt;').replaceAll('&nbsp;', ' ');

export const textOf = (leaf = ''): string =>
  DomUtils.textContent(parseDocument(asXml(leaf), { xmlMode: true }))
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LONGEST_TEXT)
    .toWellFormed()
    .trim();

/** The last comma or dot is the decimal one. */
export function centsOf(leaf?: string): number | null {
  const cents = parseScaled(
    textOf(leaf)
      .replaceAll(/[.,](?=.*[.,])/g, '')
      .replace('.', ','),
    2,
  );
  return cents !== null && Math.abs(cents) <= MOST_CENTS ? cents : null;
}

export function dayIn(leaf?: string): Day | null {
  const day = textOf(leaf).replace(/^(\d{4})-?(\d\d)-?(\d\d).*/, '$1-$2-$3');
  return isDay(day) ? day : null;
}

/** A balance of zero with no date is how some banks give none. */
function closingOf(head: Leaves): Statement['closing'] {
  const bank = centsOf(head['LEDGERBAL.BALAMT']);
  const date = dayIn(head['LEDGERBAL.DTASOF']) ?? (bank ? dayIn(head.DTEND) : null);
  return date !== null && bank !== null ? { date, bank } : null;
}

/** These groups share the names of their leaves with others, so a leaf is kept under its group's name too. */
const GROUP = /^(LEDGERBAL|AVAILBAL|BALLIST|CURRENCY|ORIGCURRENCY)$/;

function readStatement(source: string): Statement {
  const count = source.match(/<STMTTRN>/gi)?.length ?? 0;
  if (count > MOST_STATEMENT_ROWS) {
    const most = formatScaled(MOST_STATEMENT_ROWS, 0);
    throw refuse(`O extrato tem mais de ${most} lançamentos. Exporte um período menor.`);
  }
  const head: Leaves = {};
  const rows: Leaves[] = [];
  let row: Leaves | null = null;
  let group = '';
  const tokens = source.replaceAll(/<!\[CDATA\[|\]\]>/g, '').matchAll(TAG_AND_TEXT);
  for (const [, name = '', text = ''] of tokens) {
    const tag = name.toUpperCase();
    if (GROUP.test(tag)) group = tag;
    if (tag === 'STMTTRN') row = {};
    else if (tag === '/STMTTRN') {
      if (!row) throw refuse(DAMAGED);
      rows.push(row);
      row = null;
    } else if (text.trim())
      Object.assign(row ?? head, { [tag]: text.trim(), [`${group}.${tag}`]: text.trim() });
  }
  if (rows.length !== count) throw refuse(DAMAGED);
  const [number, currency] = [textOf(head.ACCTID), textOf(head.CURDEF)];
  return { number, currency, rows, isCard: /^<CC/i.test(source), closing: closingOf(head) };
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
