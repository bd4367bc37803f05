import { OWN_COMPANY_ID } from '@shared/api/people/companies';
import type { Body } from '@shared/api/core/endpoint';
import { MAIL_NOT_CONFIGURED, type mail, type MailSettingsReply } from '@shared/api/platform/mail';
import { findRecord } from '../../core/records';
import { conflict } from '../../core/refusals';
import type { Scope } from '../../core/scope';
import { secretToStore } from '../../core/secrets';
import { readSetting, writeSetting } from '../../core/settings';

type SettingsForm = Body<typeof mail.saveSettings>;

export interface MailSettings extends Omit<SettingsForm, 'username' | 'password'> {
  username: string | null;
  /** Sealed. */
  password: string | null;
}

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
  const { active, host, port, security, username, password, from_address } = stored;
  return { settings: { active, host, port, security, username, from_address, has_password: !!password } };
}

export async function saveMailSettings(scope: Scope, sent: SettingsForm): Promise<void> {
  const username = sent.username ?? null;
  const password =
    username &&
    secretToStore(scope, {
      field: 'password',
      destination: ['host', 'port', 'security', 'username'],
      stored: await readSetting(scope.db, 'smtp'),
      sent,
    });
  await writeSetting(scope, 'smtp', { ...sent, username, password });
}
