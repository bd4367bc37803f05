// Invoices copy their taxes, so a profile may always change.
import type { taxProfiles } from '@shared/api/billing/tax-profiles';
import type { Body } from '@shared/api/core/endpoint';
import { toPercent } from '@shared/domain/billing/words';
import { deleteRecord, insertRecord, updateRecord } from '../../core/records';
import { invalid } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { loadTaxRules } from './queries';

type Profile = Body<typeof taxProfiles.create>;

const keyOf = ({ code, starts_on }: { code: string; starts_on?: string | null }): string =>
  `${code} ${starts_on ?? ''}`;

/** A row that keeps its code and date is changed in place, so that the audit log says what changed. */
async function replaceTaxes(scope: Scope, profile_id: number, taxes: Profile['taxes']): Promise<void> {
  const stored = new Map((await loadTaxRules(scope))(profile_id).map((row) => [keyOf(row), row.id]));
  const sent = new Set<string>();
  for (const [index, tax] of taxes.entries()) {
    const { code, effect, base, starts_on = null, percent = null, group: minimum_group = null } = tax;
    if (sent.has(keyOf(tax)))
      throw invalid(`taxes.${index}.starts_on`, `Há duas linhas de ${code} com a mesma data`);
    sent.add(keyOf(tax));
    const fields = {
      code,
      effect,
      base,
      starts_on,
      percent: toPercent(percent),
      minimum: tax.minimum ?? 0,
      minimum_group,
    };
    const id = stored.get(keyOf(tax));
    if (id) await updateRecord(scope, 'tax_rates', id, fields);
    else await insertRecord(scope, 'tax_rates', { profile_id, ...fields });
  }
  for (const [key, id] of stored) if (!sent.has(key)) await deleteRecord(scope, 'tax_rates', id);
}

export async function createProfile(scope: Scope, { name, taxes }: Profile): Promise<number> {
  const { id } = await insertRecord(scope, 'tax_profiles', { name });
  await replaceTaxes(scope, id, taxes);
  return id;
}

export async function updateProfile(
  scope: Scope,
  id: number,
  { name, taxes }: Partial<Profile>,
): Promise<void> {
  await updateRecord(scope, 'tax_profiles', id, { name });
  if (taxes) await replaceTaxes(scope, id, taxes);
}
