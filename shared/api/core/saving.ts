// What a write may carry so that it stores only what its author saw.
import * as v from 'valibot';
import type { Money } from '../../domain/pricing';
import { added, type Added } from './additions';

/** The capability of `expected`: the values that an edit replaces, which must still be the stored ones. */
export const EDIT_CHECKS = 'edit-checks';

/** The codes of the 409s that answer a failed `expected` and a failed `confirmed`. */
export const EDITED_MEANWHILE = 'EDITED_MEANWHILE';
export const FIGURES_CHANGED = 'FIGURES_CHANGED';

export const expectedValues = v.optional(v.record(v.string(), v.unknown(), 'Use um objeto'));

export type Figures = Record<string, number>;

const figures = v.record(
  v.string(),
  v.pipe(v.number('Use um número'), v.safeInteger('Use um número inteiro')),
  'Use um objeto',
);

/** A body's `confirmed` field: the figures that the person was shown, by name. See `assertConfirmed`. */
export const confirmedFigures = (): Added<typeof figures> => added('confirmed-figures', figures);

/** Amounts added up by currency, named as in `total_BRL`. */
export function sumsAsFigures(name: string, amounts: Money[]): Figures {
  const sums: Figures = {};
  for (const { currency, amount } of amounts)
    sums[`${name}_${currency}`] = (sums[`${name}_${currency}`] ?? 0) + amount;
  return sums;
}

/** A link to a file of ours is signed anew in each reply. */
const withoutSignature = (text: string): string =>
  /\/v1\/downloads\/[^?\s]+(?=\?\S*$)/.exec(text)?.[0] ?? text;

/** A field's value, the same whether it comes from a reply or from a form. A related record is its id. */
export function comparable(value: unknown): unknown {
  if (value === undefined || value === null || value === '') return null;
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'string') return value.startsWith('http') ? withoutSignature(value) : value;
  if (Array.isArray(value)) return value.map(comparable);
  return typeof value === 'object' && 'id' in value ? value.id : value;
}

export const isSameValue = (a: unknown, b: unknown): boolean =>
  JSON.stringify(comparable(a)) === JSON.stringify(comparable(b));
