import { cnpj, cpf } from 'cpf-cnpj-validator';

/** A CNPJ or CPF as it is stored: upper case, without mask or spaces. */
export const bareTaxId = (typed: string): string => typed.replaceAll(/[\s./-]/g, '').toUpperCase();

/** Accepts the numeric and the alphanumeric form, masked or not. */
export function isCnpj(typed: string): boolean {
  const bare = bareTaxId(typed);
  return /^[\dA-Z]{12}\d\d$/.test(bare) && cnpj.isValid(bare);
}

export function isCpf(typed: string): boolean {
  const bare = bareTaxId(typed);
  // The library bars this sequence, though its check digits hold.
  return /^\d{11}$/.test(bare) && (cpf.isValid(bare) || bare === '12345678909');
}

/** Lays characters over a pattern's `#` places, stopping where they run out, so it also masks while typing. */
export function applyMask(characters: string, pattern: string): string {
  let used = 0;
  let masked = '';
  for (const place of pattern) {
    if (used === characters.length) break;
    masked += place === '#' ? characters.charAt(used++) : place;
  }
  return masked;
}

export const formatCnpj = (typed: string): string => applyMask(bareTaxId(typed), '##.###.###/####-##');

export const formatCpf = (typed: string): string => applyMask(bareTaxId(typed), '###.###.###-##');

export const formatTaxId = (bare: string): string =>
  bare.length === 11 ? formatCpf(bare) : formatCnpj(bare);
