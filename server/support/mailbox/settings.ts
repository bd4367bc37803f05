import type { Body } from '@shared/api/core/endpoint';
import type { mailbox, MailboxSettingsReply } from '@shared/api/support/mailbox';
import type { Scope } from '../../core/scope';
import { readSetting, writeSetting } from '../../core/settings';
import { presentProvider, signInToStore, type MailAccount } from '../../platform/mail/account';

export const MAILBOX_JOB = 'mailbox';

type SettingsForm = Body<typeof mailbox.saveSettings>;

export type MailboxSettings = MailAccount & Pick<SettingsForm, 'active' | 'username' | 'folder'>;

declare module '../../core/settings' {
  interface Settings {
    imap: MailboxSettings;
  }
}

export async function presentMailboxSettings({ db }: Scope): Promise<MailboxSettingsReply> {
  const stored = await readSetting(db, 'imap');
  if (!stored) return { settings: null };
  const { active, host, port, security, username, folder } = stored;
  return { settings: { ...presentProvider(stored), active, host, port, security, username, folder } };
}

export async function saveMailboxSettings(scope: Scope, sent: SettingsForm): Promise<void> {
  const signIn = signInToStore(scope, await readSetting(scope.db, 'imap'), sent);
  await writeSetting(scope, 'imap', { ...sent, ...signIn, username: sent.username });
  scope.afterCommit(() => scope.services.wakeJob(MAILBOX_JOB));
}
