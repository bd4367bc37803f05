import * as v from 'valibot';
import { codesOf, PERCENT_PLACES, TAX_BASES, TAX_EFFECTS } from '../../domain/billing/words';
import { crud } from '../core/crud';
import { endpoint } from '../core/endpoint';
import { cents, day, decimal, form, optional, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { nullableNumber, nullableText, stamps } from '../core/replies';
import { taxRegime } from './settings';

const addition = 'billing';

export const taxEffect = v.picklist(codesOf(TAX_EFFECTS), 'Use withheld ou added');
const base = v.picklist(codesOf(TAX_BASES), 'Use price ou price_less_iss');
export const taxCode = v.pipe(text('Informe a sigla do imposto', 20), v.toUpperCase());

const taxRow = v.object({
  code: v.string(),
  /** Null until someone gives it, which blocks the drafts that need it. Zero ends the tax. */
  percent: nullableNumber,
  effect: taxEffect,
  /** Null: since always. The issue date picks, of each code, the latest row that has begun. */
  starts_on: nullableText,
  /** Cents. The tax is waived at this amount or less, added up with the others of its `group`. */
  minimum: v.number(),
  group: nullableText,
  base,
});
export type TaxRow = v.InferOutput<typeof taxRow>;

const profile = { name: v.string(), taxes: v.array(taxRow) };
const taxProfile = v.object({ id: v.number(), ...profile, ...stamps });
export type TaxProfile = v.InferOutput<typeof taxProfile>;

export const taxRowForm = form({
  code: taxCode,
  percent: optional(decimal('Informe a alíquota', 100, PERCENT_PLACES)),
  effect: v.optional(taxEffect, 'withheld'),
  starts_on: optional(day()),
  minimum: optional(cents()),
  group: optionalText(40),
  base: v.optional(base, 'price'),
});

export const taxProfileForm = form({
  name: text('Nome é requerido'),
  /** The whole list. */
  taxes: v.pipe(v.array(taxRowForm, 'Lista inválida'), v.maxLength(100, 'Use até 100 linhas')),
});

const usual = crud({
  path: 'billing/tax-profiles',
  noun: 'tax profiles',
  access: { all: 'billing.setup' },
  addition,
  record: taxProfile,
  form: taxProfileForm,
  query: listQuery(['name', 'id'], {}),
});

const readers = ['billing.show', 'billing.setup', 'prices.update'] as const;

export const taxProfiles = {
  ...usual,
  list: endpoint({ ...usual.list, access: readers }),
  show: endpoint({ ...usual.show, access: readers }),
  usual: endpoint({
    method: 'GET',
    path: 'billing/usual-tax-profiles',
    summary: "List a regime's usual tax profiles, to be confirmed with an accountant and then added",
    access: 'billing.setup',
    addition,
    query: form({ regime: taxRegime }),
    response: v.object({ data: v.array(v.object(profile)) }),
  }),
};
