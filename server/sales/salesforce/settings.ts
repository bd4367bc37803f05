import type { Body } from '@shared/api/core/endpoint';
import { NOT_CONFIGURED, type salesforce, type SalesforceSettingsReply } from '@shared/api/sales/salesforce';
import { missingReference } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { secretToStore } from '../../core/secrets';
import { readSetting, writeSetting } from '../../core/settings';

type SettingsForm = Body<typeof salesforce.saveSettings>;

export interface SalesforceSettings extends Omit<SettingsForm, 'client_secret' | 'cnpj_field'> {
  /** Sealed. */
  client_secret: string;
  cnpj_field: string | null;
}

declare module '../../core/settings' {
  interface Settings {
    salesforce: SalesforceSettings;
  }
}

export async function requireSettings({ db }: Scope): Promise<SalesforceSettings> {
  const settings = await readSetting(db, 'salesforce');
  if (settings) return settings;
  throw conflict(
    'A integração com o Salesforce não está configurada. Um administrador pode ativá-la em Configurações, Salesforce.',
    NOT_CONFIGURED,
  );
}

export async function presentSettings({ db }: Scope): Promise<SalesforceSettingsReply> {
  const stored = await readSetting(db, 'salesforce');
  if (!stored) return { settings: null };
  const { url, client_id, cnpj_field, cpf_field = null, currency, stages } = stored;
  return { settings: { url, client_id, cnpj_field, cpf_field, currency, stages } };
}

export async function saveSettings(scope: Scope, sent: SettingsForm): Promise<void> {
  const statuses = await scope.db.selectFrom('opportunity_statuses').select('id').execute();
  if (sent.stages.some(({ status_id }) => !statuses.some(({ id }) => id === status_id)))
    throw missingReference('stages');
  const client_secret = secretToStore(scope, {
    field: 'client_secret',
    destination: ['url', 'client_id'],
    stored: await readSetting(scope.db, 'salesforce'),
    sent,
  });
  await writeSetting(scope, 'salesforce', { ...sent, client_secret, cnpj_field: sent.cnpj_field ?? null });
}
