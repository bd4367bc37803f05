import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import type { Body } from '@shared/api/core/endpoint';
import { MAIL_NOT_CONFIGURED, type mail, type MailSettingsReply } from '@shared/api/platform/mail';
import { findRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { readSetting, writeSetting } from '../../core/settings';
import { presentProvider, signInToStore, type MailAccount } from './account';

type SettingsForm = Body<typeof mail.saveSettings>;

export type MailSettings = MailAccount & Pick<SettingsForm, 'active' | 'from_address'>;

declare module '../../core/settings' {
  interface Settings {
    smtp: MailSettings;
  }
}

export const notConfigured = (): Error => conflict(MAIL_NOT_CONFIGURED, 'MAIL_NOT_CONFIGURED');

/** Undefined while sending is not set up, or is switched off. */
export async function activeMailSettings({ db }: Pick<Scope, 'db'>): Promise<MailSettings | undefined> {
  const settings = await readSetting(db, 'smtp');
  return settings?.active ? settings : undefined;
}

export const isMailConfigured = async (scope: Pick<Scope, 'db'>): Promise<boolean> =>
  (await activeMailSettings(scope)) !== undefined;

export const senderName = async (scope: Pick<Scope, 'db'>): Promise<string> =>
  (await findRecord(scope, 'companies', OWN_COMPANY_ID))?.name ?? '';

export async function presentMailSettings({ db }: Scope): Promise<MailSettingsReply> {
  const stored = await readSetting(db, 'smtp');
  if (!stored) return { settings: null };
  const { active, host, port, security, username = null, password, client_secret, from_address } = stored;
  const has_password = Boolean(password ?? client_secret);
  return {
    settings: {
      ...presentProvider(stored),
      active,
      host,
      port,
      security,
      username,
      from_address,
      has_password,
    },
  };
}

export async function saveMailSettings(scope: Scope, sent: SettingsForm): Promise<void> {
  const signIn = signInToStore(scope, await readSetting(scope.db, 'smtp'), sent);
  await writeSetting(scope, 'smtp', { ...sent, ...signIn });
}
