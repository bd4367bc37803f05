// A row fills in what a stored record lacks, and never replaces what it has.
import { fieldsOf, type ImportKind } from '@shared/domain/import-fields';
import { ALREADY_STORED, skipStored, type Outcome } from './outcome';
import { nameKey } from './plan';

type Fields = Record<string, unknown>;

export interface Filling<Record> {
  lacked: Partial<Record>;
  /** The fields in which the row says something else. */
  differing: string[];
}

const LABELS: Record<string, string> = { cnpj: 'CNPJ', cpf: 'CPF', client_id: 'Cliente' };

const plain = (value: unknown): string => nameKey(String(value)).replaceAll(/[^\p{L}\d]/gu, '');
const isEmpty = (value: unknown): boolean => value === null || value === undefined || value === '';

export function compare<Record extends Fields>(stored: Fields, row: Record): Filling<Record> {
  const given = Object.entries(row).filter(([, value]) => !isEmpty(value));
  return {
    lacked: Object.fromEntries(given.filter(([field]) => isEmpty(stored[field]))) as Partial<Record>,
    differing: given
      .filter(([field, value]) => !isEmpty(stored[field]) && plain(stored[field]) !== plain(value))
      .map(([field]) => field),
  };
}

/** Accounts for a row whose record is there already. */
export function reportFilling(
  outcome: Outcome,
  kind: ImportKind,
  { line, name }: { line: number; name: string },
  { filled, differing }: Record<'filled' | 'differing', string[]>,
): void {
  const labels = (fields: string[]): string =>
    fields
      .map((field) => LABELS[field] ?? fieldsOf(kind).find((entry) => entry.field === field)?.label)
      .join(', ');
  const kept = differing.length > 0 ? `; mantém o que já tem em ${labels(differing)}` : '';
  if (filled.length === 0) return skipStored(outcome, line, ALREADY_STORED + kept);
  outcome.updated++;
  outcome.updates.push({ line, change: `${name} ganha ${labels(filled)}${kept}` });
}
