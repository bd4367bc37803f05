import { bareTaxId, isCnpj, isCpf } from '@shared/domain/cnpj';
import { quoted, RowFault } from './table';

/** The digits of a code that a spreadsheet took for a number; null if it rounded some away, as in 1,12223E+13. */
export function restoreDigits(cell: string): string | null {
  const [, whole, fraction = '', power] = /^(\d)(?:[.,](\d+))?E\+?(\d\d?)$/i.exec(cell) ?? [];
  if (!whole) return cell.replace(/^(\d{5,})[.,]00?$/, '$1');
  return fraction.length === Number(power) ? whole + fraction : null;
}

export const roundedAway = (label: string, cell: string): RowFault =>
  new RowFault(
    `${label} perdeu dígitos na planilha: ${quoted(cell)}. Formate a coluna como texto e digite-o de novo`,
  );

/** Lost leading zeros are put back only where the check digits then hold. */
export function readTaxId(cell: string | null): { cnpj: string | null; cpf: string | null } | RowFault {
  if (cell === null) return { cnpj: null, cpf: null };
  const digits = restoreDigits(cell);
  if (digits === null) return roundedAway('O CNPJ', cell);
  const bare = bareTaxId(digits).replaceAll(',', '');
  const [cnpj, cpf] = [bare.padStart(14, '0'), bare.padStart(11, '0')];
  const canBeCnpj = !/\.\d{3}-\d\d$/.test(cell) && isCnpj(cnpj);
  const canBeCpf = !cell.includes('/') && isCpf(cpf);
  // Some numbers pass both checks; 0001 is then a head office's branch number.
  if (canBeCnpj && (!canBeCpf || cnpj.slice(8, 12) === '0001')) return { cnpj, cpf: null };
  if (canBeCpf && (!canBeCnpj || bare === cpf)) return { cnpj: null, cpf };
  if (canBeCpf) return new RowFault(`${quoted(cell)} pode ser CNPJ ou CPF. Escreva-o com a pontuação`);
  return new RowFault(`CNPJ ou CPF inválido: ${quoted(cell)}`);
}

/** The bare CNPJ or CPF of whom a row refers to. */
export function readEitherId(cell: string | null | undefined): string | null | RowFault {
  const ids = readTaxId(cell ?? null);
  return ids instanceof RowFault ? ids : (ids.cnpj ?? ids.cpf);
}

/** From a column that holds only CPFs, so that one which would also pass as a CNPJ is in no doubt. */
export function readCpf(cell: string): ReturnType<typeof readTaxId> {
  const cpf = bareTaxId(restoreDigits(cell) ?? '').padStart(11, '0');
  return isCpf(cpf) ? { cnpj: null, cpf } : readTaxId(cell);
}
