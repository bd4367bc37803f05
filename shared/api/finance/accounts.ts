import * as v from 'valibot';
import { MOST_CENTS } from '../../domain/money';
import { added } from '../core/additions';
import { crud } from '../core/crud';
import { flag, form, id, integer, optional, optionalId, optionalText, text } from '../core/fields';
import { listQuery } from '../core/lists';
import { bit, nullableText, reference, stamps } from '../core/replies';

const accountType = v.object({ ...reference.entries, ...stamps });
export type AccountType = v.InferOutput<typeof accountType>;

export const accountTypeForm = form({ name: text('Nome é requerido') });

export const accountTypes = crud({
  path: 'finance/account/types',
  noun: 'account types',
  access: 'financial.accounts',
  record: accountType,
  form: accountTypeForm,
  query: listQuery(['name', 'id'], {}),
});

const accountOption = v.object({ ...reference.entries, active: bit });

const account = v.object({
  ...accountOption.entries,
  type_id: v.number(),
  type: reference,
  company_id: v.number(),
  company: reference,
  bank: nullableText,
  bank_agency: nullableText,
  bank_account: nullableText,
  description: nullableText,
  opening_balance: added('transactions', v.number()),
  /** The opening balance plus every settlement. */
  balance: added('transactions', v.number()),
  ...stamps,
});
export type Account = v.InferOutput<typeof account>;

export const accountForm = form({
  name: text('Nome é requerido'),
  company_id: id('Empresa é requerida'),
  type_id: id('Tipo é requerido'),
  bank: optionalText(),
  bank_agency: optionalText(30),
  bank_account: optionalText(30),
  description: optionalText(1024),
  active: v.optional(flag()),
  opening_balance: added(
    'transactions',
    v.pipe(
      optional(integer('Saldo inicial inválido', -MOST_CENTS, MOST_CENTS)).wrapped,
      v.transform((cents) => cents ?? 0),
    ),
  ),
});

export const accounts = crud({
  path: 'finance/accounts',
  noun: 'financial accounts',
  access: 'financial.accounts',
  record: account,
  form: accountForm,
  query: listQuery(['name', 'type', 'company', 'bank', 'active', 'id'], {
    active: v.optional(flag()),
    company_id: optionalId(),
  }),
  picker: accountOption,
});
