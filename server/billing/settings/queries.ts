import { NOT_SET_UP } from '@shared/api/billing/drafts';
import type { BillingSettings, BillingTerms } from '@shared/api/billing/settings';
import type { Reference } from '@shared/api/core/replies';
import { fromPercent } from '@shared/domain/billing/words';
import { findRecord, type Row } from '../../core/records';
import { conflict, found } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { allOf, equalities } from '../../db/lists';
import { findLiveInvoice } from '../../work/ledger/invoiced';

export type Settings = Row<'billing_settings'>;

/** Undefined until billing is set up. */
export const findSettings = ({ db }: Scope): Promise<Settings | undefined> =>
  db.selectFrom('billing_settings').selectAll().executeTakeFirst();

export async function requireSettings(scope: Scope): Promise<Settings> {
  const settings = await findSettings(scope);
  if (settings) return settings;
  throw conflict('Configure o faturamento antes: o primeiro mês faturado e a conta que recebe.', NOT_SET_UP);
}

export async function readReference(
  scope: Scope,
  table: 'accounts' | 'categories' | 'tax_profiles',
  id: number | null | undefined,
): Promise<Reference | null> {
  const row = id ? await findRecord(scope, table, id) : undefined;
  return row ? { id: row.id, name: row.name } : null;
}

export async function readSettings(scope: Scope): Promise<BillingSettings> {
  const stored: Partial<Settings> = (await findSettings(scope)) ?? {};
  const { starts_on = null, pix_key = null, pix_city = null, regime = null } = stored;
  const { account_id = null, category_id = null, tax_profile_id = null } = stored;
  return {
    starts_on,
    account_id,
    account: await readReference(scope, 'accounts', account_id),
    category_id,
    category: await readReference(scope, 'categories', category_id),
    pix_key,
    pix_city,
    regime,
    tax_profile_id,
    tax_profile: await readReference(scope, 'tax_profiles', tax_profile_id),
    has_invoices: Boolean(await findLiveInvoice(scope)),
  };
}

/** A client with its terms, or the defaults. `iss_percent` is as stored. */
export type BilledClient = Reference & Omit<BillingTerms, 'client_id' | 'tax_profile'>;

/** By name. With no id, every client. */
export async function loadClients({ db }: Scope, clientId?: number): Promise<BilledClient[]> {
  const rows = await db
    .selectFrom('clients')
    .leftJoin('billing_terms as terms', 'terms.client_id', 'clients.id')
    .select(['clients.id', 'clients.name', 'terms.due_day', 'terms.recipients', 'terms.tax_profile_id'])
    .select(['terms.iss_percent', 'terms.iss_withheld', 'terms.passes_expenses'])
    .where(allOf(equalities({ 'clients.id': clientId })))
    .orderBy(({ fn }) => fn('fold', ['clients.name']))
    .orderBy('clients.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    recipients: JSON.parse(row.recipients ?? '[]') as string[],
    iss_withheld: row.iss_withheld === 1,
    passes_expenses: row.passes_expenses === 1,
  }));
}

export async function readClientTerms(scope: Scope, clientId: number): Promise<BillingTerms> {
  const { id, name: _name, ...terms } = found((await loadClients(scope, clientId))[0]);
  return {
    ...terms,
    client_id: id,
    iss_percent: fromPercent(terms.iss_percent),
    tax_profile: await readReference(scope, 'tax_profiles', terms.tax_profile_id),
  };
}
