import type { Body } from '@shared/api/core/endpoint';
import type { mailbox, MailboxSettingsReply } from '@shared/api/support/mailbox';
import type { Scope } from '../../core/scope';
import { secretToStore } from '../../core/secrets';
import { readSetting, writeSetting } from '../../core/settings';

export const MAILBOX_JOB = 'mailbox';

type SettingsForm = Body<typeof mailbox.saveSettings>;

export interface MailboxSettings extends Omit<SettingsForm, 'password'> {
  /** Sealed. */
  password: string;
}

declare module '../../core/settings' {
  interface Settings {
    imap: MailboxSettings;
  }
}

export async function presentMailboxSettings({ db }: Scope): Promise<MailboxSettingsReply> {
  const stored = await readSetting(db, 'imap');
  if (!stored) return { settings: null };
  const { active, host, port, security, username, folder } = stored;
  return { settings: { active, host, port, security, username, folder } };
}

export async function saveMailboxSettings(scope: Scope, sent: SettingsForm): Promise<void> {
  const password = secretToStore(scope, {
    field: 'password',
    destination: ['host', 'port', 'security', 'username'],
    stored: await readSetting(scope.db, 'imap'),
    sent,
  });
  await writeSetting(scope, 'imap', { ...sent, password });
  scope.afterCommit(() => scope.services.wakeJob(MAILBOX_JOB));
}
