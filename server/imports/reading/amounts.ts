// Money and days, however a cell spells them.
import type { Day } from '@shared/domain/calendar';
import { MOST_CENTS, parseScaled } from '@shared/domain/money';
import { readMoment, type DateStyle } from './moments';
import { quoted, RowFault } from './table';

type Cell = string | null | undefined;

const NEGATIVE = /^[-−](.+)$|^(.+)-$|^\((.+)\)$/;
const IN_ENGLISH = /^\d{1,3}(,\d{3})+\.\d+$|^\d{1,3}(,\d{3}){2,}$/;
/** Thousands, or a formula's three decimals. A spreadsheet writes no last zero, so `1.500` is in no doubt. */
const TWO_WAYS = /^[1-9]\d{0,2}(,\d{3}|\.\d\d[1-9])$/;

function centsOf(digits: string): number | null {
  const plain = IN_ENGLISH.test(digits) ? digits.replaceAll(',', '') : digits;
  // A formula's result has more places than its cell shows.
  const [, whole, fraction] = /^(\d+)[.,](\d{3,})$/.exec(plain) ?? [];
  const exact = /^[\d.,]+$/.test(plain) ? parseScaled(plain, 2) : null;
  return exact ?? (whole ? Math.round(Number(`${whole}.${fraction}e2`)) : null);
}

/** In cents, with its sign. Null for an empty cell. */
export function readAmount(cell: Cell, label: string): number | null | RowFault {
  const text = cell?.replaceAll(/\s|R\$|BRL|reais/gi, '');
  if (!cell || !text || text === '-') return null;
  if (/\$|€|USD|EUR/i.test(text)) return new RowFault(`${label} deve estar em reais: ${quoted(cell)}`);
  const unsigned = NEGATIVE.exec(text)?.slice(1).join('');
  const digits = unsigned ?? text.replace(/^\+/, '');
  if (TWO_WAYS.test(digits) && !(cell.includes('R$') && digits.includes('.')))
    return new RowFault(
      `${label} pode ter milhar ou decimais: ${quoted(cell)}. Escreva-o com os centavos, como 1.400,50`,
    );
  const cents = centsOf(digits);
  if (cents === null || cents > MOST_CENTS)
    return new RowFault(`${label} não é um valor em reais: ${quoted(cell)}`);
  return unsigned && cents > 0 ? -cents : cents;
}

export function readDay(cell: Cell, label: string, style: DateStyle): Day | null | RowFault {
  if (!cell) return null;
  return readMoment(cell, style)?.day ?? new RowFault(`${label} não é uma data: ${quoted(cell)}`);
}

/** The values, or the first fault among them. */
export function allRead<Read extends object>(
  read: Read,
): { [Key in keyof Read]: Exclude<Read[Key], RowFault> } | RowFault {
  return (Object.values(read).find((value) => value instanceof RowFault) ?? read) as never;
}
