import { billingSettingsForm, type billingSettings, type billingTerms } from '@shared/api/billing/settings';
import type { Body } from '@shared/api/core/endpoint';
import { toPercent } from '@shared/domain/billing/words';
import { findRecord, insertRecord, updateRecord } from '../../core/records';
import { conflict, found, invalid, parseOrRefuse } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { findLiveInvoice, INVOICED } from '../../work/ledger/invoiced';
import { lockAllHours } from '../../work/ledger/locks';
import { canonicalPixKey } from './pix';
import { findSettings } from './queries';

/** Company 1 issues every invoice. */
const ISSUER_ID = 1;

export async function saveSettings(scope: Scope, sent: Body<typeof billingSettings.update>): Promise<void> {
  await lockAllHours(scope);
  const before = await findSettings(scope);
  const fields = { ...sent, pix_key: sent.pix_key && canonicalPixKey(sent.pix_key) };
  const after = before
    ? await updateRecord(scope, 'billing_settings', before.id, fields)
    : await insertRecord(scope, 'billing_settings', {
        ...parseOrRefuse(billingSettingsForm, fields),
        company_id: ISSUER_ID,
      });
  if (after.pix_key && !after.pix_city) throw invalid('pix_city', 'Informe a cidade, que o código Pix exige');
  const invoice = after.starts_on !== before?.starts_on && (await findLiveInvoice(scope));
  if (invoice)
    throw conflict(
      `O primeiro mês não pode mudar, pois a fatura nº ${invoice.number} já conta com ele.`,
      INVOICED,
    );
}

export async function saveClientTerms(
  scope: Scope,
  client_id: number,
  { recipients, iss_percent, ...sent }: Body<typeof billingTerms.update>,
): Promise<void> {
  await lockAllHours(scope);
  found(await findRecord(scope, 'clients', client_id));
  const stored = await scope.db
    .selectFrom('billing_terms')
    .select('id')
    .where('client_id', '=', client_id)
    .executeTakeFirst();
  const fields = {
    ...sent,
    recipients: recipients && JSON.stringify([...new Set(recipients)]),
    iss_percent: iss_percent && toPercent(iss_percent),
  };
  const after = stored
    ? await updateRecord(scope, 'billing_terms', stored.id, fields)
    : await insertRecord(scope, 'billing_terms', { ...fields, client_id });
  if (after.iss_withheld && after.iss_percent === null)
    throw invalid('iss_percent', 'Informe a alíquota do ISS que o cliente retém');
}
